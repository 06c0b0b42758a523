#include "core/analysis/game/game_ship.h"

#include "core/analysis/ship_sums.h"

namespace hw {
namespace {

/// `forEachBlock(visit)` shows `visit` every type in use, and may stop once that returns false.
template <class ForEachBlock>
bool isOfTheGame(const Ship& ship, ForEachBlock forEachBlock) {
    if (ship.attachments.contains("SESB"))
        return true;
    if (std::ranges::none_of(ship.catalog->types(), &BlockType::isFromGame))
        return false;
    bool usesGameTypes = false;
    bool usesOthers = false;
    forEachBlock([&](Block block) {
        const BlockType& type = ship.typeOf(block);
        usesGameTypes = usesGameTypes || type.isFromGame();
        usesOthers = usesOthers || (!type.isFromGame() && type.id != "hull" && type.id != "armor");
        return !usesOthers;
    });
    return usesGameTypes && !usesOthers;
}

} // namespace

bool isGameShip(const Ship& ship) {
    return isOfTheGame(ship, [&](const auto& visit) { anyBlockOf(ship, std::not_fn(visit)); });
}

bool isGameShip(const Ship& ship, const ShipSums& sums) {
    return isOfTheGame(ship, [&](const auto& visit) {
        for (const Body& body : ship.bodies().all())
            for (const auto& entry : sums.of(body.id).byForm())
                if (!visit(entry.first))
                    return;
    });
}

} // namespace hw
