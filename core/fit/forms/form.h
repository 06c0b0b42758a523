#pragma once

#include "core/model/bounds.h"
#include "core/model/mirror_plane.h"

#include <array>
#include <vector>

namespace hw {

/// The corners of one cross-section.
using Ring = std::vector<glm::dvec3>;

/// The closed surface of something that a designer drafts, in cells. It may overlap itself.
struct Form {
    std::vector<std::array<glm::dvec3, 3>> triangles;

    /// Joins each ring to the next. All have as many corners.
    void addSkin(const std::vector<Ring>& rings);
    /// A flat polygon, which need not be convex.
    void addCap(const Ring& ring);
    Bounds bounds() const;
    /// With its mirror images in the planes that it reaches, so that it is fitted as one solid across them.
    Form joinedWithImages(const Symmetry& symmetry) const;
};

/// A skin over the rings, closed at both ends.
Form cappedForm(const std::vector<Ring>& rings);

/// How many straight pieces keep a quarter turn of this size true to a hundredth of a cell.
int piecesInQuarter(double diameter);

} // namespace hw
