#include "core/analysis/game/game_ship.h"

namespace hw {

bool isGameShip(const Ship& ship) {
    if (ship.attachments.contains("SESB"))
        return true;
    if (std::ranges::none_of(ship.catalog->types(), &BlockType::isFromGame))
        return false;
    bool usesGameTypes = false;
    for (const BodyId owner : ship.bodies().owners()) {
        for (const PlacedBrick& placed : ship.blocksOf(owner).bricks()) {
            for (const Block block : placed.brick->palette()) {
                const BlockType& type = ship.typeOf(block);
                if (!type.isFromGame() && type.id != "hull" && type.id != "armor")
                    return false;
                usesGameTypes = usesGameTypes || type.isFromGame();
            }
        }
    }
    return usesGameTypes;
}

} // namespace hw
