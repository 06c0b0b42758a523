#include "core/analysis/game/mounted_pieces.h"
#include "core/analysis/report.h"
#include "core/catalog/game_armor.h"
#include "core/formats/blueprint/conversion/game_ship.h"
#include "core/model/bodies/posed.h"
#include "core/model/game/game_joints.h"
#include "core/model/large_blocks.h"
#include "core/model/shapes/nearest_pose.h"
#include "core/operations/import_export.h"
#include "tests/support/bodies.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <glm/geometric.hpp>

using namespace hw;
using namespace hw::blueprint;
using namespace hw::test;

namespace {

using enum Direction;
constexpr GridSize large = GridSize::Large;
constexpr GridSize small = GridSize::Small;

GameShip converted(const Ship& ship, GridSize size = large) {
    return toGameShip(ship, size, std::nullopt);
}

void put(Ship& ship, const Cell& anchor, Block block, BodyId body = mainBody) {
    ship.setBlocks(body, overlaid(ship.blocksOf(body), wholeBlock(anchor, block, *ship.catalog)));
}

Block facing(std::string_view type, Direction forward) {
    return blockOf(type, Shape::Cube, Orientation::facing(forward));
}

/// Adds the type to the ship's catalogue.
Block gameBlockIn(Ship& ship, const GameId& id, std::string_view settings = {}) {
    const auto catalog = std::make_shared<Catalog>(*ship.catalog);
    const TypeId type = catalog->configured(addGameType(*catalog, id), settings);
    ship.catalog = catalog;
    return {type, 0x808080};
}

GridSize sizeOf(const Ship& ship, BodyId id) {
    return gridSizeFor(ship.blockSizeM * ship.bodies()[id].scale);
}

QString nameAt(const Ship& ship, const Cell& cell) {
    const Block block = ship.blocks.get(cell);
    return block ? QString::fromStdString(gameBlockOf(*ship.catalog, block, sizeOf(ship, mainBody))->name)
                 : "";
}

bool says(const GameShip& result, const QString& words, const QString& name = {}) {
    return !result.notes.filter(words).filter(name).empty();
}

/// Empty where every body is one piece of whole, free blocks of its own grid size.
QString faultOf(const Ship& ship) {
    for (const Body& body : ship.bodies().all()) {
        const QString name = QString::fromStdString(body.name);
        const GridSize size = sizeOf(ship, body.id);
        const Grid grid = ship.gridOf(body.id);
        if (std::abs(ship.blockSizeM * body.scale - metersOf(size)) > 1e-9 || body.copyOf ||
            body.ownGrid != (body.id != mainBody))
            return name + " is no grid of the game";
        for (const BlockTally& tally : tallyBlocks(grid.blocks)) {
            const GameBlock* const game = gameBlockOf(*ship.catalog, tally.block, size);
            if (!game || game->grid != size || !game->dlc.empty() || !game->isPublic)
                return name + " has " + QString::fromStdString(grid.typeOf(tally.block).id);
        }
        if (withoutPieces(grid.blocks, *ship.catalog) != grid.blocks)
            return name + " has a cut block";
        if (const std::uint32_t pieces = MountedPieces(grid, size).count(); pieces > 1)
            return name + " has pieces: " + QString::number(pieces);
    }
    return {};
}

/// A body's base and head, with its joint at some value.
struct Held {
    std::optional<CouplingPair> pair;
    /// Of the head's middle from the base's, in metres.
    double ahead = 0;
    double aside = 0;
    /// Between their X axes, and their Y axes.
    double cosRoll = 0;
    double cosTilt = 0;
    std::string baseId;

    Held(const Ship& ship, BodyId id, double value) {
        const Body& body = ship.bodies()[id];
        const double above = ship.bodies()[body.parent].scale;
        const Placement placement = Placement::scaling(glm::dvec3(1 / above)) * body.inParent(value) *
                                    Placement::scaling(glm::dvec3(body.scale));
        pair = findCoupling(*ship.catalog, couplingBlocksIn(ship.gridOf(body.parent)),
                            couplingBlocksIn(ship.gridOf(id)), placement, above * ship.blockSizeM);
        if (!pair)
            return;
        const Placement toMeters = Placement::scaling(glm::dvec3(above * ship.blockSizeM));
        Placement base = toMeters * pair->inParent.frame(*ship.catalog);
        Placement head = toMeters * placement * pair->inChild.frame(*ship.catalog);
        if (pair->isReversed)
            std::swap(base, head);
        baseId = ship.typeOf((pair->isReversed ? pair->inChild : pair->inParent).block).id;
        const glm::dvec3 axis = glm::normalize(base.basis[1]);
        ahead = glm::dot(head.position - base.position, axis);
        aside = glm::length(head.position - base.position - ahead * axis);
        cosRoll = glm::dot(glm::normalize(base.basis[0]), glm::normalize(head.basis[0]));
        cosTilt = glm::dot(axis, glm::normalize(head.basis[1]));
    }

    /// By the distances that were measured on real ships.
    bool isAsInGame() const {
        if (!pair || aside > 1e-5 || cosTilt < 1 - 1e-8)
            return false;
        const auto isAt = [&](double meters) { return std::abs(ahead - meters) < 1e-5; };
        if (pair->kind == Coupling::Hinge)
            return isAt(0) && cosRoll > -1e-6;
        const bool isSmall = baseId.find("/Small") != std::string::npos;
        if (pair->kind == Coupling::Rotor)
            return isAt(isSmall ? -0.21 : baseId.ends_with("AdvancedStator") ? -0.80 : -0.83);
        const double out = ahead - (isSmall ? 0.03 : 0.16);
        return cosRoll > 1 - 1e-8 && out > -1e-5 && out < (isSmall ? 2 : 10) + 1e-5;
    }
};

bool isHeldThroughout(const Ship& ship, BodyId id) {
    const std::optional<Joint>& joint = ship.bodies()[id].joint;
    return joint && std::ranges::all_of(std::array{joint->min, joint->value, joint->max},
                                        [&](double value) { return Held(ship, id, value).isAsInGame(); });
}

/// Its top is at y = 0.
Ship deck() {
    return shipOf(hullIn({-12, -2, -12}, {11, -1, 11}));
}

Body turret(std::optional<Joint> joint, double scale = 1) {
    Body body;
    body.name = "Turret";
    body.scale = scale;
    body.position = {4.5 - 1.5 * scale, 0, 2.5 - 1.5 * scale};
    body.pivot = {1.5, 0, 1.5};
    body.joint = joint;
    return body;
}

const Octree& turretBlocks() {
    static const Octree blocks = hullIn({0, 0, 0}, {2, 1, 2});
    return blocks;
}

} // namespace

class ConversionTest : public QObject {
    Q_OBJECT

private slots:
    void theManualsTableOfSubstitutesIsTrue() {
        QFile page(sourcePath("docs/game-export.md"));
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QStringList rows = QString(page.readAll()).split('\n').filter("| `");
        QCOMPARE(rows.size() + 2, static_cast<qsizetype>(shipOf().catalog->types().size()));
        for (const QString& row : rows) {
            const QStringList fields = row.mid(2).chopped(2).split(" | ");
            const Block block = blockOf(fields[0].mid(1).chopped(1).toStdString());
            const Box box = shipOf().catalog->cellsOf(Cell(0), block);
            QStringList found{fields[0]};
            for (const GridSize size : {large, small}) {
                for (const bool isWalledIn : {false, true}) {
                    const Box wall{{0, 0, box.max.z + 1}, box.max + Cell(0, 0, 1)};
                    Ship ship = shipOf(filledBox(isWalledIn ? box.grown(1) : wall, blockOf("armor")));
                    put(ship, Cell(0), block);
                    const Ship game = converted(ship, size).ship;
                    QCOMPARE(faultOf(game), "");
                    found << nameAt(game, {box.max.x / 2, box.max.y / 2, box.max.z});
                }
            }
            QCOMPARE(found.join(" | "), fields.join(" | "));
        }
    }

    void aLampAnEngineAndACockpitOnOneBlockNeedNoPaidPack() {
        Ship ship = shipOf(hullIn(Cell(0), Cell(0)));
        put(ship, {0, 1, 0}, blockOf("light"));
        put(ship, {0, 0, 1}, facing("large-thruster", Aft));
        put(ship, {0, 0, -1}, blockOf("cockpit"));
        for (const GridSize size : {large, small}) {
            const GameShip result = converted(ship, size);
            QCOMPARE(faultOf(result.ship), "");
            QCOMPARE(result.ship.blocks.blockCount(), 4U);
            QCOMPARE(nameAt(result.ship, {0, 0, 1}), "Large Ion Thruster");
            QVERIFY(result.ship.blocks.get({0, 0, 1}).orientation().forward() == Aft);
            QVERIFY(says(result, "1 × Large thruster: written as Thrust/"));
        }
    }

    void thrustersAndGunsPointTheSameWayFromAnySide() {
        for (const char* const type : {"gun", "thruster"}) {
            for (const GridSize size : {large, small}) {
                for (const Direction forward : allDirections) {
                    Ship ship = shipOf(hullIn(Cell(0), Cell(0)));
                    put(ship, vectorOf(forward), facing(type, forward).withColor(0x123456));
                    const Ship game = converted(ship, size).ship;
                    QCOMPARE(faultOf(game), "");
                    QCOMPARE(game.blocks.blockCount(), 2U);
                    const Block made = game.blocks.get(vectorOf(forward));
                    QVERIFY(made.orientation().forward() == forward && made.color() == 0x123456);
                    QVERIFY(game.typeOf(made).kind == ship.typeOf(blockOf(type)).kind);
                }
            }
        }
    }

    void aTurretIsTurnedOntoItsSupport() {
        Ship ship = shipOf(hullIn({0, 2, 0}, {2, 2, 2}));
        put(ship, Cell(0), blockOf("turret"));
        const GameShip result = converted(ship);
        QCOMPARE(faultOf(result.ship), "");
        const Orientation turned = result.ship.blocks.get(Cell(0)).orientation();
        QVERIFY(turned.up() == Down && turned.forward() == Fore);
        QVERIFY(says(result, "turned, so that they mount: 1."));
    }

    void panesFaceOutOfARoom() {
        Ship ship = shipOf(hollowBox({Cell(-3), Cell(3)}));
        for (const Direction side : allDirections)
            put(ship, vectorOf(side) * 3, blockOf("glass"));
        const Ship game = converted(ship).ship;
        QCOMPARE(faultOf(game), "");
        for (const Direction side : allDirections)
            QVERIFY(game.blocks.get(vectorOf(side) * 3).orientation().rotation()(Starboard) == side);
    }

    void slantedPanesLieInTheirSlant() {
        for (const Shape shape : {Shape::Slope, Shape::Corner, Shape::InverseCorner}) {
            for (const Pose pose : posesOf(shape)) {
                const Block glass = blockOf("glass", shape, pose.orientation);
                const Ship game = converted(shipOf(filledBox(Box::of(Cell(0)), glass))).ship;
                const Block window = game.blocks.get(Cell(0));
                const SolidFace slant =
                    *std::ranges::find(glass.solid().faces, std::optional<Direction>(), &SolidFace::side);
                // A window's mounts follow its frame.
                for (const std::vector<Mount>& side : game.catalog->gameBlock(window.type())->mounts) {
                    for (const Mount& mount : side) {
                        const glm::dvec3 at =
                            window.orientation().rotation()((mount.low + mount.high) / 2.0 - 0.5) + 0.5;
                        QVERIFY(std::abs(glm::dot(at, glm::dvec3(slant.normal)) - slant.offset / 48.0) <
                                0.11);
                    }
                }
            }
        }
    }

    void aShapeThatTheGameLacksBecomesItsNearestAndIsCounted() {
        for (const Shape shape : allShapes()) {
            const Block block = blockOf("armor", shape, Orientation::facing(Port));
            const GameShip result = converted(shipOf(filledBox(Box::of(Cell(0)), block)));
            const bool isLacking = !isIn(ShapeSet::SpaceEngineers, shape);
            QVERIFY(result.ship.blocks.get(Cell(0)) ==
                    block.withPose(nearestPose(block.pose(), ShapeSet::SpaceEngineers)));
            QCOMPARE(result.reshapedBlocks, isLacking ? 1U : 0U);
            QCOMPARE(result.notes.size(), isLacking ? 1 : 0);
            QCOMPARE(says(result, "shape that the game lacks"), isLacking);
        }
    }

    void aUsersOwnTypeGoesByItsKindAndSize() {
        Ship ship = shipOf();
        const auto catalog = std::make_shared<Catalog>(*ship.catalog);
        catalog->add(
            {.id = "core", .name = "Core", .kind = BlockKind::Reactor, .size = {2, 2, 2}, .shapeMassKg = {}});
        catalog->add(
            {.id = "pump", .name = "Pump", .kind = BlockKind::Device, .size = {1, 1, 3}, .shapeMassKg = {}});
        ship.catalog = catalog;
        put(ship, Cell(0), catalog->block("core"));
        put(ship, {0, 0, 2}, catalog->block("pump"));
        const GameShip result = converted(ship);
        QCOMPARE(faultOf(result.ship), "");
        QCOMPARE(result.ship.blocks.blockCount(), 11U);
        QCOMPARE(nameAt(result.ship, {0, 0, 1}), "Small Reactor");
        QVERIFY(says(result, "1 × Pump: written as armour"));
    }

    void paidPacksAreNamedAndSettingsFollowToTheOtherGrid() {
        Ship ship = shipOf(hullIn(Cell(0), Cell(0)));
        put(ship, {0, 1, 0}, gameBlockIn(ship, {"InteriorLight", "LargeBlockInsetLight"}));
        put(ship, {0, -1, 0}, gameBlockIn(ship, {"Reactor", "LargeBlockSmallGenerator"}, "named"));
        const GameShip same = converted(ship);
        QVERIFY(same.ship.blocks == ship.blocks);
        QVERIFY(says(same, "paid packs: Automatons."));
        const Ship other = converted(ship, small).ship;
        const Block reactor = other.blocks.get({0, -1, 0});
        QCOMPARE(other.typeOf(reactor).id, "se:Reactor/SmallBlockSmallGenerator");
        QVERIFY(other.catalog->settingsOf(reactor.type()) == "named");
    }

    void armourIsFilledOutOnlyWhereADeviceNeedsIt() {
        // The lamp touches the edge of a panel, and mounts only in its middle.
        Ship ship = shipOf(hullIn({0, -1, 0}, {3, -1, 0}));
        const Block plate =
            blockOf("hull", shapeNamed("panel").value(), Orientation::from(Fore, Starboard).value());
        for (const int x : {0, 3})
            put(ship, {x, 0, 0}, plate);
        put(ship, {0, 0, 1}, blockOf("light"));
        QVERIFY(looseBlocksOf(ship).empty());
        const GameShip result = converted(ship);
        QCOMPARE(faultOf(result.ship), "");
        QCOMPARE(result.ship.blocks.blockCount(), ship.blocks.blockCount());
        QVERIFY(result.ship.blocks.get({3, 0, 0}) == plate);
        QVERIFY(result.ship.blocks.get({0, 0, 0}).solid().volume() > plate.solid().volume());
        QVERIFY(says(result, "fuller shape, so that they mount: 1."));
    }

    void aLoosePieceIsReportedButScatteredDetailsAreBridged() {
        Ship ship = deck();
        put(ship, {0, 9, 0}, blockOf("hull"));
        const GameShip loose = converted(ship);
        QVERIFY(loose.ship.blocks == ship.blocks);
        QVERIFY(says(loose, "In the game:", "(0, 9, 0)"));

        ship = deck();
        const BodyId id =
            addBody(ship, turret({}, 0.2), overlaid(turretBlocks(), hullIn({9, 0, 0}, {11, 1, 2})));
        const GameShip bridged = converted(ship);
        QCOMPARE(faultOf(bridged.ship), "");
        QVERIFY(says(bridged, "bridges of armour", "Turret") && says(bridged, "locked rotor", "Turret"));
        QVERIFY(isHeldThroughout(bridged.ship, id));
        QCOMPARE(bridged.ship.bodies()[id].joint->min, bridged.ship.bodies()[id].joint->max);
    }

    void thrustersThatCannotRunAreReported() {
        Ship ship = shipOf(hullIn(Cell(0), Cell(0)));
        put(ship, {0, 0, 1}, facing("thruster", Aft));
        const QStringList unpowered = converted(ship).notes.filter("In the game:");
        put(ship, {0, 1, 0}, blockOf("reactor"));
        const QStringList powered = converted(ship).notes.filter("In the game:");
        QCOMPARE(unpowered.size(), powered.size() + 1);
        QVERIFY(unpowered.join(' ').contains("MW") && !powered.join(' ').contains("MW"));
        put(ship, {0, 0, 2}, blockOf("hull"));
        QVERIFY(says(converted(ship), "In the game:", "ydrogen"));
    }

    void aTurretGetsARotorAtAnyPoseAndSize() {
        for (const auto& [size, scale] : {std::pair(large, 1.0), {large, 0.2}, {small, 1.0}, {small, 5.0}}) {
            for (const double value : {0.0, 37.0, -180.0}) {
                Ship ship = deck();
                Body body = turret(Joint{Joint::Kind::Hinge, Up, -180, 180, value}, scale);
                body.turn.y = value / 3;
                const BodyId id = addBody(ship, body, turretBlocks());
                const GameShip result = converted(ship, size);
                QCOMPARE(faultOf(result.ship), "");
                QVERIFY(isHeldThroughout(result.ship, id));
                QVERIFY(Held(result.ship, id, 0).pair->kind == Coupling::Rotor);
                QCOMPARE(Held(result.ship, id, 0).pair->isReversed, scale > 1);
                QVERIFY(result.ship.bodies()[id].joint == body.joint);
                const glm::dvec3 moved =
                    result.ship.bodies().ownCells(id)(body.pivot) - ship.bodies().pivotOf(id);
                QVERIFY(glm::length(moved) < std::max(1.0, scale));
                QVERIFY(!says(result, "lost their"));
            }
        }
    }

    void aBodyOfABlockSizeThatTheGameLacksKeepsItsForm() {
        for (const double scale : {0.5, 0.25}) {
            Ship ship = deck();
            const BodyId id = addBody(ship, turret(Joint(), scale), hullIn({-2, 0, -6}, {5, 3, 5}));
            const GameShip result = converted(ship);
            QVERIFY(says(result, "fitted anew", "Turret") && isHeldThroughout(result.ship, id));
            const glm::dvec3 half = boundsOf(result.ship, id).halfSize();
            QVERIFY(qAbs(half.x - 4 * scale) < 0.11 && qAbs(half.z - 6 * scale) < 0.11);
        }
    }

    void aRampGetsAHingeAndStaysInPlace() {
        Ship ship = deck();
        Body ramp = turret(Joint{Joint::Kind::Hinge, Starboard, -90, 30, -20});
        ramp.position = {0, -1, 12};
        ramp.pivot = {1.5, 0.5, 0.5};
        const BodyId id = addBody(ship, ramp, hullIn({0, 0, 0}, {2, 0, 4}));
        const Ship game = converted(ship).ship;
        QCOMPARE(faultOf(game), "");
        QVERIFY(isHeldThroughout(game, id));
        QVERIFY(Held(game, id, 0).pair->kind == Coupling::Hinge);
        QVERIFY(game.bodies().ownCells(id).isNear(ship.bodies().ownCells(id)));
    }

    void aSliderGetsAPistonWithinItsTravel() {
        for (const GridSize size : {large, small}) {
            for (const Joint& slider :
                 {Joint{Joint::Kind::Slider, Up, 0, 3, 1}, Joint{Joint::Kind::Slider, Down, -4, 0, -4},
                  Joint{Joint::Kind::Slider, Fore, -1, 2, 0}, Joint{Joint::Kind::Slider, Up, 0, 9, 1}}) {
                Ship ship = deck();
                const BodyId id = addBody(ship, turret(slider), turretBlocks());
                const GameShip result = converted(ship, size);
                QCOMPARE(faultOf(result.ship), "");
                QVERIFY(isHeldThroughout(result.ship, id));
                QVERIFY(Held(result.ship, id, slider.value).pair->kind == Coupling::Piston);
                QCOMPARE(says(result, "cut short", "Turret"), slider.max == 9);
                Joint expected = slider;
                expected.max = std::min(slider.max, 4.0);
                QVERIFY(result.ship.bodies()[id].joint == expected);
            }
        }
    }

    void aJointThatTheGameCannotHaveIsDroppedWithTheReason() {
        const Joint hinge{Joint::Kind::Hinge, Up, -180, 180, 0};
        const Joint slider{Joint::Kind::Slider, Up, 0, 2, 1};
        const auto check = [](Body body, const glm::dvec3& turn, const QString& reason, bool isHeld) {
            Ship ship = deck();
            body.turn = turn;
            const BodyId id = addBody(ship, body, turretBlocks());
            const GameShip result = converted(ship);
            QVERIFY2(says(result, reason, "Turret"), qPrintable(result.notes.join('\n')));
            QCOMPARE(says(result, "come loose", "Turret"), !isHeld);
            QCOMPARE(isHeldThroughout(result.ship, id), isHeld);
            QVERIFY(glm::distance(result.ship.bodies().ownCells(id)(body.pivot), ship.bodies().pivotOf(id)) <
                    1.5);
        };
        check(turret(hinge), {0, 0, 30}, "its axis", true);
        check(turret(hinge), {20, 0, 30}, "its axis", false);
        check(turret(slider), {0, 30, 0}, "at an angle", true);
        check(turret(slider, 0.2), {0, 0, 0}, "a large and a small", true);
        Body far = turret(hinge);
        far.position.x = 40;
        check(far, {0, 0, 0}, "near the axis", false);
    }

    void mirroredTwinsGetMirroredGridsAndJoints() {
        Ship ship = deck();
        Body body = turret(Joint{Joint::Kind::Hinge, Up, -100, 120, 25}, 0.2);
        body.position = {5, 0, 3};
        body.pivot = {0, 0, 0};
        const BodyId first = addBody(ship, body, hullIn({-3, 0, -3}, {5, 3, 2}));
        put(ship, {6, 0, 0}, facing("thruster", Starboard), first);
        body.name = "Twin";
        body.position.x = -5;
        body.joint = Joint{Joint::Kind::Hinge, Up, -120, 100, -25};
        body.copyOf = first;
        body.mirror = 1;
        const BodyId second = addBody(ship, body);
        const Ship game = converted(ship).ship;
        QCOMPARE(faultOf(game), "");
        QVERIFY(isHeldThroughout(game, first) && isHeldThroughout(game, second));
        QVERIFY(game.blocksOf(second).get({-7, 0, 0}).orientation().forward() == Port);
        const glm::dvec3 flip(-1, 1, 1);
        for (const glm::dvec3& point : {glm::dvec3(0), glm::dvec3(6, 1, 2)})
            QVERIFY(glm::distance(game.bodies().ownCells(first)(point) * flip,
                                  game.bodies().ownCells(second)(point * flip)) < 1e-6);
    }

    void layersMergeAndEmptyBodiesPassTheirChildrenOn() {
        Ship ship = deck();
        Body layer;
        layer.name = "Layer";
        layer.position = {1, 0, 0};
        layer.sockets = {{"Muzzle"}};
        Body group = turret({}, 0.5);
        group.name = "Group";
        group.parent = addBody(ship, layer, hullIn({-5, 0, 0}, {-5, 0, 0}));
        Body leaf = turret(Joint{});
        leaf.position = {-1.75, 0, 0.25};
        leaf.parent = addBody(ship, group);
        const BodyId id = addBody(ship, leaf, turretBlocks());
        const GameShip result = converted(ship);
        QCOMPARE(result.ship.bodies().size(), 2U);
        QVERIFY(result.ship.blocks.get({-4, 0, 0}) && isHeldThroughout(result.ship, id));
        QVERIFY(glm::distance(result.ship.bodies().ownCells(id)(leaf.pivot), ship.bodies().pivotOf(id)) <
                0.2);
        QVERIFY(says(result, "merged into one grid", "Layer") && says(result, "no sockets"));

        ship.setBlocks(mainBody, {});
        ship.setBlocks(group.parent, {});
        const GameShip alone = converted(ship);
        QVERIFY(alone.ship.blocks.empty() && alone.ship.blocksOf(id) == turretBlocks());
        QVERIFY(says(alone, "no blocks", "Turret") && !alone.ship.bodies()[id].joint);
    }

    void aShipOfTheGameComesThroughUnchanged() {
        Ship ours = deck();
        addBody(ours, turret(Joint{Joint::Kind::Hinge, Up, -180, 180, 40}, 0.2), turretBlocks());
        Ship ship = converted(ours).ship;
        put(ship, {0, 0, 0}, gameBlockIn(ship, {"Gyro", "SomeModsGyro"}, "set"));
        Body drone = turret({});
        drone.name = "Drone";
        drone.position = {0.3, 20, 0};
        drone.ownGrid = true;
        addBody(ship, drone, turretBlocks());
        const GameShip again = toGameShip(ship, large, large);
        QCOMPARE(again.notes, QStringList());
        QVERIFY(again.ship.bodies() == ship.bodies());
        for (const Body& body : ship.bodies().all())
            QVERIFY(again.ship.blocksOf(body.id) == ship.blocksOf(body.id));
        QVERIFY(says(toGameShip(ship, small, large), "written as armour"));
    }

    void onlyThePaidBlocksAddedToABlueprintAreNamed() {
        Ship ship = shipOf(hullIn(Cell(0), Cell(0)));
        put(ship, {0, 1, 0}, gameBlockIn(ship, {"InteriorLight", "LargeBlockInsetLight"}));
        const QTemporaryDir scratch;
        writeShip(ship, scratch.filePath("bp.sbc"));
        ship = readShip(scratch.filePath("bp.sbc")).ship;
        QCOMPARE(toGameShip(ship, large, large).notes, QStringList());
        put(ship, {0, -1, 0}, gameBlockIn(ship, {"BatteryBlock", "LargeBlockBatteryBlockWarfare2"}));
        QVERIFY(says(toGameShip(ship, large, large), "paid packs: Warfare 2."));
    }

    void theBlueprintsOfTheCorpusComeThroughUnchanged() {
        const QString folder = corpusPath("blueprints");
        if (folder.isEmpty())
            QSKIP("no corpus");
        const QFileInfoList files = QDir(folder).entryInfoList({"*.sbc"});
        QVERIFY(!files.empty());
        for (const QFileInfo& file : files) {
            const Ship ship = readShip(file.filePath()).ship;
            const GridSize size = gridSizeFor(ship.blockSizeM);
            const GameShip result = toGameShip(ship, size, size);
            QVERIFY2(result.ship.bodies() == ship.bodies(), qPrintable(file.fileName()));
            for (const Body& body : ship.bodies().all())
                QVERIFY2(result.ship.blocksOf(body.id) == ship.blocksOf(body.id),
                         qPrintable(file.fileName()));
            QCOMPARE(result.notes, result.notes.filter("In the game:"));
        }
    }

    void randomShipsHoldTogether() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            Ship ship =
                shipOf(overlaid(dice.blocksIn({Cell(-4), Cell(3)}, 0.5), hullIn({-4, 3, -4}, {3, 3, 3})));
            ship.blocks = without(ship.blocks, looseBlocksOf(ship));
            const Joint::Kind kind = dice.chance(0.5) ? Joint::Kind::Hinge : Joint::Kind::Slider;
            const double range = kind == Joint::Kind::Hinge ? 120 : 3;
            const Joint joint{kind, allDirections[dice.between(0, 5)], dice.real(-range, 0),
                              dice.real(0, range), 0};
            Body body = turret(joint, dice.chance(0.7) ? 1 : 0.25);
            body.position = {dice.real(-3, 1), 4, dice.real(-3, 1)};
            body.turn.y = 90 * dice.between(0, 3);
            const BodyId id =
                addBody(ship, body, overlaid(dice.blocksIn({Cell(0), Cell(3)}, 0.4), turretBlocks()));
            const GameShip result = converted(ship, dice.chance(0.5) ? large : small);
            const QByteArray context =
                QString("%1: %2").arg(seed).arg(faultOf(result.ship) + result.notes.join('\n')).toUtf8();
            QVERIFY2(faultOf(result.ship).isEmpty(), context);
            QVERIFY2(isHeldThroughout(result.ship, id), context);
            const Joint made = result.ship.bodies()[id].joint.value();
            QVERIFY2(made == joint || says(result, "cut short") || says(result, "lost their"), context);
        }
    }

    void aHugeShipIsConvertedButNotChecked() {
        Ship ship = shipOf(hullIn(Cell(0), Cell(159)));
        put(ship, {0, 0, -9}, blockOf("cargo"));
        const GameShip result = converted(ship);
        QCOMPARE(nameAt(result.ship, {0, 0, -9}), "Small Cargo Container");
        QVERIFY(says(result, "not checked") && !says(result, "In the game:"));
    }
};

QTEST_GUILESS_MAIN(ConversionTest)
#include "conversion_test.moc"
