#include "core/report/material_files.h"
#include "core/report/report_output.h"
#include "tests/core/analysis/game_ships.h"
#include "tests/core/file_checks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace hw;
using namespace hw::test;

/// Thrust, power, fuel and cost by the game's rules.
class GameFiguresTest : public QObject {
    Q_OBJECT

    static constexpr auto ion = "Thrust/LargeBlockSmallThrust";
    static constexpr auto hydrogen = "Thrust/LargeBlockSmallHydrogenThrust";
    static constexpr auto atmospheric = "Thrust/LargeBlockSmallAtmosphericThrust";
    static constexpr auto battery = "BatteryBlock/LargeBlockBatteryBlock";

    /// The parts lie apart, which does not matter to their figures. A thruster drives the ship that way.
    static Ship shipWith(const std::vector<std::pair<const char*, Direction>>& parts) {
        Ship ship = gameShipOf();
        int x = 0;
        for (const auto& [id, travel] : parts)
            add(ship, {id, {x += 8, x, 0}, Orientation::facing(opposite(travel))});
        return ship;
    }
    static Figures figures(const Ship& ship, const char* planet = "", Load load = Load::Empty) {
        return flightFiguresOf(ship, ShipSums(ship), {load, planetNamed(planet)});
    }
    static void change(Ship& ship, const std::string& id, const std::function<void(BlockType&)>& edit) {
        Catalog catalog = *ship.catalog;
        BlockType type = catalog[catalog.find(id)];
        edit(type);
        catalog.add(type);
        ship.catalog = std::make_shared<const Catalog>(catalog);
    }
    static Report checked(const Ship& ship, const QByteArray& stock) {
        QStringList warnings;
        const Report report =
            checkShip(ship, {.stock = parseStock(stock, *ship.catalog, &warnings, StockItems::AlsoSupplies)});
        return warnings.empty() ? report : throw std::runtime_error(warnings.front().toStdString());
    }
    static QJsonObject shortOf(const Ship& ship, const QByteArray& stock) {
        return QJsonDocument::fromJson(reportAsJson(checked(ship, stock)))["stock"]["short"].toObject();
    }

    using enum Direction;

private slots:
    void thrustFollowsTheAir() {
        const Ship ship = shipWith({{ion, Fore}, {atmospheric, Up}, {hydrogen, Port}});
        const auto thrusts = [&](const char* planet) {
            const Figures there = figures(ship, planet);
            return QList{std::lround(there.drive(Fore).thrustN), std::lround(there.drive(Up).thrustN),
                         std::lround(there.drive(Port).thrustN)};
        };
        QCOMPARE(thrusts(""), QList<long>({345'600, 0, 1'080'000}));
        QCOMPARE(thrusts("moon"), thrusts(""));
        QCOMPARE(thrusts("earth"), QList<long>({69'120, 648'000, 1'080'000}));
        QCOMPARE(thrusts("alien"), thrusts("earth"));
        QVERIFY(figures(ship).drive(Fore).torqueNm == glm::dvec3(0));
        QVERIFY(problemsOf(ship, ProblemKind::OffCenterThrust).empty());
    }

    void liftsOffWithWhatItsThrustHolds() {
        Ship ship = shipWith({{atmospheric, Up}, {"CargoContainer/LargeBlockSmallContainer", Aft}});
        QCOMPARE(figures(ship, "earth").game->spareLiftKg, 648'000 / 9.81 - 4648.4);
        QCOMPARE(figures(ship, "mars").game->spareLiftKg, 648'000 / (0.9 * 9.81) - 4648.4);
        QCOMPARE(problemsOf(ship, ProblemKind::CannotLiftOff, {.planet = planetNamed("moon")}).at(0).amount,
                 4648.4);
        QVERIFY(problemsOf(ship, ProblemKind::CannotLiftOff).empty());

        add(ship, {"CargoContainer/LargeBlockSmallContainer"});
        QCOMPARE(figures(ship, "", Load::Full).massKg, 5296.8 + 2 * 15'625 / 0.37);
        QVERIFY(problemsOf(ship, ProblemKind::CannotLiftOff, {.planet = planetNamed("earth")}).empty());
        QCOMPARE(
            problemsOf(ship, ProblemKind::CannotLiftOff, {.load = Load::Full, .planet = planetNamed("earth")})
                .size(),
            1U);
    }

    void upIsThePilots() {
        Ship ship = shipWith({{atmospheric, Port}});
        QVERIFY(figures(ship, "earth").game->spareLiftKg < 0);
        add(ship, {"Cockpit/LargeBlockCockpitSeat", Cell(0), *Orientation::from(Fore, Port)});
        QVERIFY(figures(ship, "earth").game->spareLiftKg > 0);
        add(ship, {"Cockpit/LargeBlockCockpit", Cell(1), *Orientation::from(Fore, Down),
                   "<IsMainCockpit>true</IsMainCockpit>"});
        QVERIFY(figures(ship).game->up == Down);
    }

    void oppositeThrustersDoNotFireTogether() {
        Ship ship = shipWith({{battery, Aft},
                              {ion, Fore},
                              {ion, Fore},
                              {ion, Aft},
                              {ion, Up},
                              {ion, Down},
                              {"JumpDrive/LargeJumpDrive", Aft}});
        const Figures flown = figures(ship);
        QCOMPARE(flown.powerSupplyW, 12e6);
        QCOMPARE(flown.powerDemandW, 3 * 3.36e6);
        QCOMPARE(flown.game->batteries.fullS.value(), 3600 * 3 / (3 * 3.36));
        QVERIFY(problemsOf(ship, ProblemKind::PowerDeficit).empty());

        add(ship, {ion, Cell(0), Orientation::facing(Port)});
        QCOMPARE(problemsOf(ship, ProblemKind::PowerDeficit).at(0).amount, 4 * 3.36e6 - 12e6);
        add(ship, {"Reactor/LargeBlockSmallGenerator", Cell(-5)});
        QVERIFY(!figures(ship).game->batteries.fullS);
    }

    void hydrogenBurnsInThrustersAndEngines() {
        Ship ship = shipWith({{hydrogen, Fore}, {hydrogen, Aft}, {hydrogen, Up}});
        QCOMPARE(figures(ship).powerDemandW, 0.0);
        QCOMPARE(problemsOf(ship, ProblemKind::NoHydrogen).size(), 1U);
        add(ship, {"OxygenTank/LargeHydrogenTankSmall"});
        QVERIFY(problemsOf(ship, ProblemKind::NoHydrogen).empty());
        QCOMPARE(figures(ship).game->burnTimeS.value(), 1e6 / (2 * 803.3));
        QCOMPARE(figures(ship).game->burnTimesS[indexOf(Fore)].value(), 1e6 / 803.3);

        // An engine takes 100 L/s for each megawatt that is drawn.
        QCOMPARE(figures(shipWith({{"HydrogenEngine/LargeHydrogenEngine", Aft}, {ion, Fore}}))
                     .game->hydrogenBurned,
                 336.0);
    }

    void onlyWhatFliesNeedsThrustAndGyroscopes() {
        const auto kindsOf = [](const Ship& ship) {
            QStringList kinds;
            for (const Problem& problem : checkShip(ship).problems)
                if (problem.kind != ProblemKind::LoosePiece && problem.kind != ProblemKind::PowerDeficit)
                    kinds << QString::fromUtf8(nameOf(problem.kind));
            return kinds;
        };
        QCOMPARE(kindsOf(shipWith({{battery, Aft}})), QStringList());
        QCOMPARE(kindsOf(shipWith({{ion, Fore}, {"MotorSuspension/Suspension1x1", Aft}})),
                 QStringList("no-cockpit"));
        QCOMPARE(kindsOf(shipWith({{ion, Fore}})).count("no-thrust"), 5);
        QVERIFY(kindsOf(shipWith({{ion, Fore}})).contains("no-gyroscope"));

        const Ship flyer = shipWith({{atmospheric, Fore},
                                     {atmospheric, Aft},
                                     {atmospheric, Port},
                                     {atmospheric, Starboard},
                                     {atmospheric, Up},
                                     {"Gyro/LargeBlockGyro", Aft},
                                     {"Cockpit/LargeBlockCockpitSeat", Aft}});
        QCOMPARE(kindsOf(flyer), QStringList());
        QCOMPARE(figures(flyer).game->gyroTorqueNm, 33.6e6);
        QCOMPARE(figures(flyer).game->pcu, 5 * 12 + 50 + 150);
    }

    void armourWeighsWhatItDoesOnItsOwnGrid() {
        Ship ship = gameShipOf(hullIn(Cell(0), Cell(0)));
        addGrid(ship, {0, 5, 0}, hullIn(Cell(0), {1, 0, 0}), 0.2);
        QCOMPARE(figuresOf(ship, ShipSums(ship)).massKg, 540.0);
        const QByteArray bill = billOfMaterials(checkShip(ship), *ship.catalog);
        QCOMPARE(bill, "type,name,shape,count,mass_kg\nhull,Hull,cube,3,540.00\ncomponent:SteelPlate,Steel "
                       "Plate,,27,\ningot:Iron,Iron Ingot,,567,\n");
        change(ship, "hull", [](BlockType& type) { type.massKg = 700; });
        QCOMPARE(figures(ship).massKg, 740.0);
    }

    void aUsersFiguresWin() {
        Ship ship = shipWith({{ion, Fore}});
        change(ship, std::string("se:") + ion, [](BlockType& type) {
            type.thrustN = 1000;
            type.powerDemandW = 5;
            type.massKg = 10;
        });
        QCOMPARE(figures(ship, "earth").drive(Fore).accelerationMS2, 20.0);
        QCOMPARE(figures(ship).powerDemandW, 5.0);
    }

    void costsComponentsAndIngots() {
        const Ship ship = shipWith({{"Thrust/LargeBlockSmallThrustSciFi", Fore}, {"Thrust/Modded", Fore}});
        const QJsonDocument json =
            QJsonDocument::fromJson(reportAsJson(checkShip(ship, {.planet = planetNamed("mars")})));
        QCOMPARE(json["components"].toObject(),
                 QJsonObject({{"SteelPlate", 25}, {"Construction", 60}, {"LargeTube", 8}, {"Thrust", 80}}));
        QCOMPARE(json["ingots_kg"].toObject(),
                 QJsonObject({{"Iron", 3645}, {"Cobalt", 800}, {"Gold", 80}, {"Platinum", 32}}));
        QCOMPARE(json["dlc"].toArray(), QJsonArray({"SparksOfTheFuture"}));
        QCOMPARE(json["pcu"], 12);
        QCOMPARE(json["unknown_blocks"], 1);
        QVERIFY(json["planet"]["lifts_off"].isNull());
        QVERIFY(!reportAsJson(checkShip(shipOf(hullIn(Cell(0), Cell(0))))).contains("pcu"));
    }

    void stockIsUsedFromBlocksDownToIngots() {
        const Ship ship = gameShipOf(hullIn(Cell(0), {3, 0, 0}));
        QCOMPARE(shortOf(ship, "type,count\nhull,1"), QJsonObject({{"hull", 3}}));
        QCOMPARE(shortOf(ship, "component,count\nSteel Plate,60\nsteelplate,39\nReactor,5"),
                 QJsonObject({{"SteelPlate", 1}}));
        QCOMPARE(shortOf(ship, "ingot;kg\nIron Ingot;2099,5\nUranium;3"), QJsonObject({{"Iron", 0.5}}));
        QCOMPARE(shortOf(ship, "type,count\nhull,2\nComponent/SteelPlate,40\nIron,200"),
                 QJsonObject({{"Iron", 10}}));
        QCOMPARE(checked(ship, "type,count\nIron,2100").count(Severity::Error), 0U);
        QCOMPARE(checked(ship, "type,count\nIron,2099").count(Severity::Error), 1U);
        QVERIFY_FAILS_WITH("Line 2", checked(ship, "type,count\nIron,-1"));
        QVERIFY_FAILS_WITH("Line 2", checked(ship, "type,count\nSteelPlate,1.5"));
    }

    void whatCannotBeMadeStaysShort() {
        const Ship ship = shipWith({{"Thrust/LargeBlockPrototechThruster", Fore}});
        QVERIFY(shortOf(ship, "type,count\nIron,1").contains("PrototechFrame"));
        QVERIFY(!shortOf(ship, "type,count\nIron,1").contains("PrototechPanel"));
        // The bill serves as a stock list without its blocks, too.
        QByteArrayList rows = billOfMaterials(checkShip(ship), *ship.catalog).split('\n');
        rows.removeIf([](const QByteArray& row) {
            return row.startsWith("se:") || (row.startsWith("component:") && !row.contains("Frame"));
        });
        QCOMPARE(shortOf(ship, rows.join('\n')), QJsonObject());
    }
};

QTEST_GUILESS_MAIN(GameFiguresTest)

#include "game_figures_test.moc"
