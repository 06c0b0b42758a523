#include "core/formats/format_table.h"
#include "core/formats/mesh/mesh_formats.h"
#include "core/formats/mesh/mesh_options.h"
#include "core/formats/mesh/read/reader_process.h"
#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "core/platform/disk.h"
#include "core/storage/input_file.h"
#include "tests/core/mesh/import/mesh_folder.h"
#include "tests/core/mesh/sample_meshes.h"
#include "tests/core/mesh/zip_entries.h"
#include "tests/support/linux_only.h"
#include "tests/support/paths.h"
#include "tests/support/ships.h"

#include <QScopeGuard>
#include <QStringEncoder>
#include <QTest>

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>

using namespace hw;
using namespace hw::test;

namespace {

/// Three arms of different lengths, so that every turn and mirror shows.
Triangles tripod() {
    return boxTriangles({0, 0, 0}, {8, 1, 1}) + boxTriangles({0, 1, 0}, {1, 3, 1}) +
           boxTriangles({0, 0, 1}, {1, 1, 5});
}

Triangles turned(Triangles triangles, const AxisMap& map) {
    for (Triangle& triangle : triangles)
        for (glm::vec3& corner : triangle)
            corner = map(corner);
    return triangles;
}

ReadResult readMesh(const QString& path, MeshImportOptions options = {}) {
    options.length = 8;
    return readShip(path, {nullptr, FormatOptions(options)});
}

template <class Work>
QString causeOfFailure(Work work) {
    try {
        work();
    } catch (const FileError& error) {
        return error.cause();
    }
    return "no failure";
}

/// Red and green above, blue and yellow below.
QByteArray fourColorPicture() {
    return "P6 2 2 255\n" + QByteArray::fromHex("ff0000 008000 0000ff ffff00");
}

constexpr const char* texturedQuad = "mtllib quad.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
                                     "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl skin\nf 1/1 2/2 3/3 4/4\n";

} // namespace

class MeshImportTest : public QObject {
    Q_OBJECT

    std::optional<MeshFolder> folder_;
    /// The tripod in each format, by "name.extension".
    std::map<QString, QByteArray> samples_;
    Octree tripodBlocks_;

    QString file(const QString& name, const QByteArray& bytes) { return folder_->put(name, bytes); }

    QString causeFor(const QString& name, const QByteArray& bytes) {
        return causeOfFailure([&] { readMesh(file(name, bytes)); });
    }

    static void verifyFourCorners(const Octree& blocks) {
        QCOMPARE(blocks.cellCount(), 64);
        blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
            const Cell half = (cell - blocks.bounds().min) / 4;
            QCOMPARE(block.color(),
                     (std::array<Color, 4>{0x0000FF, 0xFFFF00, 0xFF0000, 0x008000}[half.x + 2 * half.y]));
        });
    }

    /// A file that Assimp's own writer makes of another.
    static QByteArray converted(const QString& path, const char* format, unsigned steps = 0) {
        Assimp::Importer importer;
        Assimp::Exporter exporter;
        const aiExportDataBlob* blob =
            exporter.ExportToBlob(importer.ReadFile(path.toStdString(), steps), format);
        return {static_cast<const char*>(blob->data), static_cast<qsizetype>(blob->size)};
    }

private slots:
    void initTestCase() {
        init();
        const Triangles zUp = turned(tripod(), toZUp);
        samples_ = {{"text.obj", meshText(tripod(), "obj")},
                    {"text.off", meshText(tripod(), "off")},
                    {"text.ply", meshText(zUp, "ply")},
                    {"text.stl", meshText(zUp, "stl")},
                    {"binary.stl", binaryStl(zUp)}};
        const QString objPath = file("a.obj", samples_["text.obj"]);
        samples_["text.fbx"] = converted(objPath, "fbxa");
        samples_["binary.3ds"] = converted(file("z.obj", meshText(zUp, "obj")), "3ds");
        const Ship ship = readMesh(objPath).ship;
        tripodBlocks_ = ship.blocks;
        QCOMPARE(tripodBlocks_.cellCount(), 14);
        QVERIFY(tripodBlocks_.get({7, 0, 0}) && tripodBlocks_.get({0, 2, 0}) && tripodBlocks_.get({0, 0, 4}));
        for (const char* name : {"binary.glb", "binary.ply", "binary.3mf", "text.dae"}) {
            writeShip(ship, folder_->path(name));
            samples_[name] = readFile(folder_->path(name), mebibyte);
        }
    }

    void init() { folder_.emplace(); }

    void everydayVariantsGiveTheSameBlocks() {
        for (const auto& [name, bytes] : samples_) {
            QByteArrayList variants{bytes};
            if (name.startsWith("text"))
                variants << "\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n") << bytes.trimmed()
                         << QStringEncoder(QStringEncoder::Utf16,
                                           QStringEncoder::Flag::WriteBom)(QString(bytes));
            if (name == "binary.stl")
                variants << bytes + "trailing";
            for (const QByteArray& variant : variants) {
                const ReadResult result = readMesh(file("Schiffe größer 船/" + name.toUpper(), variant));
                QVERIFY2(cellSet(result.ship.blocks) == cellSet(tripodBlocks_), qPrintable(name));
                QCOMPARE(result.warnings, QStringList());
            }
        }
    }

    void facetsOfABinaryStlBringTheirColors() {
        // Three cubes in a row. The first has no colour, and its facets outnumber those that are read at
        // once.
        const Triangles first = boxTriangles({0, 0, 0}, {1, 1, 1});
        Triangles all;
        for (int copy = 0; copy < 201; ++copy)
            all = std::move(all) + first;
        const qsizetype plainCount = std::ssize(all);
        QByteArray bytes =
            binaryStl(all + boxTriangles({2, 0, 0}, {3, 1, 1}) + boxTriangles({4, 0, 0}, {5, 1, 1}));
        for (qsizetype facet = 0; facet < 24; ++facet)
            bytes.replace(84 + 50 * (plainCount + facet) + 48, 2, facet < 12 ? "\x1f\x80" : "\x4e\xd1");
        QCOMPARE(folder_->read("a.stl", bytes, {.length = 5}).colors, "#0000ff:1 #999999:1 #a55273:1");
        bytes.replace(3, 10, "COLOR=\x10\x80\xf0\xff");
        QCOMPARE(folder_->read("a.stl", bytes, {.length = 5}).colors, "#1080f0:1 #7352a5:1 #ff0000:1");
    }

    void meshWithoutColorsGetsItsTypesColor() {
        MeshImportOptions options;
        options.type = "armor";
        for (const char* name : {"text.obj", "text.off", "text.ply", "text.stl", "binary.stl"})
            QCOMPARE(readMesh(file(name, samples_[name]), options).ship.blocks.get(Cell(0)),
                     blockOf("armor"));
        options.type = "turret";
        VERIFY_CONTAINS(causeOfFailure([&] { readMesh(folder_->path("text.obj"), options); }), "turret");
    }

    void upAndNoseTurnTheMesh() {
        MeshImportOptions options;
        options.up = UpAxis::Z;
        options.nose = Direction::Port;
        const Triangles mesh = turned(tripod(), toZUp * AxisMap::quarterTurns(1, 1));
        QVERIFY(readMesh(file("a.obj", meshText(mesh, "obj")), options).ship.blocks == tripodBlocks_);
    }

    void cutFilesAreRefused() {
        for (const auto& [name, bytes] : samples_)
            for (const int percent : {30, 60, 95})
                if (name != "text.obj")
                    VERIFY_CONTAINS(name + causeFor(name, bytes.left(bytes.size() * percent / 100)),
                                    "cut short");
        const QByteArray obj = samples_["text.obj"];
        VERIFY_CONTAINS(readMesh(file("a.obj", obj.chopped(20))).warnings.join(""), "cut short");
        VERIFY_CONTAINS(readMesh(file("a.obj", obj + "f 1 2 -")).warnings.join(""), "last line");
    }

    void emptyAndMisnamedFilesAreRefused() {
        for (const Format& format : meshFormats()) {
            VERIFY_CONTAINS(causeFor("a." + format.extension, {}), "empty");
            QVERIFY(causeFor("a." + format.extension, "Dear reader, this is no mesh.\n") != "no failure");
        }
        for (const auto& [name, bytes] : samples_) {
            const QString extension = QFileInfo(name).suffix();
            VERIFY_CONTAINS(causeFor(extension == "obj" ? "a.stl" : "a.obj", bytes), extension.toUpper());
        }
    }

    void meshesWithNothingToFillAreRefused() {
        VERIFY_CONTAINS(causeFor("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n"), "no triangles");
        VERIFY_CONTAINS(causeFor("a.obj", "v 0 0 0\nv 1 0 0\nl 1 2\n"), "no triangles");
        VERIFY_CONTAINS(causeFor("a.ply", meshText({}, "ply")), "no triangles");
        VERIFY_CONTAINS(causeFor("a.stl", binaryStl({{glm::vec3(1), glm::vec3(1), glm::vec3(1)}})),
                        "no size");
        VERIFY_CONTAINS(causeFor("a.stl", binaryStl(tripod() + boxTriangles(glm::vec3(0), glm::vec3(NAN)))),
                        "finite");
        VERIFY_CONTAINS(causeFor("a.3mf", zipOf({{"readme.txt", "hello"}})), "no model");
        QVERIFY(!formatOf("a.blend"));
    }

    void textureLandsInItsCorners() {
        file("Maps/Skin 1.png", fourColorPicture());
        for (const QByteArray reference :
             {"Maps/Skin 1.png", "maps\\SKIN 1.PNG", "C:\\Users\\me\\Maps\\Skin 1.png"}) {
            file("QUAD.MTL", "\xEF\xBB\xBFnewmtl skin\nKd 0.8 0.8 0.8\nmap_Kd " + reference);
            verifyFourCorners(readMesh(file("a.obj", texturedQuad)).ship.blocks);
        }
    }

    void gltfHasNodesEmbeddedTexturesAndEscapedNames() {
        const QByteArray json = quadGltf(fourColorPicture());
        VERIFY_CONTAINS(causeFor("a.gltf", json), "quad.bin”, which holds part of the mesh, is missing");
        file("my quad.bin", quadGltfBuffer());
        VERIFY_CONTAINS(causeFor("a.gltf", json.chopped(30)), "cut short");
        QVERIFY(readMesh(file("a.gltf", json)).ship.blocks.bounds().size() == glm::ivec3(8, 4, 1));
        verifyFourCorners(
            readMesh(file("a.gltf", "\xEF\xBB\xBF" + QByteArray(json).replace("[-2,", "[-1,"))).ship.blocks);
    }

    void missingColorsAreWarnedOf() {
        const auto warnings = [&] { return readMesh(file("a.obj", texturedQuad)).warnings.join(" "); };
        VERIFY_CONTAINS(warnings(), "“quad.mtl” is missing");
        file("quad.mtl", "newmtl skin\nKd 1 0 0\nmap_Kd skin.png\n");
        VERIFY_CONTAINS(warnings(), "“skin.png” is missing");
        file("skin.png", "no picture");
        VERIFY_CONTAINS(warnings(), "“skin.png” cannot be read");
        QVERIFY(colorSet(readMesh(folder_->path("a.obj")).ship.blocks) == std::set<Color>{0xFF0000});
        VERIFY_CONTAINS(
            readMesh(file("b.obj", QByteArray("mtllib gone.mtl\n") + texturedQuad)).warnings.join(" "),
            "“gone.mtl” is missing");
    }

    void namesThatNeedEscapingComeBack() {
        for (const Format& format : meshFormats()) {
            for (const QString name :
                 {"the \"Hawk\"", "50% #1 & a%20b", "back\\slash", " a  b ", "Möwe 海鸥"}) {
                const QString path = folder_->path(name + '.' + format.extension);
                if (!format.write || !platform::isAllowedFileName(name + '.' + format.extension))
                    continue;
                writeShip(shipOf(tripodBlocks_), path);
                const ReadResult result = readMesh(path);
                QVERIFY2(result.ship.blocks == tripodBlocks_ && result.warnings.isEmpty(), qPrintable(path));
            }
        }
    }

    void readerIsContained() {
        using namespace std::chrono_literals;
        QString path = file("a.stl", binaryStl(roundTriangles(2, 1, 400)));
        const auto causeWith = [&](const ReaderLimits& limits) {
            return causeOfFailure([&] { readInChild(path, limits); });
        };
        QCOMPARE(causeWith(ReaderLimits::forBytes(0)), "no failure");
        VERIFY_CONTAINS(causeWith({1ms, 1024 * mebibyte}), "stopped");
#ifndef __SANITIZE_ADDRESS__
        // The reader passes these triangles on as it goes, and they still count.
        VERIFY_CONTAINS(causeWith({20s, 10 * mebibyte}), "more memory");
        SKIP_UNLESS_LINUX("a shell, and a memory cap that Wine does not apply");
        path = file("text.stl", meshText(roundTriangles(2, 1, 300), "stl"));
        VERIFY_CONTAINS(causeWith({20s, 32 * mebibyte}), "more memory");
#endif

        const auto restore = qScopeGuard([] { qputenv(meshReaderVariable, programPath().toUtf8()); });
        const auto useReader = [&](const QByteArray& script) {
            const QString program = file("reader", "#!/bin/sh\n" + script);
            QFile::setPermissions(program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            qputenv(meshReaderVariable, program.toUtf8());
        };
        qputenv(meshReaderVariable, folder_->path("absent").toUtf8());
        VERIFY_CONTAINS(causeWith({20s, mebibyte}), "cannot be started");
        useReader("kill -KILL $$");
        VERIFY_CONTAINS(causeWith({20s, mebibyte}), "crashed");
        useReader("exec yes");
        VERIFY_CONTAINS(causeWith({20s, mebibyte}), "crashed");
        useReader("exec sleep 600");
        VERIFY_CONTAINS(causeWith({50ms, mebibyte}), "stopped");
        Progress::State state;
        state.cancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, readInChild(path, {600s, mebibyte}, Progress(state)));
    }

    void corpusShipsHaveTheirSizeAndColors_data() {
        QTest::addColumn<int>("height");
        QTest::addColumn<int>("leastColors");
        QTest::newRow("craft_speederD.obj") << 41 << 4;
        QTest::newRow("craft_racer.stl") << 47 << 1;
        QTest::newRow("craft_cargoB.glb") << 46 << 4;
        QTest::newRow("Striker.glb") << 41 << 10;
        QTest::newRow("Spaceship3.fbx") << 23 << 2;
        QTest::newRow("craft_speederB.dae") << 38 << 4;
    }
    void corpusShipsHaveTheirSizeAndColors() {
        QFETCH(int, height);
        QFETCH(int, leastColors);
        const QString path = corpusPath(QString("meshes/") + QTest::currentDataTag());
        if (path.isEmpty())
            QSKIP("The corpus is absent.");
        const ReadOptions options{nullptr, FormatOptions(MeshImportOptions{.length = 128})};
        const Octree blocks = readShip(path, options).ship.blocks;
        QCOMPARE(std::max(blocks.bounds().size().x, blocks.bounds().size().z), 128);
        QVERIFY(std::abs(blocks.bounds().size().y - height) <= 1);
        QVERIFY(std::ssize(colorSet(blocks)) >= leastColors);
    }
};

QTEST_GUILESS_MAIN(MeshImportTest)

#include "mesh_import_test.moc"
