#pragma once

#include "core/fit/solver/mirror_ties.h"
#include "core/model/octree_algebra.h"

namespace hw::fit {

/// The fitter's problem, and its answer so far.
struct Labelling {
    const Surface& surface;
    const PoseLibrary& library;
    MirrorTies ties;
    /// By site.
    std::vector<Label> labels;

    /// The sites' poses as blocks like this one, with the blocks around them.
    Octree treeOf(Block block) const {
        return overlaid(surface.around, surface.treeOf([&](std::uint32_t site) {
            return library.posed(block, labels[site]);
        }));
    }
    /// With the sites that are tied to it.
    void assign(std::uint32_t site, Label label) {
        for (const auto& [image, mirrored] : ties.imagesOf(site, label, library))
            labels[image] = mirrored;
    }
    /// Whether the label is its own image about each plane that passes through the site.
    bool allows(std::uint32_t site, Label label) const {
        for (int axis = 0; axis < 3; ++axis)
            if (ties.imageOf(site, axis) == site && library[label].mirrored[axis] != label)
                return false;
        return true;
    }
};

} // namespace hw::fit
