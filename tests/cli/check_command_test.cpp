#include "core/report/quantities.h"
#include "tests/cli/command_suite.h"
#include "tests/support/paths.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace hw;
using namespace hw::test;

class CheckCommandTest : public CommandSuite {
    Q_OBJECT

    int check(const QString& words) { return run("check " + words); }

private slots:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", folder_.filePath("data").toUtf8());
        put("tug.csv", "x,y,z,type,shape,forward\n0,0,0,thruster,,aft\n0,1,0,cargo,,\n0,0,-1,hull,slope,aft\n"
                       "0,1,1,hull,,\n");
    }

    void printsTheFiguresAsJson() {
        put("pod.csv", "x,y,z,type,forward\n0,0,0,thruster,aft\n0,1,0,cargo,\n0,2,0,cockpit,\n");
        QCOMPARE(check("pod.csv --json"), 0);
        QCOMPARE(printed("mass_kg").toDouble(), 2000.0);
        QCOMPARE(printed("center_of_mass_m")[1].toDouble(), 1.3);
        QCOMPARE(printed("thrust_n").toObject().size(), 6);
        QCOMPARE(printed("acceleration_m_s2")["fore"].toDouble(), 175.0);
        QCOMPARE(printed("torque_nm")["fore"][0].toDouble(), 280e3);
        QCOMPARE(printed("power_w")["demand"].toDouble(), 3.01e6);
        QCOMPARE(printed("sealed_volume_m3"), 0);
        QCOMPARE(printed("materials").toObject(),
                 QJsonObject({{"thruster", 1}, {"cargo", 1}, {"cockpit", 1}}));
        QStringList kinds;
        for (const QJsonValue problem : printed("problems").toArray())
            kinds << problem["severity"].toString() + ' ' + problem["kind"].toString();
        kinds.removeDuplicates();
        QCOMPARE(kinds, QStringList({"warning power-deficit", "warning no-thrust",
                                     "warning off-center-thrust", "warning unsealed-cockpit"}));
        QCOMPARE(check("pod.csv --json --loaded"), 0);
        QCOMPARE(printed("mass_kg").toDouble(), 4000.0);
    }

    void anErrorInTheDesignGivesStatusThree() {
        put("split.csv", "x,y,z\n0,0,0\n1,0,0\n5,6,7\n");
        QCOMPARE(check("split.csv"), 3);
        QVERIFY(
            output_.contains("error: The block at (5, 6, 7) is not attached to the ship. [loose-piece]\n"));
        QVERIFY(output_.contains("Mass: 1.5 t empty"));
        QCOMPARE(check("split.csv --json"), 3);
        QCOMPARE(printed("problems")[0]["cell"].toArray(), QJsonArray({5, 6, 7}));
        QCOMPARE(check("absent.csv"), 1);
    }

    void saysWhatIsShort() {
        put("stock.csv", "Yard 4\n\nQty;Type\n1;Hull\n1;thruster\n7;unobtainium\n");
        QCOMPARE(check("tug.csv --json --stock stock.csv"), 3);
        QCOMPARE(printed("stock")["short"].toObject(), QJsonObject({{"hull", 1}, {"cargo", 1}}));
        QVERIFY(errors_.contains("Line 6: \"unobtainium\""));

        put("stock.csv", "type,count\nhull,-2\n");
        QCOMPARE(check("tug.csv --stock stock.csv"), 1);
        QVERIFY(errors_.contains("stock.csv") && errors_.contains("Line 2"));
        QVERIFY(output_.isEmpty());
    }

    void theBillOfMaterialsServesAsAStockList() {
        put("game.json", R"json({"types": [{"id": "cargo", "name": "=SUM(A1,B1)", "mass_kg": 7.5}]})json");
        QCOMPARE(check("tug.csv --catalog game.json --materials bill.csv"), 0);
        QCOMPARE(
            contentsOf(folder_.filePath("bill.csv")),
            "type,name,shape,count,mass_kg\ncargo,\"'=SUM(A1,B1)\",cube,1,7.50\nhull,Hull,cube,1,500.00\n"
            "hull,Hull,slope,1,250.00\nthruster,Thruster,cube,1,1000.00\n");
        QCOMPARE(check("tug.csv --json --stock bill.csv"), 0);
        QCOMPARE(printed("stock")["can_build"], true);
        QCOMPARE(check("tug.csv --materials tug.csv"), 2);
    }

    void anyTypeIdComesBackFromTheBill() {
        put("odd.json", QByteArray("{'types': [{'id': '# x', 'mass_kg': 1}, {'id': 'a,b', 'mass_kg': 1}, "
                                   "{'id': '=1', 'mass_kg': 1}]}")
                            .replace('\'', '"'));
        put("odd.csv", "x,y,z,type\n0,0,0,# x\n1,0,0,\"a,b\"\n2,0,0,=1\n");
        QCOMPARE(check("odd.csv --catalog odd.json --materials bill.csv"), 0);
        QCOMPARE(check("odd.csv --catalog odd.json --json --stock bill.csv"), 0);
        QCOMPARE(printed("stock")["can_build"], true);
    }

    void saysWhatItCannotJudge() {
        put("game.json", R"({"types": [{"id": "cargo", "figures_known": false}]})");
        QCOMPARE(check("tug.csv --json --catalog game.json"), 0);
        QCOMPARE(printed("not_judged")[0]["check"], "power");
        QCOMPARE(printed("not_judged")[1]["check"], "air");
        QVERIFY(!output_.contains("power-deficit"));
    }

    void aShipOfTheGameIsJudgedOnAPlanet() {
        put("lifter.csv",
            "x,y,z,type,forward\n0,0,0,se:Thrust/LargeBlockSmallHydrogenThrust,down\n0,1,0,hull,\n");
        QCOMPARE(check("lifter.csv --json --planet Earth"), 0);
        QCOMPARE(printed("planet")["lifts_off"], true);
        QCOMPARE(printed("planet")["max_cargo_kg"].toDouble(), 1'080'000 / 9.81 - 1920);
        QCOMPARE(check("lifter.csv --planet moon --materials bill.csv"), 0);
        QVERIFY2(output_.contains("Lift: Lifts off, with up to 438 t of cargo.\n"), output_);
        QVERIFY(file("bill.csv").contains("\ncomponent:SteelPlate,Steel Plate,,50,\n"));

        put("fan.csv", "x,y,z,type,forward\n0,0,0,se:Thrust/LargeBlockSmallAtmosphericThrust,down\n");
        QCOMPARE(check("fan.csv --json"), 0);
        QCOMPARE(printed("thrust_n")["up"].toDouble(), 648e3);
        QCOMPARE(printed("thrust_by_kind_n")["atmospheric"]["up"], 0);
        QCOMPARE(check("fan.csv --json --planet moon"), 0);
        QCOMPARE(printed("thrust_n")["up"], 0);

        put("stock.csv", "Item,Amount\nIron,3000\nNickel,200\n");
        QCOMPARE(check("lifter.csv --stock stock.csv"), 3);
        QVERIFY2(output_.contains("error: Cobalt Ingot: 120 kg short"), output_);
        QCOMPARE(check("lifter.csv --planet venus"), 2);
        QCOMPARE(check("tug.csv --planet earth"), 2);
        QVERIFY(errors_.contains("blueprint"));
    }

    void eachSampleExportsAsOnePieceForEachBody() {
        for (const QString name : {"fighter", "freighter", "capital-ship"}) {
            QFile::copy(sourcePath("resources/data/samples/" + name + ".ship"),
                        folder_.filePath(name + ".ship"));
            QCOMPARE(run("convert " + name + ".ship bp.sbc"), 0);
            QCOMPARE(check("bp.sbc --json"), 0);
            QCOMPARE(printed("dlc").toArray().size(), 0);
            QCOMPARE(printed("unknown_blocks"), 0);
            QCOMPARE(run("info bp.sbc --json"), 0);
            const QJsonArray bodies = printed("bodies").toArray();
            QVERIFY(bodies.size() > 10);
            for (const QJsonValue body : bodies)
                QVERIFY2(body["main"].toBool() || body["joint"].isObject(),
                         qPrintable(body["name"].toString()));
        }
    }

    void figuresTakeTheNearestPrefix() {
        QCOMPARE(forceText(999.4), "999 N");
        QCOMPARE(forceText(999'600), "1 MN");
        QCOMPARE(powerText(-3.21e6), "-3.21 MW");
        QCOMPARE(massText(3.3e6), "3.3 kt");
        QCOMPARE(lengthText(0.0085), "8.5 mm");
        QCOMPARE(volumeText(12345.6), "12346 m³");
        QCOMPARE(positionText({-0.001, 1.0 / 3, 30000.5}), "0, 0.33, 30000.5 m");
    }
};

QTEST_GUILESS_MAIN(CheckCommandTest)
#include "check_command_test.moc"
