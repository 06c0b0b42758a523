#include "core/mesh/export/knife_edges.h"

namespace hw {
namespace {

/// One bit for each step along an edge of a cell.
using EdgeSteps = std::uint64_t;

EdgeSteps stepsBetween(int from, int to) {
    return (EdgeSteps{1} << std::max(from, to)) - (EdgeSteps{1} << std::min(from, to));
}

/// Where the block's outline on `side` reaches that side's edge toward `edge`.
EdgeSteps stepsCovered(Block block, Direction side, Direction edge) {
    const int across = axisOf(edge) == (axisOf(side) + 1) % 3 ? 0 : 1;
    const int level = isPositive(edge) ? latticeSteps : 0;
    EdgeSteps steps = 0;
    for (const SideOutline::Polygon& piece : block.outline(side).pieces)
        for (std::size_t i = 0, before = piece.size() - 1; i < piece.size(); before = i++)
            if (piece[before][across] == level && piece[i][across] == level)
                steps |= stepsBetween(piece[before][1 - across], piece[i][1 - across]);
    return steps;
}

} // namespace

bool endsAtKnifeEdge(OctreeReader& blocks, const Cell& cell, Block block, Direction side) {
    return block.shape() != Shape::Cube &&
           std::any_of(allDirections.begin(), allDirections.end(), [&](Direction edge) {
               if (axisOf(edge) == axisOf(side))
                   return false;
               const EdgeSteps sharp = stepsCovered(block, side, edge) & ~stepsCovered(block, edge, side);
               return sharp != 0 &&
                      (sharp & stepsCovered(blocks.get(cell + vectorOf(edge)), side, opposite(edge))) != 0;
           });
}

bool endsAtKnifeEdge(OctreeReader& blocks, const Cell& cell, Block block, const SolidFace& face) {
    // Where two faces meet within a side, both blocks' outlines lie behind them.
    for (std::size_t i = 0, before = face.corners.size() - 1; i < face.corners.size(); before = i++) {
        const glm::ivec3& from = face.corners[before];
        const glm::ivec3& to = face.corners[i];
        const auto isInSide = [&](int axis) {
            return from[axis] == to[axis] && from[axis] % latticeSteps == 0;
        };
        for (int along = 0; along < 3; ++along) {
            const int u = (along + 1) % 3;
            const int v = (along + 2) % 3;
            if (!isInSide(u) || !isInSide(v))
                continue;
            Direction back = directionAlong(u, from[u] != 0);
            Direction front = directionAlong(v, from[v] != 0);
            if ((face.normal[u] > 0) == isPositive(back))
                std::swap(back, front);
            const Cell behind = cell + vectorOf(back);
            const EdgeSteps backed =
                stepsCovered(block, back, front) & stepsCovered(blocks.get(behind), opposite(back), front);
            if ((stepsBetween(from[along], to[along]) & ~backed) != 0 && blocks.get(behind + vectorOf(front)))
                return true;
        }
    }
    return false;
}

} // namespace hw
