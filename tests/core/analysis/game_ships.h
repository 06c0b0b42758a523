#pragma once

#include "core/analysis/report.h"
#include "core/catalog/game_types.h"
#include "core/model/large_blocks.h"
#include "tests/support/bodies.h"

// Small made-up ships of Space Engineers.

namespace hw::test {

inline Ship gameShipOf(Octree armor = {}, GridSize size = GridSize::Large) {
    Ship ship = shipOf(std::move(armor));
    ship.blockSizeM = metersOf(size);
    ship.attachments["SESB"] = std::make_shared<const std::string>();
    return ship;
}

struct GamePart {
    /// Such as "Thrust/LargeBlockSmallThrust".
    std::string id;
    Cell cell{0};
    Orientation orientation = {};
    std::string settings = {};
    BodyId body = mainBody;
};

inline void add(Ship& ship, const GamePart& part) {
    Catalog catalog = *ship.catalog;
    const TypeId type = catalog.configured(
        blueprint::addGameType(catalog, GameId::ofTypeId("se:" + part.id).value()), part.settings);
    ship.catalog = std::make_shared<const Catalog>(catalog);
    const Block block(type, 0x808080, Shape::Cube, part.orientation);
    ship.setBlocks(part.body, overlaid(ship.blocksOf(part.body), wholeBlock(part.cell, block, catalog)));
}

inline Ship with(Ship ship, const std::vector<GamePart>& parts) {
    for (const GamePart& part : parts)
        add(ship, part);
    return ship;
}

inline BodyId addGrid(Ship& ship, const glm::dvec3& position, Octree blocks, double scale = 1) {
    return addBody(ship, {.name = "Sub", .scale = scale, .position = position, .ownGrid = true},
                   std::move(blocks));
}

inline std::vector<Problem> problemsOf(const Ship& ship, ProblemKind kind, const CheckOptions& options = {}) {
    std::vector<Problem> problems = checkShip(ship, options).problems;
    std::erase_if(problems, [=](const Problem& problem) { return problem.kind != kind; });
    return problems;
}

} // namespace hw::test
