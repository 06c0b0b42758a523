#include "core/fit/fit_blocks.h"

#include "core/fit/blocks/block_surface.h"
#include "core/fit/solver/solver.h"
#include "core/model/octree_builder.h"

namespace hw {
namespace {

/// A block that is reshaped keeps its settings, and a new one does not get its neighbour's.
Octree withSettingsInPlace(const Octree& fitted, const Grid& grid) {
    const Catalog& catalog = *grid.catalog;
    if (catalog.configuredCount() == 0)
        return fitted;
    OctreeBuilder own;
    OctreeReader before(grid.blocks);
    fitted.forEach(Box::world(), [&](const Cell& cell, Block block) {
        const TypeId was = before.get(cell).type();
        own.set(cell, catalog.plainOf(was) == catalog.plainOf(block.type()) ? block.withType(was)
                                                                            : catalog.plain(block));
    });
    return own.finish();
}

} // namespace

std::vector<Edit> editsFitting(const Grid& grid, const Octree& scope, ShapeSet set, Progress progress) {
    const fit::BlockSurface source = fit::surfaceOfBlocks(grid, scope, set, progress.stage(0, 0.4));
    if (source.materials.empty())
        return {};
    std::vector<fit::Mirror> mirrors;
    for (int axis = 0; axis < 3; ++axis) {
        if (grid.symmetry[axis].enabled)
            mirrors.push_back({axis, grid.symmetry[axis].halfCells});
        mirrors.push_back({axis, scope.bounds().min[axis] + scope.bounds().max[axis] + 1});
    }
    const fit::Labelling labelling = fit::solve(source.surface, set, mirrors, progress.stage(0.4, 1));
    const auto blockAt = [&](std::uint32_t site) {
        const Block material = source.materials[site];
        return material ? labelling.library.posed(material, labelling.labels[site]) : material;
    };
    const auto goneAt = [&](std::uint32_t site) { return blockAt(site) ? Block() : source.materials[site]; };
    return {{EditMode::Erase, source.surface.treeOf(goneAt)},
            {EditMode::Set, withSettingsInPlace(source.surface.treeOf(blockAt), grid)}};
}

} // namespace hw
