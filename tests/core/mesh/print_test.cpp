#include "core/formats/mesh/mesh_export.h"
#include "core/formats/mesh/mesh_formats.h"
#include "core/formats/mesh/write/mesh_writers.h"
#include "core/formats/mesh/zip_archive.h"
#include "core/mesh/print/solid_run.h"
#include "core/model/bounds.h"
#include "core/operations/import_export.h"
#include "core/storage/input_file.h"
#include "tests/core/mesh/surface_checks.h"
#include "tests/core/mesh/zip_entries.h"
#include "tests/support/bodies.h"
#include "tests/support/paths.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

#include <glm/geometric.hpp>

#include <set>

using namespace hw;
using namespace hw::test;

namespace {

struct PrintedObject {
    QString name;
    Bounds bounds;
    std::vector<glm::dvec3> vertices;
    double volume = 0;
};

/// What a slicer takes from a 3MF file.
struct PrintFile {
    explicit PrintFile(const QString& path) {
        const QByteArray archive = readFile(path, 100 * mebibyte);
        const ZipReader zip(archive);
        QXmlStreamReader xml(zip.content(zip.names().indexOf("3D/3dmodel.model")).value());
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement)
                add(xml.qualifiedName(), xml.attributes());
        if (xml.hasError())
            throw std::runtime_error(xml.errorString().toStdString());
    }

    void add(QStringView element, const QXmlStreamAttributes& values) {
        const auto number = [&](const char* name) { return values.value(name).toDouble(); };
        if (element == u"m:color") {
            colors.push_back(values.value("color").mid(1, 6).toUInt(nullptr, 16));
        } else if (element == u"object") {
            objects.emplace_back().name = values.value("name").toString();
        } else if (element == u"item") {
            ++itemCount;
        } else if (element == u"vertex") {
            objects.back().bounds.add(
                objects.back().vertices.emplace_back(number("x"), number("y"), number("z")));
        } else if (element == u"triangle") {
            const auto corner = [&](const char* name) {
                return objects.back().vertices.at(values.value(name).toInt());
            };
            objects.back().volume += glm::dot(corner("v1"), glm::cross(corner("v2"), corner("v3"))) / 6;
            paints.emplace(values.value("p1").toInt(), values.value("slic3rpe:mmu_segmentation").toString(),
                           values.value("paint_color").toString());
        }
    }

    std::vector<Color> colors;
    std::vector<PrintedObject> objects;
    std::size_t itemCount = 0;
    std::set<std::tuple<int, QString, QString>> paints;
};

/// The filament, from 1, as slicers decode it. Zero for a triangle that is cut or unpainted.
int filamentPaintedBy(const QString& code) {
    const int bits = code.toInt(nullptr, 16);
    return (bits & 3) != 0 ? 0 : (bits >> 2 & 3) + (bits >> 4);
}

Block shaped(const char* shape, Orientation orientation = {}) {
    return blockOf("hull", shapeNamed(shape).value(), orientation);
}

/// For a ship whose longest side is `cells`.
WallAdvice wallsOf(const Ship& ship, int cells, double mmPerCell, bool apart = false) {
    return summarizeExport(ship, "3mf", {.printSizeMm = cells * mmPerCell, .separateBodies = apart}).walls;
}

} // namespace

class PrintTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("ship.3mf");

    PrintFile printed(const Ship& ship, const MeshExportOptions& options) const {
        writeShip(ship, path_, FormatOptions(options));
        return PrintFile(path_);
    }

private slots:
    void initTestCase() { qputenv(meshReaderVariable, programPath().toUtf8()); }

    void archivesAreReadBack() {
        Dice dice(1);
        QByteArray noise;
        for (int i = 0; i < 200'000; ++i)
            noise += static_cast<char>(dice.between(0, 255));
        const std::vector<ZipEntry> entries{{"a", "short"}, {"ü/noise", noise}, {"empty", ""}};
        for (const std::uint64_t wideFrom : {0U, 1000U, 0xFFFFFFFFU}) {
            QByteArray archive;
            ZipWriter writer([&](QByteArrayView bytes) { archive.append(bytes); }, wideFrom);
            for (const ZipEntry& entry : entries) {
                writer.beginEntry(entry.name);
                for (qsizetype first = 0; first < entry.content.size(); first += 70'001)
                    writer.write(entry.content.mid(first, 70'001));
            }
            QVERIFY2(archive.size() > noise.size(), "It holds bytes back.");
            writer.finish();
            QCOMPARE(archive.right(100).contains("PK\6\6"), wideFrom <= 1000);
            const ZipReader reader(archive);
            QCOMPARE(reader.names(), QStringList({"a", "ü/noise", "empty"}));
            for (int i = 0; i < 3; ++i)
                QVERIFY(reader.content(i) == entries[i].content);
        }
    }

    void everySlicerIsToldTheSameFilament() {
        Octree blocks;
        for (int i = 0; i < 200; ++i)
            blocks.set({i % 20, 0, i / 20}, blockOf("hull").withColor(i * 81'919));
        for (const int count : {1, 3, 16}) {
            const MeshExportOptions options{.filaments = count};
            const PrintFile file = printed(shipOf(blocks), options);
            QCOMPARE(std::ssize(file.colors), count);
            QCOMPARE(file.colors, summarizeExport(shipOf(blocks), "3mf", options).filaments);
            QVERIFY(std::ranges::all_of(file.colors, [](Color color) { return color % 81'919 == 0; }));
            QCOMPARE(std::ssize(file.paints), count);
            for (const auto& [place, prusa, orca] : file.paints) {
                QCOMPARE(filamentPaintedBy(prusa), place + 1);
                QCOMPARE(orca, prusa);
            }
        }
    }

    void filamentsGoByArea() {
        // The red body has more triangles and more cells, but they are small.
        Ship ship = shipOf(hullIn({0, 0, 0}, {5, 5, 5}, 0x0000FF));
        Body fine;
        fine.name = "Fine";
        fine.scale = 0.1;
        Octree red = hullIn({0, 0, 0}, {9, 9, 9}, 0xFF0000);
        red.erase({0, 0, 0});
        addBody(ship, fine, red);
        QCOMPARE(summarizeExport(ship, "3mf", {.filaments = 4}).filaments,
                 std::vector<Color>({0x0000FF, 0xFF0000}));
        QCOMPARE(summarizeExport(ship, "3mf", {.filaments = 1}).filaments, std::vector<Color>{0x0000FF});
        QVERIFY(summarizeExport(ship, "stl", {.filaments = 4}).filaments.empty());
    }

    void aSmallMarkingKeepsItsFilament() {
        for (const int spread : {0, 8}) {
            Dice dice(2);
            Octree blocks;
            for (int i = 0; i < 900; ++i) {
                const int grey = 0x303030 + i % 6 * 0x181818;
                blocks.set({i % 30, 0, i / 30},
                           blockOf("hull").withColor(grey + dice.between(0, spread) * 0x100 +
                                                     dice.between(0, spread)));
            }
            for (int x = 0; x < 4; ++x)
                blocks.set({x, 0, 9}, blockOf("hull").withColor(0xC01010));
            const std::vector<Color> colors =
                summarizeExport(shipOf(blocks), "3mf", {.filaments = 4}).filaments;
            QCOMPARE(colors.back(), 0xC01010);
        }
    }

    void aPaintedFileComesBackWithoutWarnings() {
        Octree blocks = hullIn({0, 0, 0}, {7, 0, 0}, 0x2040C0);
        blocks.set({2, 0, 0}, blockOf("hull").withColor(0xC01010));
        blocks.set({5, 0, 0}, blockOf("hull").withColor(0x10C010));
        printed(shipOf(blocks), {.filaments = 3});
        const ReadResult read = readShip(path_, {nullptr, FormatOptions(MeshImportOptions{.length = 8})});
        QCOMPARE(read.warnings, QStringList());
        const auto colorsOf = [](const Octree& tree) {
            std::vector<Color> colors;
            for (const auto& [cell, block] : toMap(tree))
                colors.push_back(block.color());
            return colors;
        };
        QCOMPARE(colorsOf(read.ship.blocks), colorsOf(blocks));
    }

    void separateBodiesLieApartOnTheBed() {
        Ship ship = shipWithBodies();
        Body door;
        door.name = "<\"Tür\" & 'lid'>";
        door.turn = {20, 30, 40};
        addBody(ship, door, hullIn({0, 0, 0}, {5, 7, 0}));
        const PrintFile whole = printed(ship, {});
        const PrintFile file = printed(ship, {.separateBodies = true});
        QCOMPARE(whole.objects.size(), 1);
        QVERIFY(file.objects.size() > 3);
        QCOMPARE(file.itemCount, file.objects.size());
        double volume = 0;
        for (const PrintedObject& object : file.objects) {
            volume += object.volume;
            QVERIFY(object.volume > 0);
            QCOMPARE(object.bounds.low.z, 0);
            for (const PrintedObject& other : file.objects)
                QVERIFY(&other == &object || !other.bounds.intersects(object.bounds));
        }
        QVERIFY(std::abs(volume / whole.objects[0].volume - 1) < 1e-4);
        QCOMPARE(file.objects.back().name, QString::fromStdString(door.name));
        QCOMPARE(file.objects.back().bounds.high.z, 1);
    }

    void aRunEndsWhereTheBlocksDo() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            OctreeReader blocks(mixOf(seed, allShapes(), {{0, 0, 0}, {4, 4, 4}}));
            Dice dice(seed);
            const auto within = [&](double low, double high) {
                return glm::dvec3{dice.real(low, high), dice.real(low, high), dice.real(low, high)};
            };
            for (int i = 0; i < 200; ++i) {
                const Ray ray{within(0, 5), glm::normalize(within(-1, 1))};
                const double length = solidRunOf(blocks, ray, 100).length;
                QVERIFY(!isInsideBlock(blocks, ray.at(length + 1e-6)));
                for (int step = 0; step < 50 && length > 0; ++step)
                    QVERIFY(isInsideBlock(blocks, ray.at(length * (step + 0.5) / 50)));
            }
        }
    }

    void aPanelIsThinUntilTheAdvisedSize() {
        Octree blocks = hullIn({0, 0, 0}, {9, 0, 0});
        blocks.set({4, 1, 0}, shaped("panel-center"));
        blocks.set({4, 0, 1}, shaped("panel-center"));
        const Ship ship = shipOf(blocks);
        const WallAdvice walls = wallsOf(ship, 10, 1);
        QVERIFY(std::abs(walls.thinnestMm - 1.0 / 12) < 1e-9);
        QVERIFY(walls.thinShare > 0.07 && walls.thinShare < 0.1);
        QCOMPARE(walls.printSizeMm, 48);
        for (const QString extension : {"stl", "3mf"}) {
            const auto warnsAt = [&](double size, double nozzle) {
                const MeshExportOptions options{.printSizeMm = size, .nozzleMm = nozzle};
                const QString path = folder_.filePath("panel." + extension);
                return writeShip(ship, path, FormatOptions(options)).filter("48 mm").size() +
                       summarizeExport(ship, extension, options).printWarnings().filter("nozzle").size();
            };
            QCOMPARE(warnsAt(47, 0.4), 2);
            QCOMPARE(warnsAt(48, 0.4), 0);
            QCOMPARE(warnsAt(47, 0.25), 0);
        }
    }

    void aWallOfSmallCubesIsThin() {
        Octree blocks = hollowBox({{0, 0, 0}, {19, 19, 19}});
        hollowBox({{1, 1, 1}, {18, 18, 18}}).forEach(Box::world(), [&](const Cell& cell, Block block) {
            blocks.set(cell, block);
        });
        const WallAdvice walls = wallsOf(shipOf(blocks), 20, 0.1);
        QVERIFY(std::abs(walls.thinnestMm - 0.2) < 1e-9);
        // Near the box's edges, the wall that is met end on is deep.
        QVERIFY(std::abs(walls.thinShare - 2.0 * 16 * 16 / (20 * 20 + 16 * 16)) < 0.05);
        QCOMPARE(wallsOf(shipOf(blocks), 20, 0.2).thinShare, 0);
    }

    void knifeEdgesAreNoWalls() {
        // A prism with two free edges of 45 degrees.
        Octree wedge;
        for (const Pose pose : posesOf(Shape::Slope))
            if (const Solid& solid = solidOf(pose); solid.contains({0.1, 0.8, 0.1}) &&
                                                    solid.contains({0.8, 0.1, 0.9}) &&
                                                    !solid.contains({0.9, 0.9, 0.5}))
                for (int x = 0; x < 30; ++x)
                    for (int y = 0; x + y < 30; ++y)
                        for (int z = 0; z < 30; ++z)
                            wedge.set({x, y, z}, x + y == 29 ? blockOf("hull", pose.shape, pose.orientation)
                                                             : blockOf("hull"));
        QVERIFY(std::abs(volumeOf(wedge) - 30 * 30 * 15) < 1e-6);
        for (const double mmPerCell : {0.05, 0.1, 0.3, 1.0})
            QCOMPARE(wallsOf(shipOf(wedge), 30, mmPerCell).thinShare, 0);
        QVERIFY(wallsOf(shipOf(wedge), 30, 0.01).thinShare > 0.9);

        for (const char* shape : {"slope", "corner", "slope-4x1-1", "corner-4x1-1"}) {
            for (int turn = 0; turn < Orientation::count; ++turn) {
                Octree blocks = hullIn({0, 0, 0}, {4, 1, 4});
                blocks.set({2, 2, 2}, shaped(shape, Orientation::fromIndex(turn)));
                QCOMPARE(wallsOf(shipOf(blocks), 5, 0.5).thinShare, 0);
            }
        }
    }

    void aSkinIsThinOnlyOffItsHull() {
        Ship ship = shipOf(hullIn({0, 0, 0}, {9, 3, 9}));
        Body skin;
        skin.name = "Skin";
        skin.scale = 0.125;
        addBody(ship, skin, hullIn({8, 32, 8}, {40, 32, 40}));
        QCOMPARE(wallsOf(ship, 10, 1).thinShare, 0);
        QVERIFY(std::abs(wallsOf(ship, 10, 1, true).thinnestMm - 0.125) < 1e-9);
    }

    void aCancelLeavesNoFile() {
        const Ship ship = shipOf(hullIn({0, 0, 0}, {3, 3, 3}));
        Progress::State state;
        state.cancelled = true;
        const QString path = folder_.filePath("cancelled.3mf");
        const ExportScene scene = posedScene(ship, {.watertight = true}, false, {});
        QVERIFY_THROWS_EXCEPTION(Cancelled, write3mf({scene, path, {}, Progress(state)}, {}));
        QVERIFY(!QFile::exists(path));
    }
};

QTEST_GUILESS_MAIN(PrintTest)

#include "print_test.moc"
