#pragma once

#include "editor/tools/tool.h"

namespace hw {

inline constexpr Color eraseTint = 0xFF4038;
inline constexpr Color highlightTint = 0x4CC2FF;
inline constexpr Ink outlineInk{0xFFFFFF, 0.9F, 1.5F, true};
/// More cells than this are shown by an outline alone, so that a drag stays fluid.
inline constexpr std::uint64_t maxGhostCells = 4'000'000;

/// What `edit` would change, mirror images included; empty if nothing.
std::vector<Ghost> ghostsOf(const Document& document, const Edit& edit);

/// Says so where `blocks`, which are being put on a block of the ship, would hold on to nothing.
void warnIfLoose(ToolFeedback& shown, const Document& document, const Octree& blocks);

/// The ghosts of blocks that are being carried about. Many blocks are mirrored once and then only shifted.
class CarriedGhosts {
public:
    std::vector<Ghost> at(const Document& document, const Octree& blocks, const glm::ivec3& offset,
                          const Symmetry& symmetry);

private:
    struct Image {
        Octree blocks;
        glm::ivec3 signs{1};
    };
    Symmetry symmetry_;
    std::vector<Image> images_;
};

} // namespace hw
