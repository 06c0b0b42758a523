#include "core/analysis/game/game_air.h"

#include "core/analysis/game/block_facts.h"
#include "core/model/game/armor.h"
#include "core/model/game/data_table.h"
#include "core/model/game/mounts.h"

namespace hw {
namespace {

/// A bit for each Direction.
using SealedSides = unsigned;
constexpr SealedSides sealedAllRound = 63;

/// `side` is one of the door's own.
bool isClosedByDoor(const GameBlock& game, Direction side) {
    if (game.id.type == "Door")
        return game.mounts[indexOf(side)].empty();
    if (game.id.type == "AirtightHangarDoor")
        return axisOf(side) == axisOf(Direction::Fore);
    return game.id.type == "AirtightSlideDoor" && side == Direction::Fore;
}

bool sealsSide(const GameCell& cell, Direction side) {
    const AxisMap& rotation = cell.block.orientation().rotation();
    const int axis = axisOf(side);
    if (cell.block.offset()[axis] != (isPositive(side) ? rotation.mapSize(cell.game->size)[axis] - 1 : 0))
        return false;
    // One mount must cover the face by itself: two halves do not add up.
    const auto covers = [axis](const Mount& mount) {
        constexpr double slack = 0.05 + 1e-6;
        return std::ranges::all_of(std::array{(axis + 1) % 3, (axis + 2) % 3}, [&](int along) {
            return mount.low[along] <= slack && mount.high[along] >= 1 - slack;
        });
    };
    return isClosedByDoor(*cell.game, rotation.inverse()(side)) ||
           std::ranges::any_of(mountsOn(cell, side), covers);
}

SealedSides sealedSidesOf(const Catalog& catalog, Block block, GridSize size) {
    if (const std::string_view built = settingOf(catalog, block, "BuildPercent");
        !built.empty() && builtInNumber(built) < 1)
        return 0;
    const GameBlock* const game = gameBlockOf(catalog, block, size);
    if (game && game->airtight != Airtight::ByMounts)
        return game->airtight == Airtight::Yes ? sealedAllRound : 0;
    SealedSides sealed = 0;
    for (const Direction side : allDirections)
        if (game ? sealsSide({game, block}, side) : block.outline(side).full())
            sealed |= 1U << indexOf(side);
    return sealed;
}

Passages airIn(const Brick& brick, const Catalog& catalog, GridSize size) {
    std::vector<SealedSides> bySlot;
    bySlot.reserve(brick.palette().size());
    for (const Block block : brick.palette())
        bySlot.push_back(sealedSidesOf(catalog, block, size));
    const BrickMask empty = ~brick.mask();
    Passages air{empty, empty, {}};
    air.open.fill(empty);
    if (std::ranges::all_of(bySlot, [](SealedSides sealed) { return sealed == sealedAllRound; }))
        return air;
    int rank = 0;
    brick.mask().forEach([&](int index) {
        const SealedSides sealed = bySlot[brick.slotAtRank(rank++)];
        for (unsigned open = sealedAllRound & ~sealed; open != 0; open &= open - 1) {
            air.cells.set(index);
            air.open[std::countr_zero(open)].set(index);
        }
    });
    return air;
}

} // namespace

Components gameAirOf(const Grid& grid, GridSize size, Progress progress) {
    return {grid.blocks, Medium::Air,
            [&](const PlacedBrick& placed) { return airIn(*placed.brick, *grid.catalog, size); }, progress};
}

} // namespace hw
