#include "core/fit/fit_blocks.h"

#include "core/fit/blocks/block_surface.h"
#include "core/fit/solver/solver.h"

namespace hw {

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
            {EditMode::Set, source.surface.treeOf(blockAt)}};
}

} // namespace hw
