#pragma once

#include "core/edit/long_slope.h"
#include "editor/tools/aim.h"

namespace hw {

/// Reads a drag across a face as a long slope. It runs the way that the drag sets out, and widens as the
/// pointer goes sideways. It rises from the first cell, unless that has a wall behind it to lean on.
class SlopeDrag {
public:
    /// `first` is the cell in which the slope starts: in front of the face, or behind it to replace blocks.
    SlopeDrag(const Aim& face, const Cell& first, const ToolInput& press);

    void follow(const ToolInput& input);
    /// Swaps the thin end and the thick one.
    void reverse() { reversed_ = !reversed_; }

    /// Nothing while the drag is so short that it is still a click. `piece` is any of the slope's.
    std::optional<LongSlope> slope(const Octree& blocks, Block piece) const;

private:
    glm::dvec3 pointOnFace(const Ray& ray) const;

    Aim face_;
    Cell first_;
    glm::dvec2 firstPixel_;
    glm::dvec3 firstPoint_;
    std::optional<Direction> heading_;
    /// From the first cell to the one under the pointer.
    glm::ivec3 reach_{0};
    bool reversed_ = false;
};

} // namespace hw
