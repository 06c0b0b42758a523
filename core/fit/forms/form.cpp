#include "core/fit/forms/form.h"

#include "core/mesh/polygon/triangulation.h"

#include <cmath>

namespace hw {

void Form::addSkin(const std::vector<Ring>& rings) {
    const auto add = [&](const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
        if (a != b && b != c && c != a)
            triangles.push_back({a, b, c});
    };
    for (std::size_t ring = 1; ring < rings.size(); ++ring) {
        const Ring& low = rings[ring - 1];
        const Ring& high = rings[ring];
        for (std::size_t i = 0, before = low.size() - 1; i < low.size(); before = i++) {
            add(low[before], low[i], high[i]);
            add(low[before], high[i], high[before]);
        }
    }
}

void Form::addCap(const Ring& ring) {
    std::vector<FaceCorner> polygon;
    polygon.reserve(ring.size());
    for (const glm::dvec3& corner : ring)
        polygon.push_back({corner - ring.front()});
    const std::vector<FaceCorner> triples = triangulated(polygon);
    const auto cornerAt = [&](std::size_t i) { return glm::dvec3(triples[i].position) + ring.front(); };
    for (std::size_t i = 0; i + 2 < triples.size(); i += 3)
        triangles.push_back({cornerAt(i), cornerAt(i + 1), cornerAt(i + 2)});
}

Bounds Form::bounds() const {
    Bounds all;
    for (const auto& triangle : triangles)
        for (const glm::dvec3& corner : triangle)
            all.add(corner);
    return all;
}

Form Form::joinedWithImages(const Symmetry& symmetry) const {
    const Bounds own = bounds();
    Form all = *this;
    for (int axis = 0; axis < 3; ++axis) {
        const double plane = symmetry[axis].halfCells / 2.0;
        const bool isCentered = std::abs(own.center()[axis] - plane) < 1e-6;
        if (!symmetry[axis].enabled || isCentered || own.low[axis] > plane + 1e-6 ||
            own.high[axis] < plane - 1e-6)
            continue;
        for (std::size_t i = all.triangles.size(); i-- > 0;) {
            auto image = all.triangles[i];
            for (glm::dvec3& corner : image)
                corner[axis] = 2 * plane - corner[axis];
            all.triangles.push_back({image[0], image[2], image[1]});
        }
    }
    return all;
}

Form cappedForm(const std::vector<Ring>& rings) {
    Form form;
    form.addSkin(rings);
    form.addCap(rings.front());
    form.addCap(rings.back());
    return form;
}

int piecesInQuarter(double diameter) {
    return 4 * static_cast<int>(std::ceil(std::sqrt(std::max(diameter, 16.0))));
}

} // namespace hw
