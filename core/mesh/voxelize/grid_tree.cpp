#include "core/mesh/voxelize/grid_tree.h"

#include "core/base/parallel.h"

namespace hw {

BrickMask brickMaskAt(const BitGrid& grid, const Cell& corner) {
    BrickMask mask;
    for (int z = std::max(0, -corner.z); z < std::min(brickSide, grid.size().z - corner.z); ++z)
        for (int y = std::max(0, -corner.y); y < std::min(brickSide, grid.size().y - corner.y); ++y)
            mask.addToRow(y, z,
                          static_cast<std::uint16_t>(grid.bitsFrom(corner.x, corner.y + y, corner.z + z)));
    return mask;
}

Octree treeOfBricks(const BitGrid& cells, const Cell& origin,
                    const std::function<BrickPtr(const Cell&)>& brickAt, Progress progress) {
    const Box coords = bricksOf({origin + 1, origin + cells.size() - 2});
    std::vector<std::vector<PlacedBrick>> rows(static_cast<std::size_t>(coords.size().y) * coords.size().z);
    const auto buildRow = [&](std::size_t row) {
        BrickCoord coord = coords.min + Cell(0, row % coords.size().y, row / coords.size().y);
        for (; coord.x <= coords.max.x; ++coord.x)
            if (BrickPtr brick = brickAt(originOf(coord) - origin))
                rows[row].push_back({coord, std::move(brick)});
    };
    parallelFor(rows.size(), buildRow, progress, 4);
    std::vector<PlacedBrick> bricks;
    for (const std::vector<PlacedBrick>& row : rows)
        bricks.insert(bricks.end(), row.begin(), row.end());
    Octree tree;
    tree.setBricks(std::move(bricks));
    return tree;
}

Octree treeOfGrid(const BitGrid& cells, const Cell& origin, Block block, Progress progress) {
    const BrickPtr full = Brick::uniform(BrickMask::full(), block);
    const auto brickAt = [&](const Cell& corner) {
        const BrickMask mask = brickMaskAt(cells, corner);
        return mask == full->mask() ? full : Brick::uniform(mask, block);
    };
    return treeOfBricks(cells, origin, brickAt, progress);
}

} // namespace hw
