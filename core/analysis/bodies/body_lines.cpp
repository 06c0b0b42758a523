#include "core/analysis/bodies/body_lines.h"

namespace hw {
namespace {

/// Ends the line at `other`, if that is nearer than its obstacle. A ray leaves each cell of the device's
/// front.
void stopAt(ClearLine& line, const Placement& toOther, const Octree& other, std::size_t number) {
    const glm::dvec3 forward(vectorOf(line.forward));
    cellsBeyond(line.cells, line.forward, 1).forEachCell([&](const Cell& cell) {
        const Ray ray{Box::of(cell).center() - 0.499 * forward, forward};
        const std::optional<Hit> hit = pick(other, toOther(ray));
        if (!hit || hit->distance + 0.01 >= line.beam().size()[axisOf(line.forward)])
            return;
        line.obstacle = cell + vectorOf(line.forward) * static_cast<int>(hit->distance + 0.01);
        line.obstacleGrid = number;
    });
}

} // namespace

std::vector<ClearLine> clearLinesOf(const std::vector<RigidGrid>& grids, Progress progress) {
    const std::vector<Bounds> bounds = boundsOfEach(grids);
    std::vector<ClearLine> lines;
    for (std::size_t own = 0; own < grids.size(); ++own) {
        for (ClearLine line : clearLinesOf(grids[own].grid, progress)) {
            progress.throwIfCancelled();
            line.grid = line.obstacleGrid = own;
            const Bounds beam = grids[own].placement(Bounds::of(line.beam()));
            for (std::size_t other = 0; other < grids.size(); ++other)
                if (other != own && bounds[other].intersects(beam))
                    stopAt(line, grids[other].placement.inverse() * grids[own].placement,
                           grids[other].grid.blocks, other);
            lines.push_back(line);
        }
    }
    return lines;
}

} // namespace hw
