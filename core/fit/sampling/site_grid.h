#pragma once

#include "core/fit/surface.h"
#include "core/mesh/voxelize/placed_mesh.h"

namespace hw::fit {

/// What is known of a site before it is sampled.
struct SiteHints {
    /// A bit for each Direction in which the next cell is no site, and is filled, or empty, on that side.
    std::uint8_t filledSides = 0;
    std::uint8_t openSides = 0;
    std::optional<bool> middleIsInside;
};

/// A mesh in its grid, and the sites that lie along it.
struct SiteGrid {
    const PlacedMesh& placed;
    Surface& surface;
    /// The ship's cell for the grid's cell (0, 0, 0).
    Cell origin;
    /// By site.
    std::vector<SiteHints> hints;

    /// The site of a sample, if it lies in the slab: no other thread writes to those.
    std::uint32_t ownSite(const Cell& sample, const Slab& slab, Surface::Finder& finder) const {
        const Cell cell = sample >> 2;
        return cell.z < slab.first || cell.z > slab.last ? Site::none : finder.at(cell + origin);
    }
};

} // namespace hw::fit
