#pragma once

#include "core/catalog/catalog_file.h"
#include "core/model/octree_builder.h"
#include "core/storage/codec/body_section.h"
#include "core/storage/failure.h"
#include "tests/support/ships.h"

#include <QFile>

/// Passes where `statement` throws, and the user's words for that hold `words`.
#define QVERIFY_FAILS_WITH(words, statement)                                                                 \
    do {                                                                                                     \
        const QString told = hw::test::failureOf([&] { statement; });                                        \
        QVERIFY2(told.contains(words), qPrintable("the message was: " + told));                              \
    } while (false)

namespace hw::test {

/// Empty where nothing is thrown.
inline QString failureOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const std::exception&) {
        return describeFailure(std::current_exception());
    }
}

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// With a bit of all that a ship can hold. `golden_v1.ship` is this ship, so it must not change.
inline Ship sampleShip() {
    Catalog catalog;
    const TypeId plate =
        catalog.add({.id = "plate", .name = "Plate", .allShapes = true, .massKg = 500, .shapeMassKg = {}});
    const TypeId drive = catalog.add({.id = "drive",
                                      .name = "Überdrive",
                                      .kind = BlockKind::Thruster,
                                      .color = 0x102030,
                                      .size = {2, 1, 3},
                                      .massKg = 0.1,
                                      .shapeMassKg = {{Shape::Slope, 2.5}},
                                      .thrustN = 3e6,
                                      .powerSupplyW = 4,
                                      .powerDemandW = 5,
                                      .cargoKg = 6,
                                      .figuresKnown = false});
    OctreeBuilder builder;
    for (int i = 0; i < Orientation::count; ++i)
        builder.set({i - 12, i % 3, -1},
                    catalog.normalized(
                        Block(plate, 0x010203 * (i / 2), allShapes()[i % 4], Orientation::fromIndex(i))));
    builder.set(Box::world().min, Block(plate, 0xFFFFFF));
    builder.set(Box::world().max, Block(plate, 0));
    const Block turned(drive, 0xA83232, Shape::Cube, Orientation::facing(Direction::Port));
    builder.setWhole({14, 5, 15}, turned, catalog.extentOf(turned));

    Ship ship(std::make_shared<const Catalog>(catalog), builder.finish());
    ship.blockSizeM = 2.5;
    ship.symmetry[0] = {true, -7};
    ship.attachments["NOTE"] = std::make_shared<const std::string>("a\0b", 3);
    return ship;
}

/// With what format 2 adds. `golden_v2.ship` is this ship, so it must not change.
inline Ship sampleShipOfFormat2() {
    Ship ship = sampleShip();
    Catalog catalog = *ship.catalog;
    BlockType plate = catalog[catalog.find("plate")];
    plate.shapeMassKg[shapeNamed("slope-3x1-2").value()] = 7.5;
    const TypeId type = catalog.add(plate);
    int x = 0;
    for (const char* name : {"half-block", "slope-2x1-tip", "slope-transition-mirrored", "round-corner",
                             "panel", "panel-round-inverted-corner", "slope-3x1-1", "slope-4x1-4"}) {
        ++x;
        ship.blocks.set({x, 9, 0}, catalog.normalized(Block(type, 0x405060, shapeNamed(name).value(),
                                                            Orientation::fromIndex(x * 5 % 24))));
    }
    ship.catalog = std::make_shared<const Catalog>(catalog);
    ship.shapeSet = ShapeSet::SpaceEngineers;
    return ship;
}

/// With finishes. `golden_v4.ship` is this ship, so it must not change.
inline Ship sampleShipOfFormat4() {
    Ship ship = sampleShip();
    for (const Finish finish : allFinishes)
        ship.blocks.set({indexOf(finish), 9, 0}, ship.catalog->block("plate").withPaint({0x804020, finish}));
    return ship;
}

inline Ship sampleShipOfFormat5() {
    Ship ship = sampleShip();
    Catalog catalog = *ship.catalog;
    const Block plate = catalog.block("plate");
    ship.setBodies({{}, {.id = 1, .name = "Tender", .ownGrid = true}});
    ship.setBlocks(1,
                   filledBox(Box::of({0, 9, 0}), plate.withType(catalog.configured(plate.type(), "<b/>"))));
    ship.blocks.set({0, 9, 0}, plate.withType(catalog.configured(plate.type(), "<a/>")));
    ship.catalog = std::make_shared<const Catalog>(catalog);
    return ship;
}

/// Each shape of the set as `hull` and as `armor`, in each orientation and in many colours.
inline Ship shipOfEveryPose(ShapeSet set = ShapeSet::All) {
    Dice dice(7);
    OctreeBuilder builder;
    for (const Shape shape : shapesOf(set))
        for (int i = 0; i < 2 * Orientation::count; ++i)
            builder.set({indexOf(shape) - 20, -i, 3},
                        blockOf(i % 2 == 0 ? "hull" : "armor", shape, Orientation::fromIndex(i / 2))
                            .withColor(dice.between(0, 0xFFFFFF)));
    return shipOf(builder.finish());
}

/// Whether two ships are the same to a user, whatever their ids and unused types.
inline bool isSameShip(const Ship& a, const Ship& b) {
    const auto sameCell = [&](const auto& x, const auto& y) {
        return x.first == y.first && x.second.withType(1) == y.second.withType(1) &&
               a.typeOf(x.second) == b.typeOf(y.second) &&
               a.catalog->settingsOf(x.second.type()) == b.catalog->settingsOf(y.second.type());
    };
    const auto sameAttachment = [](const auto& x, const auto& y) {
        return x.first == y.first && *x.second == *y.second;
    };
    const auto sameBlocks = [&](const Body& x, const Body& y) {
        const BlockMap first = toMap(a.ownedBlocks(x.id));
        const BlockMap second = toMap(b.ownedBlocks(y.id));
        return std::equal(first.begin(), first.end(), second.begin(), second.end(), sameCell);
    };
    return a.blockSizeM == b.blockSizeM && a.symmetry == b.symmetry && a.shapeSet == b.shapeSet &&
           shipfile::encodeBodies(a.bodies()) == shipfile::encodeBodies(b.bodies()) &&
           std::ranges::equal(a.bodies().all(), b.bodies().all(), sameBlocks) &&
           std::equal(a.attachments.begin(), a.attachments.end(), b.attachments.begin(), b.attachments.end(),
                      sameAttachment);
}

} // namespace hw::test
