#pragma once

#include "editor/tools/tool_input.h"

#include <QString>

namespace hw {

class Document;

/// The face that the pointer is on: a block's, or the top of an empty cell under the grid.
struct Aim {
    Cell cell{0};
    Direction side = Direction::Up;
    /// Empty on the grid, and on another body.
    Block block;

    Cell outer() const { return cell + vectorOf(side); }
    /// The lowest cell of something of this size that stands centred on the face.
    Cell cornerFor(const glm::ivec3& size) const;
    /// The cell in this one's layer whose face the ray passes through.
    std::optional<Cell> slide(const Ray& ray) const;

    friend bool operator==(const Aim&, const Aim&) = default;
};

/// Picks among the shown blocks of the committed ship, so that a drag never builds on itself. It is in the
/// cells of the active body, as `input` must be. Another body is a surface to build on, like the grid.
std::optional<Aim> aimAt(const Document& document, const ToolInput& input);

/// Where the grid is seen edge on, the plane through the origin that faces the eye stands in for it.
std::optional<Aim> aimAtGround(const ToolInput& input);

/// Such as "21 × 9 × 41".
QString sizeText(const glm::ivec3& size);

} // namespace hw
