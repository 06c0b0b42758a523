#pragma once

#include "core/mesh/export/exact_point.h"
#include "core/mesh/export/normals.h"

namespace hw {

enum class Finish : std::uint8_t { Matte, Glass, Light };

/// A colour and a finish: all that faces must share to be merged.
struct Paint {
    std::uint32_t bits;

    static Paint of(Color color, Finish finish) { return {color | static_cast<std::uint32_t>(finish) << 24}; }
    Color color() const { return bits & 0xFFFFFF; }
    Finish finish() const { return static_cast<Finish>(bits >> 24); }
    friend bool operator==(Paint, Paint) = default;
};

/// A triangle or a convex quadrilateral, anticlockwise seen from outside.
struct Facet {
    std::array<ExactPoint, 4> corners;
    Paint paint;
    NormalNumber normal;
    std::uint8_t cornerCount;
};

/// A face in the form in which faces are merged: a trapezium with its corners on the lattice. `bottom` and
/// `top` are along `heightAxis`, and left and right along another axis. Lengths are in steps.
struct Face {
    /// The plane is where dot(normal, p) is this.
    int offset;
    int bottom;
    int top;
    int bottomLeft;
    int bottomRight;
    int topLeft;
    int topRight;
    Paint paint;
    NormalNumber normal;
    std::uint8_t heightAxis;

    Facet facet(const Normals& normals) const;
    /// Only faces of one group can be joined. It is below three times the number of normals.
    std::size_t group() const { return normal * 3U + heightAxis; }
};

/// A part of a surface that one thread works on.
struct FaceBatch {
    std::vector<Face> faces;
    /// What cannot be stated as faces.
    std::vector<Facet> facets;

    template <class Visitor>
    void forEachFacet(const Normals& normals, Visitor&& visit) const {
        for (const Face& face : faces)
            visit(face.facet(normals));
        for (const Facet& facet : facets)
            visit(facet);
    }
    template <class Visitor>
    void forEachPaint(Visitor&& visit) const {
        for (const Face& face : faces)
            visit(face.paint);
        for (const Facet& facet : facets)
            visit(facet.paint);
    }
};

/// Appends a flat convex polygon: to `faces` if it can be cut into trapezia with no new corner, and else to
/// `facets`. It is anticlockwise seen from outside.
void appendPolygon(std::span<const ExactPoint> corners, Paint paint, NormalNumber normal,
                   const Normals& normals, std::vector<Face>& faces, std::vector<Facet>& facets);

/// Joins faces of one group that share a whole edge and make a trapezium: first into rows, then the rows.
void joinFaces(std::vector<Face>& faces);

} // namespace hw
