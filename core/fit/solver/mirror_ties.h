#pragma once

#include "core/fit/solver/pose_library.h"

namespace hw::fit {

/// A plane that the source may be symmetric about, at `halfCells / 2` across its axis.
struct Mirror {
    int axis = 0;
    int halfCells = 0;
    /// Tie the two sides even where the source differs.
    bool forced = false;
};

/// The three planes through the middle of the cells.
std::vector<Mirror> mirrorsThrough(const Box& cells);

/// The sites that must be each other's mirror images: those around which the source is symmetric. An aerial
/// on one side therefore stays on that side, and the hull is symmetric all the same.
class MirrorTies {
public:
    MirrorTies(const Surface& surface, const std::vector<Mirror>& mirrors);

    /// The site that it is tied to across that axis, which may be itself, or `Site::none`.
    std::uint32_t imageOf(std::uint32_t site, int axis) const {
        return images_[axis].empty() ? Site::none : images_[axis][site];
    }
    /// Whether it lies on a low side, and takes the image of a label from the high side.
    bool follows(std::uint32_t site) const;
    /// Whether it lacks an image about a plane where most sites have one.
    bool isLopsided(std::uint32_t site) const;
    /// The site with its label, and all that are tied to it with theirs.
    std::vector<std::pair<std::uint32_t, Label>> imagesOf(std::uint32_t site, Label label,
                                                          const PoseLibrary& library) const;

private:
    const Surface& surface_;
    std::array<std::vector<std::uint32_t>, 3> images_;
};

} // namespace hw::fit
