#include "core/analysis/components/brick_parts.h"

#include "core/base/disjoint_sets.h"

namespace hw {
namespace {

/// The cells from which the medium runs on towards `side`, within the brick.
BrickMask linksToward(Direction side, const Brick& brick, Medium medium, const BrickMask& cells,
                      const BrickMask& shapes) {
    BrickMask links = cells & cells.neighbors(side, {});
    if (!shapes.any())
        return links;
    const BrickMask doubtful = links & (shapes | shapes.neighbors(side, {}));
    doubtful.forEach([&](int index) {
        if (!runsOn(medium, brick.at(index), side,
                    brick.at(indexInBrick(cellInBrick(index) + vectorOf(side)))))
            links.reset(index);
    });
    return links;
}

SideBits bitsOnSide(const BrickMask& cells, Direction side) {
    const int layer = isPositive(side) ? brickSide - 1 : 0;
    SideBits bits{};
    for (int row = 0; row < brickSide; ++row) {
        if (axisOf(side) != 0) {
            bits[row] = axisOf(side) == 1 ? cells.row(layer, row) : cells.row(row, layer);
            continue;
        }
        for (int quarter = 0; quarter < 4; ++quarter) {
            // The product gathers one bit of each of the word's four rows in its top four bits.
            const std::uint64_t column = cells.words[row * 4 + quarter] >> layer & 0x0001'0001'0001'0001;
            bits[row] |= static_cast<std::uint16_t>(column * 0x1000'2000'4000'8000 >> 60 << 4 * quarter);
        }
    }
    return bits;
}

double amountOfCellOf(Medium medium) {
    return medium == Medium::Air ? Solid::cellUnits : 1;
}

int firstIndexOf(const BrickMask& cells) {
    int word = 0;
    while (cells.words[word] == 0)
        ++word;
    return word * 64 + std::countr_zero(cells.words[word]);
}

} // namespace

int indexOnSide(Direction side, int row, int bit) {
    const int layer = isPositive(side) ? brickSide - 1 : 0;
    if (axisOf(side) == 0)
        return indexInBrick({layer, bit, row});
    return indexInBrick(axisOf(side) == 1 ? Cell(bit, layer, row) : Cell(bit, row, layer));
}

BrickParts::BrickParts(const PlacedBrick& placed, Medium medium) {
    const Brick& brick = *placed.brick;
    const BrickMask shapes = brick.maskWhere([](Block block) { return block.shape() != Shape::Cube; });
    const BrickMask cells = medium == Medium::Solid ? brick.mask() : ~brick.mask() | shapes;
    if (!cells.any())
        return;
    hasShapes_ = shapes.any();
    for (const Direction side : allDirections)
        cellsOn_[indexOf(side)] = bitsOnSide(cells, side);

    if (hasShapes_ || brick.cellCount() < brickCells)
        findParts(cells, [&](Direction side) { return linksToward(side, brick, medium, cells, shapes); });
    placeParts(placed.coord, cells, amountOfCellOf(medium));
    if (medium == Medium::Air)
        shapes.forEach([&](int index) {
            parts_[partAt(index)].amount -=
                brick.at(index).solid().volumeUnits + secondPocketVolume(brick.at(index));
        });
    else if (brick.blockCount() < brick.cellCount())
        brick.forEach(
            [&](int index, Block block) { parts_[partAt(index)].amount -= block.isAnchor() ? 0 : 1; });
}

BrickParts::BrickParts(const BrickCoord& coord, Medium medium, const Passages& passages)
    : passages_(std::make_unique<const Passages>(passages)) {
    if (!passages.cells.any())
        return;
    for (const Direction side : allDirections)
        cellsOn_[indexOf(side)] = bitsOnSide(passages.open[indexOf(side)], side);
    findParts(passages.cells, [&](Direction side) {
        return passages.open[indexOf(side)] & passages.open[indexOf(opposite(side))].neighbors(side, {});
    });
    placeParts(coord, passages.cells, amountOfCellOf(medium));
    (passages.cells & ~passages.counted).forEach([&](int index) {
        parts_[partAt(index)].amount -= amountOfCellOf(medium);
    });
}

void BrickParts::placeParts(const BrickCoord& coord, const BrickMask& cells, double amountOfCell) {
    if (!runs_)
        parts_ = {
            {cells.bounds(), cellInBrick(firstIndexOf(cells)), static_cast<std::uint64_t>(cells.count())}};
    for (Component& part : parts_) {
        part.bounds = part.bounds.translated(originOf(coord));
        part.first += originOf(coord);
        part.amount = static_cast<double>(part.cells) * amountOfCell;
    }
}

template <class Links>
void BrickParts::findParts(const BrickMask& cells, Links linksTo) {
    const BrickMask onward = linksTo(Direction::Starboard);
    auto runs = std::make_unique<Runs>();
    runs->starts = cells & ~onward.neighbors(Direction::Port, {});
    int runCount = 0;
    for (int word = 0; word < BrickMask::wordCount; ++word) {
        runs->before[word] = static_cast<std::uint16_t>(runCount);
        runCount += std::popcount(runs->starts.words[word]);
    }

    DisjointSets sets(runCount);
    for (const Direction side : {Direction::Up, Direction::Aft}) {
        const BrickMask links = linksTo(side);
        // A link beside another one joins the same two runs, unless one of them starts there.
        const BrickMask telling =
            links & (runs->starts | runs->starts.neighbors(side, {}) | ~links.neighbors(Direction::Port, {}));
        const int step = indexInBrick(vectorOf(side));
        telling.forEach([&](int index) { sets.join(runs->at(index), runs->at(index + step)); });
    }
    std::uint32_t partCount = 0;
    runs->parts = std::move(sets).numbered(partCount);
    if (partCount == 1)
        return;

    parts_.resize(partCount);
    std::size_t run = 0;
    runs->starts.forEach([&](int index) {
        const int length = 1 + std::countr_one(onward.words[index >> 6] >> (index & 63));
        const Cell start = cellInBrick(index);
        parts_[runs->parts[run++]].add(
            {{start, start + Cell(length - 1, 0, 0)}, start, static_cast<std::uint64_t>(length)});
    });
    runs_ = std::move(runs);
}

} // namespace hw
