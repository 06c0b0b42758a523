#include "tests/support/bodies.h"

#include "core/edit/bodies/body_names.h"
#include "core/operations/drafting.h"

namespace hw::test {

BodyId addBody(Ship& ship, Body body, Octree blocks) {
    const BodyId id = body.id = freeIds(ship.bodies(), 1).front();
    std::vector<Body> bodies = ship.bodies().all();
    bodies.push_back(std::move(body));
    ship.setBodies(std::move(bodies));
    if (!ship.bodies()[id].copyOf)
        ship.setBlocks(id, std::move(blocks));
    return id;
}

Octree hullIn(const Cell& min, const Cell& max, Color color) {
    return filledBox({min, max}, blockOf("hull").withColor(color));
}

Ship shipWithBodies() {
    Catalog catalog;
    const TypeId plate =
        catalog.add({.id = "plate", .name = "Plate", .allShapes = true, .massKg = 500, .shapeMassKg = {}});
    const auto box = [&](const Cell& min, const Cell& max, Color color) {
        return filledBox({min, max}, Block(plate, color));
    };
    Ship ship(std::make_shared<const Catalog>(catalog), box({-6, 0, -6}, {5, 0, 5}, 0x808080));
    ship.blockSizeM = 2;
    addBody(ship,
            {.name = "Keel", .position = {0, -1, 0}, .turn = {0, 90, 0}, .symmetry = {MirrorPlane{true, 0}}},
            box({-3, 0, -1}, {2, 1, 0}, 0x204060));
    Octree housing = box({0, 0, 0}, {3, 1, 2}, 0xA03030);
    housing.set({3, 2, 0},
                catalog.normalized(Block(plate, 0xA03030, Shape::Slope, Orientation::fromIndex(5))));
    const BodyId turret = addBody(ship,
                                  {.name = "Turret",
                                   .scale = 0.25,
                                   .position = {3, 1, 2},
                                   .pivot = {2, 0, 1.5},
                                   .joint = Joint{Joint::Kind::Hinge, Direction::Up, -90, 120, 30}},
                                  housing);
    addBody(ship,
            {.name = "Rohr <1> & \"ü\"",
             .parent = turret,
             .scale = 0.25,
             .position = {0.25, 0.25, 0},
             .joint = Joint{Joint::Kind::Hinge, Direction::Starboard, 0, 60, 15},
             .sockets = {{"Muzzle", {0.5, 0.5, -5}}},
             .locked = true},
            box({0, 0, -5}, {0, 0, -1}, 0x303030));
    addBody(ship, {.name = "Port turret",
                   .position = {-3, 1, 2},
                   .pivot = {-2, 0, 1.5},
                   .copyOf = turret,
                   .mirror = 1});
    addBody(ship,
            {.name = "=Door",
             .position = {0, 1, -5},
             .joint = Joint{Joint::Kind::Slider, Direction::Port, 0, 2, 0.5},
             .hidden = true},
            box({0, 0, 0}, {1, 1, 0}, 0xE0C020));
    return ship;
}

std::multimap<Cell, Color, CellLess> posedCells(const Ship& ship) {
    std::multimap<Cell, Color, CellLess> cells;
    for (const Body& body : ship.bodies().all())
        ship.blocksOf(body.id).forEach(Box::world(), [&](const Cell& cell, Block block) {
            cells.emplace(
                glm::round(tidied(ship.bodies().node(body.id).placement(Box::of(cell).center())) * 1000.0),
                block.color());
        });
    return cells;
}

Station boxStation(double z, double halfWidth, double halfHeight) {
    Station station{.z = z};
    for (int corner = 0; corner < Station::cornerCount; ++corner)
        station.corners[corner] = {corner < 2 || corner > 5 ? halfWidth : -halfWidth,
                                   corner < 4 ? halfHeight : -halfHeight};
    return station;
}

Ship shipWithLofts() {
    const Ship hull =
        addLoft(shipOf(), mainBody, {{boxStation(0, 1, 1), boxStation(8, 3, 2)}}, blockOf("hull"), {}).ship;
    Loft pod{{boxStation(2, 1, 1), boxStation(8, 2, 2), boxStation(12, 2, 2)}};
    pod.stations[0].curved = true;
    pod.stations[2].round = true;
    for (Station& station : pod.stations) {
        station.corners[0].y -= 1;
        station.corners[1].x -= 1;
        for (glm::dvec2& corner : station.corners)
            corner += glm::dvec2(5, 1);
    }
    return addLoft(hull, mainBody, pod, blockOf("armor"), "Pod").ship;
}

} // namespace hw::test
