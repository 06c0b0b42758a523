#include "core/formats/body_list.h"
#include "core/formats/mesh/mesh_formats.h"
#include "core/formats/mesh/mesh_import.h"
#include "core/model/bodies/layers.h"
#include "core/model/bodies/posed.h"
#include "core/operations/body_operations.h"
#include "core/operations/import_export.h"
#include "core/storage/codec/ship_codec.h"
#include "core/storage/journal.h"
#include "tests/core/file_checks.h"
#include "tests/core/formats/vox_parts.h"
#include "tests/support/bodies.h"
#include "tests/support/paths.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace hw;
using namespace hw::test;

class BodyFilesTest : public QObject {
    Q_OBJECT

    static QByteArray listOf(const Ship& ship) {
        return QJsonDocument(QJsonObject{{"bodies", bodiesAsJson(ship)}}).toJson();
    }

    Ship withList(const Ship& ship, const QByteArray& entries) {
        warnings_.clear();
        return withBodyList(ship, "{\"bodies\": [" + entries + "]}", warnings_);
    }

    static QStringList namesIn(const Ship& ship) {
        QStringList names;
        for (const Body& body : ship.bodies().all())
            names << QString::fromStdString(body.name);
        return names;
    }

    /// Of a mesh file, as another program's reader places its triangles.
    static std::pair<Bounds, double> boundsAndVolumeOf(const QString& path) {
        const LoadedMesh loaded = loadMesh(path);
        Bounds bounds;
        double volume = 0;
        for (const Triangle& triangle : loaded.mesh.triangles) {
            volume += glm::dot(triangle[0], glm::cross(triangle[1], triangle[2])) / 6;
            for (const glm::vec3& corner : triangle)
                bounds.add(turnOf(loaded, {})(glm::dvec3(corner)));
        }
        return {bounds, volume};
    }

    QTemporaryDir folder_;
    QStringList warnings_;

private slots:
    void initTestCase() { qputenv(meshReaderVariable, programPath().toUtf8()); }

    void onlyBodiesNeedFormatThree() {
        QCOMPARE(encodeShip(shipWithBodies()).at(8), 3);
        Ship plain = shipWithBodies();
        plain.setBodies(BodyTree::plain());
        QCOMPARE(encodeShip(plain).at(8), 1);
    }

    void theGoldenJournalOfFormatThreeReplays() {
        Ship last = shipWithBodies();
        last.setBlocks(last.bodies().named("Keel")->id, filledBox({Cell(15), Cell(16)}, Block(1, 0x123456)));
        removeBranches(last, {last.bodies().named("Turret")->id});
        const QByteArray journal = contentsOf(sourcePath("tests/core/formats/golden/v3/bodies.journal"));
        QVERIFY(isSameShip(replayJournal(journal, builtInCatalog()).value().ship, last));
    }

    void changesReplayThroughRandomRestructuring() {
        Dice dice(7);
        Ship ship = shipWithBodies();
        Ship replayed = decodeShip(encodeShip(ship), builtInCatalog());
        for (int step = 0; step < 120; ++step) {
            const Ship before = ship;
            // Several changes may fall between two records.
            for (int count = dice.between(1, 3); count > 0; --count) {
                const auto anyBody = [&] {
                    return ship.bodies()
                        .all()[dice.between(0, static_cast<int>(ship.bodies().size()) - 1)]
                        .id;
                };
                const BodyId id = anyBody();
                const BodyId other = anyBody();
                const int choice = id == mainBody ? dice.between(0, 1) : dice.between(1, 5);
                if (choice == 0)
                    ship = newBody(ship, other, "New").ship;
                else if (choice == 1)
                    ship.setBlocks(id, overlaid(ship.blocksOf(id),
                                                filledBox(dice.boxIn({Cell(14), Cell(17)}), Block(1, step))));
                else if (choice == 2 && ship.bodies().size() < 20)
                    addBranch(ship, Ship(ship), id, other, dice.chance(0.5) ? Link::None : Link::ToOriginals);
                else if (choice == 3)
                    removeBranches(ship, {id});
                else if (choice == 4 && !ship.bodies().isInBranch(other, id))
                    ship = isolateBody(reparentBody(ship, id, other, {}).ship, other).ship;
                else
                    unlinkBody(ship, id);
            }
            replayed = withChange(replayed, encodeChange(before, ship));
            QVERIFY2(encodeShip(replayed) == encodeShip(ship), qPrintable(QString::number(step)));
        }
    }

    void anEditOfOneBodyIsASmallRecord() {
        Ship ship = shipOf();
        std::vector<Body> bodies(1);
        for (BodyId id = 1; id < 1000; ++id)
            bodies.push_back({.id = id, .name = std::to_string(id), .position = {id, 0, 0}});
        ship.setBodies(bodies);
        Ship edited = ship;
        edited.setBlocks(500, hullIn(Cell(0), Cell(0)));
        QVERIFY(encodeChange(ship, edited).size() <
                encodeChange(shipOf(), shipOf(hullIn(Cell(0), Cell(0)))).size() + 64);
    }

    void aBlockListAndABodyListHoldTheWholeShip() {
        Ship ship = shipWithBodies();
        // A block list holds no mirror planes.
        Body keel = *ship.bodies().named("Keel");
        keel.symmetry = {};
        ship.setBody(keel);
        const QString path = folder_.filePath("ship.csv");
        QVERIFY(writeShip(ship, path).join(' ').contains("--bodies"));
        QVERIFY(contentsOf(path).startsWith("x,y,z,type,shape,forward,up,color,body\n"));
        QVERIFY(contentsOf(path).contains(",'=Door\n"));
        const Ship listed = readShip(path, {ship.catalog}).ship;
        QCOMPARE(listed.totals().blocks, ship.totals().blocks - 25);
        const Ship whole = withBodyList(listed, listOf(ship), warnings_);
        QCOMPARE(warnings_, QStringList());
        QVERIFY(encodeShip(whole) == encodeShip(ship));
    }

    void whatABodyListLeavesOutHasItsDefault() {
        Ship blocks = shipOf();
        blocks.blockSizeM = 2;
        for (const char* name : {"Turret", "Barrel", "Fin"})
            addBody(blocks, {.name = name}, hullIn(Cell(0), Cell(1)));
        const Ship ship = withList(
            blocks,
            R"({"name": "Barrel", "parent": "Turret", "joint": {"kind": "Slider", "axis": "fore", "min": 1, "max": 3}},
            {"name": " Turret", "block_size_m": "0,5", "postion_m": [1, 2, 3]}, {"name": "Two", "copy_of": "One", "mirror": "y"},
            {"name": "One", "copy_of": "Turret", "mirror": "x"}, {"name": "Turet", "sockets": [{"name": "A\u00a0b\u0000"}]})");
        QCOMPARE(namesIn(ship), QStringList({"Ship", "Turret", "Barrel", "Two", "One", "Turet", "Fin"}));
        const BodyTree& bodies = ship.bodies();
        QCOMPARE(bodies.named("Barrel")->scale, 0.25);
        QVERIFY(
            (bodies.named("Barrel")->joint == Joint{Joint::Kind::Slider, Direction::Fore, 0.5, 1.5, 0.5}));
        QVERIFY(boundsOf(ship, bodies.named("Two")->id).low == glm::dvec3(-0.5, -0.5, 0));
        QVERIFY(bodies.isLayer(bodies.named("Fin")->id));
        QCOMPARE(bodies.named("Turet")->sockets.at(0).name, "A b");
        QCOMPARE(warnings_.size(), 2);
        QVERIFY(warnings_[0].contains("postion_m") && warnings_[1].contains("Turet"));
    }

    void aFaultyBodyListIsRefused_data() {
        QTest::addColumn<QByteArray>("entries");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* entries, const char* words) {
            QTest::newRow(words) << QByteArray(entries) << words;
        };
        row(R"({"name": "a", "parent": "b"}, {"name": "b", "parent": "a"})", "form a cycle");
        row(R"({"name": "b", "copy_of": "b"})", "cycle of linked copies");
        row(R"({"name": "a"}, {"name": "a"})", "is repeated");
        row(R"({"name": "a", "parent": "x"})", "no body called \"x\"");
        row(R"({"name": "a", "turn": [0, "NaN", 0]})", "Key \"turn\"");
        row(R"({"name": "a", "position_m": [0, null, 0]})", "must be a number");
        row(R"({"name": "a", "pivot": [0, 1e300, 0]})", "within 1000000");
        row(R"({"name": "a", "block_size_m": -1})", "above zero");
        row(R"({"name": "a", "joint": {"kind": "hinge", "axis": "up", "max": 10, "value": 20}})",
            "from its min to its max");
        row(R"({"name": "a", "joint": {"kind": "ball"}})", "\"hinge\" or \"slider\"");
        row(R"({"name": "a", "copy_of": "Ship"})", "blocks of its own");
        row(R"({"name": "b", "copy_of": "a", "block_size_m": 3})", "block size of its original");
        row(R"({"name": "a", "mirror": "x"})", "needs \"copy_of\"");
        row(R"({"name": "Hull", "main": true, "position_m": [1, 0, 0]})", "The main body");
        row(R"({"parent": "a"})", "needs a \"name\"");
    }

    void aFaultyBodyListIsRefused() {
        QFETCH(const QByteArray, entries);
        QFETCH(const QString, words);
        Ship ship = shipOf();
        addBody(ship, {.name = "a"}, hullIn(Cell(0), Cell(0)));
        QVERIFY_FAILS_WITH(words, withList(ship, entries));
    }

    void everyMeshFormatHasTheBodiesAsPosed() {
        Ship ship = shipWithBodies();
        // A copy with a pivot of its own, and a child below a mirrored one.
        const BodyId copy = addBody(ship, {.name = "Aloft",
                                           .position = {0, 9, 0},
                                           .turn = {20, 30, 40},
                                           .copyOf = ship.bodies().named("Turret")->id,
                                           .mirror = 4});
        addBody(ship,
                {.name = "Flag", .parent = ship.bodies().named("Port turret")->id, .position = {-9, 0, 0}},
                filledBox(Box::of(Cell(0)), Block(1, 9)));
        Bounds expected;
        ship.blocksOf(copy).forEach(Box::world(), [&](const Cell& cell, Block block) {
            for (const SolidFace& face : block.solid().faces)
                for (const glm::ivec3& corner : face.corners)
                    expected.add(ship.bodies().node(copy).placement(
                        glm::dvec3(cell) + glm::dvec3(corner) / double{latticeSteps}));
        });
        expected = expected.united({{-12, -1, -6}, {6, 1, 6}});
        const double cells = 144 + 12 + 4 + 1 + (3 * 24.5 + 5) / 64;
        for (const QString extension : {"glb", "gltf", "dae", "obj", "ply", "stl", "3mf"}) {
            const QString path = folder_.filePath("posed." + extension);
            QCOMPARE(writeShip(ship, path).join(' ').contains("holds no joints"),
                     !extension.startsWith("gl"));
            const double unit = extension == "stl" || extension == "3mf" ? 1 : 2;
            const auto [bounds, volume] = boundsAndVolumeOf(path);
            QVERIFY2(glm::distance(bounds.low, expected.low * unit) +
                             glm::distance(bounds.high, expected.high * unit) <
                         1e-3,
                     qPrintable(extension));
            // Assimp's reader of Collada leaves the faces of a mirrored node as they are wound.
            QVERIFY2(std::abs(volume / (unit * unit * unit) - cells) < (extension == "dae" ? 2 : 1e-2),
                     qPrintable(extension + QString::number(volume)));
        }
    }

    void gltfHasANodeForEachBodyAtItsPivot() {
        const QString path = folder_.filePath("nodes.gltf");
        writeShip(shipWithBodies(), path);
        const QJsonDocument json = QJsonDocument::fromJson(contentsOf(path));
        std::map<QString, QJsonObject> nodes;
        for (const auto& node : json["nodes"].toArray())
            nodes[node.toObject()["name"].toString()] = node.toObject();
        QCOMPARE(nodes.size(), 7U);
        QCOMPARE(json["meshes"].toArray().size(), 5);
        QCOMPARE(nodes["Turret"]["translation"].toArray(), QJsonArray({7, 2, 4.75}));
        QCOMPARE(nodes["Port turret"]["mesh"], nodes["Turret"]["mesh"]);
        QCOMPARE(nodes["Port turret"]["scale"].toArray(), QJsonArray({-1, 1, 1}));
        QCOMPARE(nodes["Muzzle"]["translation"].toArray(), QJsonArray({0.25, 0.25, -2.5}));
        QCOMPARE(nodes["Rohr <1> & \"ü\""]["children"].toArray().size(), 1);
    }

    void aPrintHasNoWallsBetweenLayers() {
        Ship ship = shipOf(hullIn(Cell(0), Cell(2)));
        addBody(ship, {.name = "More", .position = {3, 0, 0}}, hullIn(Cell(0), Cell(2)));
        writeShip(ship, folder_.filePath("layers.stl"));
        QCOMPARE(loadMesh(folder_.filePath("layers.stl")).mesh.triangles.size(), 12U);
    }

    void formatsOfOneGridTakeTheLayersAndNameTheRest() {
        const Ship ship = shipWithBodies();
        const QString path = folder_.filePath("grid.vox");
        const QString told = writeShip(ship, path).join(' ');
        QVERIFY2(told.contains("one grid: “Keel”") && told.contains("left out: “Turret”"), qPrintable(told));
        QCOMPARE(readShip(path).ship.blocks.cellCount(), mainGrid(ship).blocks.cellCount());
    }

    void aBlueprintHoldsEachRigidGrid() {
        const Ship ship = shipWithBodies();
        writeShip(ship, folder_.filePath("grids.sbc"));
        QCOMPARE(std::ssize(readShip(folder_.filePath("grids.sbc")).ship.bodies().all()),
                 std::ranges::count_if(rigidGrids(ship),
                                       [](const RigidGrid& each) { return !each.grid.blocks.empty(); }));
    }

    void theObjectsOfAMeshBecomeBodies() {
        Ship ship = shipOf(hullIn({-8, 2, -2}, {7, 2, 1}));
        // Off the lattice, so that the file has the wing whole within it.
        addBody(ship, {.name = "Nacelle\t<&>", .position = {4, 0, 0}, .joint = Joint()},
                hullIn({0, 0, -4}, {2, 4, 3}, 0xFF0000));
        for (const char* name : {"objects.glb", "objects.dae", "objects.obj"}) {
            writeShip(ship, folder_.filePath(name));
            for (const std::optional<ShapeSet> fit :
                 {std::optional<ShapeSet>(), std::optional(ShapeSet::All)}) {
                const auto read = [&](bool keep) {
                    return readShip(folder_.filePath(name),
                                    {{},
                                     FormatOptions(
                                         MeshImportOptions{.length = 16, .fit = fit, .keepObjects = keep})})
                        .ship;
                };
                const Ship kept = read(true);
                QVERIFY(mainGrid(kept).blocks == read(false).blocks);
                const Body& nacelle = kept.bodies().all().back();
                QVERIFY2(nacelle.name.starts_with("Nacelle") && nacelle.name.ends_with("<&>"),
                         nacelle.name.c_str());
                QCOMPARE(kept.blocksOf(nacelle.id).cellCount(), 120U);
                QCOMPARE(kept.totals().cells, 120U + 64);
            }
        }
    }

    void theObjectsOfAVoxSceneBecomeBodies() {
        using namespace voxparts;
        const QByteArray scene = file(
            {model({2, 1, 1}, {0, 0, 0, 1, 1, 0, 0, 2}), transform(0, 1, {}), group(1, {2, 4, 5}),
             transform(2, 3, {{"_t", "1 0 0"}}, {{"_name", "Wing"}}), shape(3, 0),
             transform(4, 3, {{"_t", "2 0 0"}}, {{"_name", "Wing"}}), transform(5, 3, {{"_t", "9 0 0"}})},
            200);
        const Ship kept = fromVox(scene, {true}).ship;
        QCOMPARE(namesIn(kept), QStringList({"Ship", "Wing", "Wing 2"}));
        QCOMPARE(kept.blocks.cellCount(), 2U);
        QCOMPARE(kept.totals().cells, 6U);
        QVERIFY(mainGrid(kept).blocks == fromVox(scene).ship.blocks);
    }
};

QTEST_GUILESS_MAIN(BodyFilesTest)
#include "body_files_test.moc"
