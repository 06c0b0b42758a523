#include "core/formats/mesh/mesh_formats.h"
#include "core/hangar/hangar_paths.h"
#include "core/operations/import_export.h"
#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "editor/features/hangar/hangar.h"
#include "editor/features/hangar/hangar_geometry.h"
#include "tests/support/linux_only.h"
#include "tests/support/paths.h"
#include "tests/support/ships.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <glm/geometric.hpp>

#include <set>

using namespace hw;
using Kind = HangarObject::Kind;

namespace {

Ship boxShip(const glm::ivec3& size, double blockSizeM = 1) {
    Ship ship = test::shipOf();
    Box{Cell(0), size - 1}.forEachCell(
        [&](const Cell& cell) { ship.blocks.set(cell, test::blockOf("hull")); });
    ship.blockSizeM = blockSizeM;
    return ship;
}

/// Written with single quotes: moc cannot read raw strings that hold double ones.
QByteArray jsonOf(QByteArray text) {
    return text.replace('\'', '"');
}

Ship shipWithHangar(const QByteArray& json) {
    Ship ship = boxShip({4, 2, 10});
    ship.attachments[HangarLayout::tag] = std::make_shared<const std::string>(json.toStdString());
    return ship;
}

QJsonObject storedJson(const Ship& ship) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(*ship.attachments.at(HangarLayout::tag)))
        .object();
}

/// `pattern` has %1 for the number of each file.
Ship shipWithFiles(Kind kind, int count, const QString& pattern) {
    HangarLayout layout;
    for (int id = 1; id <= count; ++id)
        layout.objects.push_back({.id = id, .kind = kind, .path = pattern.arg(id)});
    Ship ship = boxShip({4, 2, 10});
    layout.attachTo(ship);
    return ship;
}

struct HangarRig {
    explicit HangarRig(HangarBudget budget = {}) : hangar(document, jobs, document.ship().catalog, budget) {}

    QTemporaryDir folder;
    Document document{boxShip({4, 2, 10})};
    Jobs jobs;
    Hangar hangar;

    QString path(const QString& name) const {
        QString file = QDir(folder.path()).canonicalPath() + "/" + name;
        QFileInfo(file).dir().mkpath(".");
        return file;
    }
    QString write(const QString& name, const Ship& ship) const {
        writeShip(ship, path(name));
        return path(name);
    }
    HangarObject add(const HangarObject& object) {
        hangar.add(object);
        jobs.finishAll();
        return hangar.objects().at(hangar.objects().size() - 1);
    }
    void open(const QString& file) {
        document.reset(readShip(file).ship, {file, file, false});
        jobs.finishAll();
    }
    void openWithFiles(Kind kind, int count, const QString& suffix) {
        open(write("main.ship", shipWithFiles(kind, count, path("") + "%1" + suffix)));
    }
    SceneObject shown(std::size_t index) const { return hangar.scene(false)->at(index); }
    bool showsShip(std::size_t index) const {
        return std::holds_alternative<std::shared_ptr<const Ship>>(shown(index).content);
    }
};

} // namespace

class HangarTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv(meshReaderVariable, test::programPath().toLocal8Bit()); }

    void theFirstStoredFormIsReadAndWrittenAgain() {
        const QByteArray json = jsonOf(
            "{'version':1,'later':[1],'objects':["
            "{'id':7,'kind':'image','name':'<b>\\'é','path':'a/"
            "side.png','position':[1,-2.5,3],'turn':[0,90,0],"
            "'visible':false,'length':40,'opacity':0.25,'tint':'red'},"
            "{'id':2,'kind':'fleet','formation':'ring','copies':3,'spacing':2,'position':[0,0,0],'turn':[0,0,"
            "0],"
            "'visible':true},"
            "{'id':3,'kind':'planet','length':'vast','position':[0,0,0],'turn':[0,0,0],'visible':true}]}");
        Ship ship = shipWithHangar(json);
        const HangarLayout layout = HangarLayout::of(ship);
        QCOMPARE(layout.objects[0], (HangarObject{7,
                                                  Kind::Image,
                                                  "<b>\"é",
                                                  "a/side.png",
                                                  {1, -2.5, 3},
                                                  {0, 90, 0},
                                                  40,
                                                  0.25,
                                                  false,
                                                  {},
                                                  {{"tint", "red"}}}));
        QCOMPARE(layout.objects[1].formation, (Formation{Formation::Pattern::Wedge, 3, 2}));
        QCOMPARE(layout.objects[2].kind, Kind::Unknown);
        QCOMPARE(layout.freeId(), 1);
        layout.attachTo(ship);
        QCOMPARE(storedJson(ship), QJsonDocument::fromJson(json).object());
    }

    void badDataIsRefusedAndKept_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("cause");
        const auto with = [](const QByteArray& objects) -> QByteArray {
            return jsonOf("{'version':1,'objects':[") + objects + "]}";
        };
        QTest::newRow("cut") << jsonOf("{'version':1,'obj") << "damaged";
        QTest::newRow("later") << jsonOf("{'version':2}") << "later release";
        QTest::newRow("no version") << QByteArray("{}") << "version";
        QTest::newRow("no object") << with("3") << "objects";
        QTest::newRow("no path") << with(jsonOf("{'id':1,'kind':'ship'}")) << "path";
        QTest::newRow("far") << with(jsonOf("{'id':1,'kind':'figure','position':[1e99,0,0]}")) << "position";
        QTest::newRow("text") << with(jsonOf("{'id':1,'kind':'figure','visible':'yes'}")) << "visible";
        QTest::newRow("twice") << with(jsonOf("{'id':1,'kind':'figure'},{'id':1,'kind':'figure'}")) << "“id”";
        QTest::newRow("crowd") << with(jsonOf("{'id':1,'kind':'fleet','formation':'line','copies':1e9}"))
                               << "copies";
    }

    void badDataIsRefusedAndKept() {
        QFETCH(QByteArray, json);
        QFETCH(QString, cause);
        HangarRig rig;
        rig.open(rig.write("a.ship", shipWithHangar(json)));
        QVERIFY2(rig.hangar.problem().contains(cause), qPrintable(rig.hangar.problem()));
        QVERIFY_THROWS_EXCEPTION(FileError, rig.hangar.add({.kind = Kind::Figure}));
        const Ship saved = readShip(rig.write("b/a.ship", rig.document.ship())).ship;
        QCOMPARE(*saved.attachments.at(HangarLayout::tag), json.toStdString());
        rig.hangar.removeAll();
        QVERIFY(rig.hangar.problem().isEmpty());
        rig.document.history().undo();
        QVERIFY(rig.hangar.problem().contains(cause));
    }

    void aFullHangarRefusesMore() {
        HangarRig rig;
        for (int i = 0; i < HangarLayout::maxCopies / Formation::maxCopies; ++i)
            rig.add({.kind = Kind::Fleet, .formation = {Formation::Pattern::Block, Formation::maxCopies, 1}});
        QVERIFY_THROWS_EXCEPTION(FileError, rig.hangar.add({.kind = Kind::Figure}));
        QCOMPARE(rig.hangar.objects().size(), 10U);
    }

    void shipsAndFiguresKeepTheirTrueSize() {
        HangarRig rig;
        rig.document.reset(boxShip({4, 2, 10}, 0.5), {});
        const Box ship = rig.hangar.cellsOf(
            rig.add({.kind = Kind::Ship, .path = rig.write("big.ship", boxShip({2, 2, 4}, 2.5))}));
        QCOMPARE(ship.size(), glm::ivec3(10, 10, 20));
        QVERIFY(ship.min.x > 4 && ship.min.y == 0);

        rig.add({.kind = Kind::Figure});
        const SceneObject figure = rig.shown(1);
        double top = 0;
        for (const glm::vec3& corner : std::get<std::shared_ptr<const SceneMesh>>(figure.content)->corners)
            top = std::max(top, figure.placement(corner).y);
        QVERIFY(std::abs(top - 3.6) < 1e-5);
    }

    void referencesAreFittedToTheShip() {
        HangarRig rig;
        // STL has Z up, and must come back upright.
        const HangarObject mesh =
            rig.add({.kind = Kind::Mesh, .path = rig.write("m.stl", boxShip({8, 4, 20}))});
        QCOMPARE(rig.hangar.cellsOf(mesh), rig.document.ship().blocks.bounds());
        QImage drawing(200, 100, QImage::Format_RGB32);
        drawing.fill(Qt::blue);
        QVERIFY(drawing.save(rig.path("side.png")));
        rig.add({.kind = Kind::Image, .path = rig.path("side.png")});
        QCOMPARE(rig.shown(1).placement({0.5, 0.5, 0}), glm::dvec3(-1, 5, 0));
        QCOMPARE(rig.shown(1).placement({-0.5, -0.5, 0}), glm::dvec3(-1, 0, 10));
    }

    void aFileThatCannotBeReadAddsNothing() {
        HangarRig rig;
        QStringList failures;
        connect(&rig.jobs, &Jobs::failed,
                [&](const QString&, const QString& message) { failures << message; });
        const QString notOne = rig.write("blocks.csv", boxShip({1, 1, 1}));
        rig.hangar.add({.kind = Kind::Image, .path = notOne});
        rig.hangar.add({.kind = Kind::Ship, .path = rig.write("empty.ship", test::shipOf())});
        rig.jobs.finishAll();
        QCOMPARE(failures.filter("blocks.csv").size() + failures.filter("empty.ship").size(), 2);
        QVERIFY(!rig.document.isModified());
    }

    void fleetsShareOneShipAndNeverOverlap() {
        for (int pattern = 0; pattern <= static_cast<int>(Formation::Pattern::Block); ++pattern)
            for (const int count : {1, 9, 27, 28, 500}) {
                const auto places = formationPlaces(static_cast<Formation::Pattern>(pattern), count);
                QCOMPARE(places.front(), glm::ivec3(0));
                QCOMPARE(std::ssize(std::set<Cell, CellLess>(places.begin(), places.end())), count);
            }
        HangarRig rig;
        const QString path = rig.write("b.ship", boxShip({2, 2, 2}));
        rig.add({.kind = Kind::Fleet, .formation = {Formation::Pattern::Wedge, 2, 2}});
        rig.add({.kind = Kind::Ship, .path = path});
        const int id =
            rig.add({.kind = Kind::Fleet, .path = path, .formation = {Formation::Pattern::Line, 3, 2}}).id;
        QCOMPARE(rig.hangar.scene(false)->size(), 6U);
        QVERIFY(rig.shown(0).content == SceneContent(OwnShip()));
        QCOMPARE(rig.shown(0).placement.position, glm::dvec3(8, 0, 20));
        QCOMPARE(rig.shown(1).placement.position, glm::dvec3(-8, 0, 20));
        QVERIFY(rig.showsShip(2) && rig.shown(2).content == rig.shown(5).content);
        QVERIFY(rig.shown(4).id != rig.shown(5).id && Hangar::objectIdOf(rig.shown(5).id) == id);
    }

    void quarterTurnsFollowTheShipsAxes() {
        test::Dice dice(5);
        const HangarModel model = HangarModel::figure();
        for (int round = 0; round < 300; ++round) {
            const double step = round % 2 == 0 ? 90 : 15;
            HangarObject object{.turn = glm::dvec3(dice.cellIn({Cell(-4), Cell(4)})) * step};
            const glm::dmat3 before = placementsOf(object, model, 1)[0].basis;
            const AxisMap map = AxisMap::quarterTurns(dice.between(0, 2), dice.between(1, 3));
            object.turn = turnedBy(object.turn, map);
            for (int axis = 0; axis < 3; ++axis)
                QVERIFY(glm::distance(placementsOf(object, model, 1)[0].basis[axis], map(before[axis])) <
                        1e-6);
        }
    }

    void changesAreUndoSteps() {
        HangarRig rig;
        const HangarObject first = rig.add({.kind = Kind::Figure});
        HangarObject object = first;
        rig.hangar.change("same", object);
        for (const double x : {20, 21, 22}) {
            object.position.x = x;
            rig.hangar.change("move", object, "position");
        }
        object.visible = false;
        rig.hangar.change("hide", object);
        QVERIFY(!rig.hangar.scene(true));
        rig.hangar.remove(object.id);
        QVERIFY(rig.document.ship().attachments.empty());
        QCOMPARE(rig.document.history().count(), 4);
        rig.document.history().undo();
        QCOMPARE(rig.hangar.objects().at(0), object);
        rig.document.history().setIndex(1);
        QCOMPARE(rig.hangar.objects().at(0), first);
    }

    void pathsAreRelativeToTheFolderThatALinkLeadsTo() {
        SKIP_UNLESS_LINUX("symbolic links");
        HangarRig rig;
        rig.add({.kind = Kind::Ship, .path = rig.write("refs/:b.ship", boxShip({2, 2, 2}))});
        QVERIFY(QFile::link(QFileInfo(rig.path("deep/er/x")).path(), rig.path("link")));
        const auto pathFrom = [&](const QString& name) {
            return HangarLayout::of(withRelativeHangarPaths(rig.document.ship(), rig.path(name)))
                .objects[0]
                .path;
        };
        QCOMPARE(pathFrom("a.ship"), "refs/:b.ship");
        QCOMPARE(pathFrom("refs/a.ship"), "./:b.ship");
        QCOMPARE(pathFrom("link/a.ship"), "../../refs/:b.ship");
        QVERIFY(QFile::link(rig.write("deep/a.ship", rig.document.ship()), rig.path("shortcut.ship")));
        rig.open(rig.path("shortcut.ship"));
        QVERIFY(rig.showsShip(0));
    }

    void aMissingFileIsAPlaceholderUntilItIsBack() {
        HangarRig rig;
        rig.open(rig.write(
            "a.ship",
            shipWithHangar(jsonOf("{'version':1,'objects':[{'id':1,'kind':'ship','path':'b.ship'}]}"))));
        QVERIFY(rig.hangar.problemOf(rig.hangar.objects().at(0)).contains("b.ship"));
        QVERIFY(!rig.showsShip(0));
        QVERIFY(!rig.document.isModified());
        rig.write("b.ship", boxShip({2, 2, 2}));
        rig.hangar.reload();
        rig.jobs.finishAll();
        QVERIFY(rig.showsShip(0));
        QVERIFY(rig.hangar.problemOf(rig.hangar.objects().at(0)).isEmpty());
    }

    void manyMissingFilesArriveTogether() {
        HangarRig rig;
        const QSignalSpy changes(&rig.hangar, &Hangar::changed);
        rig.openWithFiles(Kind::Ship, 1000, ".ship");
        for (const HangarObject& object : rig.hangar.objects())
            QVERIFY(rig.hangar.problemOf(object).contains("does not exist"));
        QVERIFY(rig.hangar.objects().size() == 1000 && changes.size() < 100);
    }

    void cancellingStopsReadingAllFiles() {
        HangarRig rig;
        rig.document.reset(shipWithFiles(Kind::Ship, 3, rig.path("%1.ship")), {});
        rig.jobs.cancel(rig.jobs.activity()->id);
        rig.jobs.finishAll();
        QCOMPARE(rig.hangar.problemOf(rig.hangar.objects().at(2)), "Reading was cancelled.");
    }

    void imagesShareTheBudgetAndGrowBack() {
        HangarRig rig({1 << 20});
        QImage image(256, 128, QImage::Format_RGB32);
        image.fill(Qt::red);
        for (int id = 1; id <= 8; ++id)
            image.save(rig.path(QString("%1.png").arg(id)));
        const auto sizeOf = [&](int index) {
            return std::get<std::shared_ptr<const QImage>>(rig.shown(index).content)->size();
        };
        rig.openWithFiles(Kind::Image, 1, ".png");
        QCOMPARE(sizeOf(0), image.size());
        const Placement placed = rig.shown(0).placement;
        for (int id = 2; id <= 8; ++id)
            rig.add({.kind = Kind::Image, .path = rig.path(QString("%1.png").arg(id))});
        for (int index = 0; index < 8; ++index)
            QCOMPARE(sizeOf(index), QSize(90, 45));
        QVERIFY(rig.shown(0).placement == placed && rig.hangar.isReduced(rig.hangar.objects().at(0)));

        rig.document.history().setIndex(0);
        rig.jobs.finishAll();
        QVERIFY(sizeOf(0) == image.size() && !rig.hangar.isReduced(rig.hangar.objects().at(0)));
    }

    void shipsPastTheBudgetArePlaceholdersUntilThereIsRoom() {
        const Ship ship = boxShip({2, 2, 2});
        const std::size_t each = HangarBudget::bytesOf({std::make_shared<const Ship>(ship)});
        for (const int fitting : {1, 2}) {
            // One is shown even where it is larger than the budget.
            HangarRig rig({fitting == 1 ? 1 : each * 5 / 2});
            for (const char* name : {"1.ship", "2.ship", "3.ship"})
                rig.write(name, ship);
            rig.openWithFiles(Kind::Ship, 3, ".ship");
            QVERIFY(rig.showsShip(fitting - 1) && !rig.showsShip(fitting));
            QVERIFY(rig.hangar.problemOf(rig.hangar.objects().at(fitting)).contains("memory are taken"));
            rig.hangar.remove(1);
            rig.jobs.finishAll();
            QVERIFY(rig.showsShip(fitting - 1));
        }
    }
};

QTEST_GUILESS_MAIN(HangarTest)
#include "hangar_test.moc"
