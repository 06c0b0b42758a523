#include "core/analysis/clear_lines.h"

namespace hw {
namespace {

bool hasExhaust(const BlockType& type) {
    return type.kind == BlockKind::Thruster || type.thrustN > 0;
}

/// Each block that is found cuts `beam` short, so the last one is the nearest.
void findNearest(const OctreeNode& node, Box& beam, Direction toward, std::optional<Cell>& nearest) {
    if (!node.bounds.intersects(beam))
        return;
    if (!node.brick) {
        for (std::size_t i = 0; i < node.children.size(); ++i)
            if (const auto& child = node.children[isPositive(toward) ? i : 7 - i])
                findNearest(*child, beam, toward, nearest);
        return;
    }
    const int axis = axisOf(toward);
    node.bounds.intersected(beam).forEachCell([&](const Cell& cell) {
        if (!node.brick->mask().test(indexInBrick(cell)) || !beam.contains(cell))
            return;
        nearest = cell;
        (isPositive(toward) ? beam.max : beam.min)[axis] = cell[axis] - vectorOf(toward)[axis];
    });
}

void addLinesFrom(const Box& around, const Grid& grid, std::vector<ClearLine>& lines, Progress progress) {
    const auto trace = [&](const Cell& cell, Block block) {
        const bool fires = grid.typeOf(block).kind == BlockKind::Gun;
        ClearLine line{fires ? ClearLine::Kind::Fire : ClearLine::Kind::Exhaust, block.type(),
                       grid.catalog->cellsOf(cell, block), block.orientation().forward(), std::nullopt};
        Box beam = line.beam();
        findNearest(*grid.blocks.root(), beam, line.forward, line.obstacle);
        lines.push_back(line);
    };
    forEachBlockOf(
        grid, [](const BlockType& type) { return hasExhaust(type) || type.kind == BlockKind::Gun; }, trace,
        progress, around);
}

} // namespace

int ClearLine::freeCells() const {
    const int axis = axisOf(forward);
    const int at = obstacle.value()[axis];
    return (isPositive(forward) ? at - cells.max[axis] : cells.min[axis] - at) - 1;
}

Box ClearLine::beam() const {
    glm::ivec3 rim = kind == Kind::Flame ? (cells.size() - 1) / 2 : glm::ivec3(0);
    rim[axisOf(forward)] = 0;
    const int reach = kind == Kind::Fire ? Box::world().size().x : length;
    return cellsBeyond({cells.min + rim, cells.max - rim}, forward, obstacle ? freeCells() : reach);
}

Box cellsBeyond(const Box& box, Direction side, int depth) {
    const int axis = axisOf(side);
    Box beyond = box;
    beyond.min[axis] = isPositive(side) ? box.max[axis] + 1 : box.min[axis] - depth;
    beyond.max[axis] = beyond.min[axis] + depth - 1;
    return beyond;
}

void forEachBlockOf(const Grid& grid, const std::function<bool(const BlockType&)>& test,
                    const std::function<void(const Cell&, Block)>& visit, Progress progress,
                    const Box& around) {
    const std::function wanted = [&](Block block) { return block.isAnchor() && test(grid.typeOf(block)); };
    for (const PlacedBrick& placed : grid.blocks.bricks(around)) {
        progress.throwIfCancelled();
        placed.brick->maskWhere(wanted).forEach(
            [&](int index) { visit(originOf(placed.coord) + cellInBrick(index), placed.brick->at(index)); });
    }
}

std::vector<ClearLine> clearLinesOf(const Grid& grid, Progress progress) {
    std::vector<ClearLine> lines;
    addLinesFrom(Box::world(), grid, lines, progress);
    return lines;
}

std::vector<ClearLine> clearLinesNear(const Grid& grid, const Box& cells, Progress progress) {
    std::vector<ClearLine> lines;
    for (int axis = 0; axis < 3 && !cells.empty(); ++axis) {
        // A line runs along an axis, and its device is found by its lowest cell.
        Box inLine{cells.min - limits::maxBlockSide, cells.max};
        inLine.min[axis] = limits::minCoordinate;
        inLine.max[axis] = limits::maxCoordinate;
        addLinesFrom(inLine, grid, lines, progress);
    }
    return lines;
}

} // namespace hw
