#include "core/mesh/polygon/triangulation.h"

#include <GL/glu.h>
#include <glm/geometric.hpp>

#include <deque>
#include <memory>

// GLU's tessellator needs no OpenGL context. Assimp's own cuts across the notches of concave polygons.

namespace hw {
namespace {

glm::dvec3 fromFirst(std::span<const FaceCorner> polygon, std::size_t corner) {
    return glm::dvec3(polygon[corner].position) - glm::dvec3(polygon[0].position);
}

/// As long as twice the area.
glm::dvec3 normalOfPolygon(std::span<const FaceCorner> polygon) {
    glm::dvec3 normal(0);
    for (std::size_t i = 2; i < polygon.size(); ++i)
        normal += glm::cross(fromFirst(polygon, i - 1), fromFirst(polygon, i));
    return normal;
}

struct Tessellation {
    glm::dvec3 origin;
    std::vector<FaceCorner> triples;
    std::deque<FaceCorner> crossings;

    static void addCorner(const FaceCorner* corner, Tessellation* self) { self->triples.push_back(*corner); }

    static void addCrossing(const GLdouble* place, FaceCorner* const* around, const GLfloat* weights,
                            FaceCorner** made, Tessellation* self) {
        FaceCorner crossing{self->origin + glm::dvec3(place[0], place[1], place[2]), around[0]->color};
        for (int i = 0; i < 4 && around[i]; ++i)
            for (int layer = 0; layer < maxMaterialLayers; ++layer)
                crossing.textureCoordinates[layer] += around[i]->textureCoordinates[layer] * weights[i];
        *made = &self->crossings.emplace_back(crossing);
    }

    /// Listening for edges makes GLU give loose triangles, and no fans or strips.
    static void ignoreEdge(GLboolean /*isOutline*/) {}
};

} // namespace

bool isFan(std::span<const FaceCorner> polygon) {
    const glm::dvec3 normal = normalOfPolygon(polygon);
    for (std::size_t i = 2; i < polygon.size(); ++i)
        if (glm::dot(glm::cross(fromFirst(polygon, i - 1), fromFirst(polygon, i)), normal) < 0)
            return false;
    // The halves of a bow tie cancel.
    return normal != glm::dvec3(0);
}

std::vector<FaceCorner> triangulated(std::span<const FaceCorner> polygon) {
    const std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> glu(gluNewTess(), gluDeleteTess);
    if (!glu)
        throw std::bad_alloc();
    using Callback = void (*)();
    gluTessCallback(glu.get(), GLU_TESS_VERTEX_DATA, reinterpret_cast<Callback>(&Tessellation::addCorner));
    gluTessCallback(glu.get(), GLU_TESS_COMBINE_DATA, reinterpret_cast<Callback>(&Tessellation::addCrossing));
    gluTessCallback(glu.get(), GLU_TESS_EDGE_FLAG, reinterpret_cast<Callback>(&Tessellation::ignoreEdge));
    gluTessProperty(glu.get(), GLU_TESS_WINDING_RULE, GLU_TESS_WINDING_NONZERO);
    const glm::dvec3 normal = normalOfPolygon(polygon);
    gluTessNormal(glu.get(), normal.x, normal.y, normal.z);

    Tessellation result{polygon[0].position, {}, {}};
    gluTessBeginPolygon(glu.get(), &result);
    gluTessBeginContour(glu.get());
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        glm::dvec3 place = fromFirst(polygon, i);
        gluTessVertex(glu.get(), &place.x, const_cast<FaceCorner*>(&polygon[i]));
    }
    gluTessEndContour(glu.get());
    gluTessEndPolygon(glu.get());
    return std::move(result.triples);
}

} // namespace hw
