#include "core/analysis/game/game_air.h"
#include "core/analysis/game/game_grid.h"
#include "core/analysis/game/game_ship.h"
#include "core/base/disjoint_sets.h"
#include "core/edit/bodies/layer_edits.h"
#include "core/operations/import_export.h"
#include "tests/core/analysis/game_ships.h"
#include "tests/core/file_checks.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace hw;
using namespace hw::test;

/// Connection, air, flames and joints by the game's rules.
class GameStructureTest : public QObject {
    Q_OBJECT

    static constexpr auto seat = "Cockpit/LargeBlockCockpit";
    static constexpr auto gyro = "Gyro/LargeBlockGyro";

    /// It lies across the corner of eight bricks, and has a doorway in its fore wall.
    static Ship cabin() {
        Ship ship = gameShipOf(hollowBox({Cell(-2), Cell(2)}));
        ship.blocks.erase({0, 0, -2});
        return with(ship, {{seat, {0, -1, 0}}});
    }
    static bool isSealedBy(GamePart part) {
        part.cell = {0, 0, -2};
        return problemsOf(with(cabin(), {part}), ProblemKind::UnsealedCockpit).empty();
    }

private slots:
    void tellsAShipOfTheGame() {
        Ship ship = shipOf(hullIn(Cell(0), Cell(0)));
        const auto isOfGame = [&] { return isGameShip(ship) + isGameShip(ship, ShipSums(ship)); };
        QCOMPARE(isOfGame(), 0);
        QVERIFY(checkShip(ship, {.byGameRules = true}).isByGameRules());
        add(ship, {gyro, {0, 1, 0}});
        QCOMPARE(isOfGame(), 2);
        ship.blocks.set({1, 0, 0}, blockOf("reactor"));
        QCOMPARE(isOfGame(), 0);
        ship.attachments = gameShipOf().attachments;
        QCOMPARE(isOfGame(), 2);
    }

    void touchingIsNotEnough() {
        const Ship deck = gameShipOf(hullIn({-1, -1, -1}, {0, -1, 0}));
        QVERIFY(problemsOf(with(deck, {{gyro, Cell(0)}}), ProblemKind::LoosePiece).empty());
        const Ship upsideDown =
            with(deck, {{gyro, Cell(0), *Orientation::from(Direction::Fore, Direction::Down)}});
        const std::vector<Problem> loose = problemsOf(upsideDown, ProblemKind::LoosePiece);
        QCOMPARE(loose.size(), 1U);
        QVERIFY(loose[0].cell == Cell(0));

        const Block held = upsideDown.blocks.get(Cell(0));
        QVERIFY(!mountsOnto(filledBox(Box::of({-1, 0, 0}), held), upsideDown));
        QVERIFY(mountsOnto(filledBox(Box::of({0, -2, 0}), held), upsideDown));
    }

    void piecesAreThoseOfACellByCellSearch() {
        Dice dice(19);
        Ship ship = gameShipOf();
        const std::array ids{gyro,
                             "CubeBlock/Window1x1Flat",
                             "InteriorLight/SmallLight",
                             "Thrust/LargeBlockSmallThrust",
                             "BatteryBlock/LargeBlockBatteryBlock",
                             "Reactor/LargeBlockSmallGenerator"};
        const Box space{Cell(-4), Cell(4)};
        for (int i = 0; i < 900; ++i)
            if (const Ship more = with(ship, {{ids[dice.between(0, 5)], dice.cellIn(space),
                                               Orientation::fromIndex(dice.between(0, 23))}});
                more.blocks.blockCount() > ship.blocks.blockCount() &&
                within(more.blocks, ship.blocks) == ship.blocks)
                ship = more;
        const MountedPieces pieces(ship, GridSize::Large);
        const auto numberOf = [](const Cell& cell) {
            return (cell.x + 4) + 10 * (cell.y + 4) + 100 * (cell.z + 4);
        };
        DisjointSets sets(1000);
        ship.blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
            for (const Direction side : allDirections)
                if (const Block next = ship.blocks.neighbor(cell, side);
                    next && areMounted(*ship.catalog, GridSize::Large, block, side, next))
                    sets.join(numberOf(cell), numberOf(cell + vectorOf(side)));
        });
        std::set<std::uint32_t> roots;
        std::set<std::pair<std::uint32_t, std::uint32_t>> pairs;
        for (const auto& entry : toMap(ship.blocks)) {
            roots.insert(sets.rootOf(numberOf(entry.first)));
            pairs.emplace(sets.rootOf(numberOf(entry.first)), pieces.pieceAt(entry.first).value());
        }
        QVERIFY(pieces.count() > 20);
        QCOMPARE(roots.size(), pieces.count());
        QCOMPARE(pairs.size(), pieces.count());
    }

    void everyGridMustHoldTogether() {
        Ship ship = gameShipOf(hullIn(Cell(0), Cell(2)));
        const BodyId sub =
            addGrid(ship, {0, 9, 0}, overlaid(hullIn(Cell(0), Cell(1)), hullIn(Cell(5), Cell(5))), 0.2);
        const Report report = checkShip(ship);
        QCOMPARE(report.count(Severity::Error), 1U);
        QCOMPARE(report.problems[0].grid, 1U);
        const std::vector<LooseBlocks> loose = looseBlocksByGrid(ship);
        QCOMPARE(loose.size(), 1U);
        QVERIFY(loose[0].blocks == report.blocksOf(report.problems[0]));
        QVERIFY(withoutRigidGridCells(ship, loose[0].host, loose[0].blocks).blocksOf(sub) ==
                hullIn(Cell(0), Cell(1)));
    }

    void nearAModsBlockNothingIsJudged() {
        Ship ship = with(gameShipOf(hullIn({-3, 0, 0}, {0, 0, 0})), {{"Thrust/Modded", {1, 0, 0}}});
        ship.blocks.set({4, 0, 0}, blockOf("hull"));
        ship.blocks.set({-5, 0, 0}, blockOf("hull"));
        const Report report = checkShip(ship);
        QCOMPARE(report.problems.size(), 1U);
        QVERIFY(report.problems[0].cell == Cell(-5, 0, 0));
        QVERIFY(report.notJudged == std::vector({ProblemKind::LoosePiece, ProblemKind::PowerDeficit,
                                                 ProblemKind::UnsealedCockpit}));
        QVERIFY(looseBlocksOf(ship).bounds() == Box::of({-5, 0, 0}));

        QVERIFY(
            problemsOf(with(cabin(), {{"Door/Modded", {-1, -1, -2}}}), ProblemKind::UnsealedCockpit).empty());
        QCOMPARE(
            problemsOf(with(cabin(), {{"Door/Modded", {40, 0, 0}}}), ProblemKind::UnsealedCockpit).size(),
            1U);
    }

    void blocksFarApartAreCheckedAndCanBeCancelled() {
        Ship ship = with(gameShipOf(), {{seat, Cell(-30'000)}, {gyro, Cell(30'000)}});
        const Report report = checkShip(ship, {.leaksToTrace = 4});
        QCOMPARE(report.count(Severity::Error), 1U);
        QVERIFY(report.problems.back().leak);

        Progress::State state;
        state.cancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, gameAirOf(ship, GridSize::Large, Progress(state)));
    }

    void aLeakLeadsThroughTheHole() {
        const std::vector<Problem> open =
            problemsOf(cabin(), ProblemKind::UnsealedCockpit, {.leaksToTrace = 1});
        QCOMPARE(open.size(), 1U);
        QVERIFY(open[0].leak->path.front() == Cell(0, -1, 0));
        QVERIFY(open[0].leak->narrowest == Cell(0, 0, -2));

        const Report closed = checkShip(with(cabin(), {{"Door/", {0, 0, -2}}}));
        QVERIFY(isSealedBy({"Door/"}));
        // The seat's own cell is air too.
        QCOMPARE(closed.rooms.front().volumeM3, 27 * 15.625);
    }

    void eachBlockSealsByItsOwnRule() {
        const auto turned = [](Direction forward) { return Orientation::facing(forward); };
        QVERIFY(isSealedBy({"BatteryBlock/LargeBlockBatteryBlock"}));
        QVERIFY(!isSealedBy({"Reactor/LargeBlockSmallGenerator"}));
        QVERIFY(isSealedBy({"CubeBlock/Window1x1Flat", {}, turned(Direction::Port)}));
        QVERIFY(!isSealedBy({"CubeBlock/Window1x1Flat"}));
        QVERIFY(!isSealedBy({"Door/", {}, turned(Direction::Port)}));
        QVERIFY(isSealedBy({"AirtightSlideDoor/LargeBlockSlideDoor"}));
        QVERIFY(!isSealedBy({"Door/", {}, {}, "<BuildPercent>0.4</BuildPercent>"}));
        QVERIFY(isSealedBy({"Door/", {}, {}, "<BuildPercent>1</BuildPercent>"}));

        // The slant of a slope seals nothing, but its back does.
        Ship ship = cabin();
        ship.blocks.set({0, 0, -2}, blockOf("hull", Shape::Slope));
        QVERIFY(problemsOf(ship, ProblemKind::UnsealedCockpit).empty());
        ship.blocks.set({0, 0, -2}, blockOf("hull", Shape::Corner));
        QCOMPARE(problemsOf(ship, ProblemKind::UnsealedCockpit).size(), 1U);
    }

    void onlyOpenSeatsAndVentsNeedARoom() {
        const Ship deck = gameShipOf(hullIn({0, -1, 0}, {3, -1, 0}));
        const Report report =
            checkShip(with(deck, {{"Cockpit/LargeBlockCockpitSeat", {0, 0, 0}},
                                  {"RemoteControl/LargeBlockRemoteControl", {1, 0, 0}},
                                  {"AirVent/", {2, 0, 0}, {}, "<IsDepressurizing>true</IsDepressurizing>"},
                                  {"AirVent/", {3, 0, 0}}}));
        QCOMPARE(report.count(Severity::Warning), 2U);
        QVERIFY(report.problems.back().kind == ProblemKind::UnsealedVent &&
                report.problems.back().cell == Cell(3, 0, 0));
    }

    void aSubGridClosesNoHoleButSharesARoom() {
        Ship plugged = cabin();
        addGrid(plugged, {0, 0, -2}, hullIn(Cell(0), Cell(0)));
        QCOMPARE(problemsOf(plugged, ProblemKind::UnsealedCockpit).size(), 1U);

        Ship hall = gameShipOf(hollowBox({Cell(-2), Cell(2)}));
        add(hall, {.id = seat, .body = addGrid(hall, {0, 0, 0}, {})});
        QVERIFY(problemsOf(hall, ProblemKind::UnsealedCockpit).empty());
    }

    void aFlameHasItsThrustersLength() {
        const auto burns = [](const char* thruster, const Cell& cell, const char* type = "hull",
                              GridSize size = GridSize::Large) {
            Ship ship = with(gameShipOf({}, size), {{std::string("Thrust/") + thruster}});
            ship.blocks.set(cell, blockOf(type));
            return problemsOf(ship, ProblemKind::BlockedThruster).empty() &&
                   problemsOf(ship, ProblemKind::FlameDamage).size() == 1;
        };
        QVERIFY(burns("LargeBlockSmallThrust", {0, 0, -3}, "armor"));
        QVERIFY(!burns("LargeBlockSmallThrust", {0, 0, -4}));
        QVERIFY(burns("LargeBlockLargeHydrogenThrust", {1, 1, -7}));
        QVERIFY(!burns("LargeBlockLargeHydrogenThrust", {0, 0, -1}));
        QVERIFY(!burns("LargeBlockSmallAtmosphericThrust", {0, 0, -2}));
        QVERIFY(burns("SmallBlockSmallThrust", {0, 0, -2}, "hull", GridSize::Small));
        QVERIFY(!burns("SmallBlockSmallThrust", {0, 0, -2}, "armor", GridSize::Small));
        QVERIFY(severityOf(ProblemKind::FlameDamage) == Severity::Warning);

        Ship ship = with(gameShipOf(), {{"Thrust/LargeBlockSmallThrust"}});
        addGrid(ship, {0.4, 0.4, -2}, hullIn(Cell(0), Cell(0)), 0.2);
        QVERIFY(problemsOf(ship, ProblemKind::FlameDamage).at(0).otherGrid == 1U);
    }

    void aGunMayPointAtTheShip() {
        const Ship ship =
            with(gameShipOf(hullIn({0, 0, -1}, {0, 0, -1})), {{"SmallMissileLauncher/LargeMissileLauncher"}});
        QVERIFY(problemsOf(ship, ProblemKind::BlockedGun).empty());
    }

    void aHeadLiesWithinItsBaseButArmourCollides() {
        Ship ship = with(gameShipOf(), {{"MotorStator/LargeStator"}});
        const BodyId top = addBody(ship,
                                   {.name = "Top",
                                    .position = {0, 0.2, 0},
                                    .pivot = {0.5, 0, 0.5},
                                    .joint = Joint(),
                                    .ownGrid = true},
                                   hullIn({0, 1, 0}, {3, 1, 0}));
        add(ship, {.id = "MotorRotor/LargeRotor", .body = top});
        QVERIFY(problemsOf(ship, ProblemKind::JointCollision).empty());
        ship.blocks.set({0, 1, 3}, blockOf("hull"));
        QCOMPARE(problemsOf(ship, ProblemKind::JointCollision).size(), 1U);
    }

    void theRoomsThatTheGameSavedAreSealed() {
        const QString path = corpusPath("blueprints/prefab_cargo_ship_modern.sbc");
        if (path.isEmpty())
            QSKIP("The corpus is absent.");
        const Ship ship = readShip(path).ship;
        const Components air = gameAirOf(ship, GridSize::Large);
        const QRegularExpression room(
            R"re(<StartingPosition>\s*<X>(.*?)</X>\s*<Y>(.*?)</Y>\s*<Z>(.*?)</Z>)re");
        std::vector<Cell> starts;
        for (const QRegularExpressionMatch& saved : room.globalMatch(QString::fromUtf8(contentsOf(path))))
            starts.emplace_back(saved.captured(1).toInt(), saved.captured(2).toInt(),
                                saved.captured(3).toInt());
        QCOMPARE(starts.size(), 11U);
        QVERIFY(air.componentAt(starts.front()) == Components::outside);
        // Some start within a mod's block, which is solid to us.
        std::erase_if(starts, [&](const Cell& cell) {
            return ship.blocks.get(cell) && !ship.typeOf(ship.blocks.get(cell)).figuresKnown;
        });
        std::set<std::optional<std::uint32_t>> rooms;
        for (const Cell& start : starts)
            rooms.insert(air.componentAt(start));
        QVERIFY(starts.size() >= 7 && !rooms.contains(std::nullopt));
        QCOMPARE(rooms.size(), starts.size());
    }

    void realShipsThatHoldTogetherHaveNoErrors() {
        const QString folder = corpusPath("blueprints");
        if (folder.isEmpty())
            QSKIP("The corpus is absent.");
        QStringList faulty;
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.sbc"}))
            if (checkShip(readShip(file.filePath()).ship).count(Severity::Error) > 0)
                faulty << file.fileName();
        // Its middle is missing, and solar panels meet what is left by an edge alone.
        QCOMPARE(faulty, QStringList("bare_root_ship.sbc"));
    }
};

QTEST_GUILESS_MAIN(GameStructureTest)

#include "game_structure_test.moc"
