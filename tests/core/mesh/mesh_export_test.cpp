#include "core/edit/hollow.h"
#include "core/formats/mesh/mesh_export.h"
#include "core/formats/mesh/mesh_formats.h"
#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "core/storage/input_file.h"
#include "tests/core/mesh/sample_meshes.h"
#include "tests/core/mesh/surface_checks.h"
#include "tests/support/paths.h"
#include "tests/support/ships.h"

#include <QTemporaryDir>
#include <QTest>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/geometric.hpp>

#include <span>

using namespace hw;
using namespace hw::test;

namespace {

Ship plateOf(int colors) {
    Octree blocks;
    for (int i = 0; i < colors; ++i)
        blocks.set({i % 40, 0, i / 40}, blockOf(i % 7 == 0 ? "light" : "hull").withColor(i * 8191 + 1));
    // The colours that Assimp gives to a mesh that has none.
    blocks.set({1, 0, 0}, blockOf("hull").withColor(0x999999));
    blocks.set({2, 0, 0}, blockOf("hull").withColor(0xFFFFFF));
    return shipOf(blocks);
}

/// A file as Assimp itself reads it, with none of our remedies.
struct PlainScene {
    explicit PlainScene(const QString& path, unsigned steps = aiProcess_ValidateDataStructure)
        : scene(importer.ReadFile(path.toStdString(), steps)) {
        if (!scene)
            throw std::runtime_error(importer.GetErrorString());
    }

    std::span<aiMesh*> meshes() const { return {scene->mMeshes, scene->mNumMeshes}; }
    const aiMaterial& material(const QByteArray& namePrefix) const {
        for (const aiMaterial* each : std::span(scene->mMaterials, scene->mNumMaterials))
            if (QByteArray(each->GetName().C_Str()).startsWith(namePrefix))
                return *each;
        throw std::runtime_error("no such material");
    }

    Assimp::Importer importer;
    const aiScene* scene;
};

/// Where the file has no normals, the triangles give them.
TriangleSoup surfaceIn(const QString& path) {
    const PlainScene file(path, 0);
    const auto vectorFrom = [](const aiVector3D& vector) { return glm::dvec3(vector.x, vector.y, vector.z); };
    TriangleSoup surface;
    for (const aiMesh* mesh : file.meshes()) {
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            const auto corner = [&](int i) { return vectorFrom(mesh->mVertices[face.mIndices[i]]); };
            surface.push_back(
                {{corner(0), corner(1), corner(2)},
                 mesh->mNormals ? vectorFrom(mesh->mNormals[face.mIndices[0]])
                                : glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)))});
        }
    }
    return surface;
}

} // namespace

class MeshExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString written(const Ship& ship, const QString& extension, const MeshExportOptions& options = {},
                    const QString& name = "ship") {
        QString path = folder_.filePath(name + "." + extension);
        writeShip(ship, path, FormatOptions(options));
        return path;
    }

    static ReadResult readBack(const QString& path, const Ship& original) {
        const glm::ivec3 size = original.blocks.bounds().size();
        return readShip(
            path, {nullptr, FormatOptions(MeshImportOptions{.length = std::max({size.x, size.y, size.z})})});
    }

    static void addFormats() {
        QTest::addColumn<QString>("extension");
        for (const Format& format : meshFormats())
            if (format.write)
                QTest::newRow(qPrintable(format.extension)) << format.extension;
    }

private slots:
    void initTestCase() { qputenv(meshReaderVariable, programPath().toUtf8()); }

    void cubesComeBackWithRoomsFilled_data() { addFormats(); }
    void cubesComeBackWithRoomsFilled() {
        QFETCH(QString, extension);
        for (unsigned seed = 0; seed < 4; ++seed) {
            Ship ship =
                shipOf(withBlocksChanged(Dice(seed).blocksIn({{-5, 13, 60}, {6, 19, 69}}, 0.2 + 0.2 * seed),
                                         [](Block block) { return Block(block.type(), block.color()); }));
            ship.blockSizeM = 2.5;
            const ReadResult result =
                readBack(written(ship, extension, {seed == 1, false, {}, {}}, "Skâth #1 100%"), ship);
            QVERIFY(cellSet(result.ship.blocks) ==
                    cellSet(overlaid(ship.blocks, enclosedCells(ship.blocks))));
            QCOMPARE(result.warnings, QStringList());
        }
    }

    void colorsComeBack_data() { addFormats(); }
    void colorsComeBack() {
        QFETCH(QString, extension);
        for (const int colors : {50, 2000}) {
            const Ship ship = plateOf(colors);
            const QString path = written(ship, extension);
            const auto asHull = [&](Block block) {
                return extension == "stl" ? blockOf("hull") : blockOf("hull").withColor(block.color());
            };
            QVERIFY(readBack(path, ship).ship.blocks == withBlocksChanged(ship.blocks, asHull));
            QVERIFY(PlainScene(path, 0).scene->mNumMaterials < 65);
        }
    }

    void handednessUnitsAndNormalsAreRight_data() { addFormats(); }
    void handednessUnitsAndNormalsAreRight() {
        QFETCH(QString, extension);
        Ship ship = shipOf(filledBox({{1, 2, 3}, {1, 3, 6}}, blockOf("hull")));
        ship.blocks.set({1, 3, 6}, blockOf("hull", Shape::Slope));
        ship.blocks.set({1, 3, 3}, blockOf("hull", Shape::Corner));
        ship.blockSizeM = 0.5;
        const MeshExportOptions options{false, false, 40, {}};
        const PlainScene file(written(ship, extension, options), aiProcess_GenBoundingBoxes);
        const aiMesh& mesh = *file.meshes().front();

        const float unit = isPrintFormat(extension) ? 10 : 0.5;
        const bool zUp = isPrintFormat(extension) || extension == "ply";
        QVERIFY(mesh.mAABB.mMin == (zUp ? aiVector3D(1, -7, 2) : aiVector3D(1, 2, 3)) * unit);
        QVERIFY(mesh.mAABB.mMax == (zUp ? aiVector3D(2, -3, 4) : aiVector3D(2, 4, 7)) * unit);
        float volume = 0;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            const auto corner = [&](int i) { return mesh.mVertices[face.mIndices[i]] / unit; };
            aiVector3D area = (corner(1) - corner(0)) ^ (corner(2) - corner(0));
            volume += area * corner(0) / 6;
            QVERIFY(extension == "3mf" || mesh.mNormals[face.mIndices[0]].Equal(area.Normalize(), 1e-5F));
        }
        QVERIFY(std::abs(volume - (6 + 1 / 2.0 + 1 / 6.0)) < 1e-4);

        const MeshExportSummary summary = summarizeExport(ship, extension, options);
        QCOMPARE(summary.triangles, mesh.mNumFaces);
        QVERIFY(summary.size == glm::dvec3(1, 2, 4) * double{unit});
    }

    void anyMixIsWatertightAsWritten_data() { addFormats(); }
    void anyMixIsWatertightAsWritten() {
        QFETCH(QString, extension);
        const std::array places{Cell(0), Cell(-60, 130, 500), Cell(4000, -3000, 2000)};
        for (unsigned seed = 0; seed < (extension == "stl" ? 30 : 3); ++seed) {
            const Box space = Box{Cell(-3), Cell(2)}.translated(places[seed % places.size()]);
            Ship ship = shipOf(mixOf(seed, allShapes(), space));
            ship.blockSizeM = 1;
            const TriangleSoup surface = surfaceIn(written(ship, extension, {.watertight = true}));
            // Files hold single-precision numbers.
            const double rounding =
                glm::length(glm::dvec3(space.min)) * std::numeric_limits<float>::epsilon();
            const auto [volume, area] = measuresOf(ship.blocks);
            QCOMPARE(faultOf(surface, rounding), "");
            QVERIFY(std::abs(volumeOf(surface) - volume) < rounding * std::sqrt(area) * 4);
            QCOMPARE(summarizeExport(ship, extension, {.watertight = true}).triangles, surface.size());
        }
    }

    void glassIsClearAndLightsGlow() {
        Octree blocks;
        blocks.set({0, 0, 0}, blockOf("hull").withColor(0x808080));
        blocks.set({1, 0, 0}, blockOf("glass"));
        blocks.set({2, 0, 0}, blockOf("light").withColor(0xFF8000));
        for (const QString extension : {"glb", "gltf", "obj", "dae"}) {
            const PlainScene file(written(shipOf(blocks), extension));
            const float half = extension.startsWith("gl") ? 0.2159F : 0.502F;
            aiColor3D color;
            float opacity = 1;
            file.material("paint").Get(AI_MATKEY_COLOR_DIFFUSE, color);
            QVERIFY(std::abs(color.g - half) < 1e-3);
            file.material("light").Get(AI_MATKEY_COLOR_EMISSIVE, color);
            QVERIFY(color.r == 1 && std::abs(color.g - half) < 1e-3 && color.b == 0);
            file.material("glass").Get(AI_MATKEY_OPACITY, opacity);
            QCOMPARE(opacity, 0.4F);
        }
    }

    void stlMergesAcrossColors() { QCOMPARE(summarizeExport(plateOf(2000), "stl", {}).triangles, 12); }

    void stlHeaderEndsAsACString() {
        const QByteArray header = readFile(written(plateOf(1), "stl"), 1024).first(80);
        QVERIFY(header.endsWith('\0'));
        QCOMPARE(header.constData(), "Hullwright ship, in millimetres");
    }

    void upAxisCanBeChosen() {
        const Ship ship = shipOf(filledBox({{0, 0, 0}, {0, 1, 3}}, blockOf("hull")));
        const auto withUp = [](UpAxis up) { return MeshExportOptions{false, false, {}, up}; };
        const auto topOf = [&](const QString& extension, UpAxis up) {
            return PlainScene(written(ship, extension, withUp(up)), aiProcess_GenBoundingBoxes)
                .meshes()[0]
                ->mAABB.mMax;
        };
        QVERIFY(topOf("stl", UpAxis::Y) == aiVector3D(1, 2, 4));
        QVERIFY(topOf("glb", UpAxis::Z) == aiVector3D(1, 0, 2));
        // Collada states its up axis.
        QVERIFY(readBack(written(ship, "dae", withUp(UpAxis::Z)), ship).ship.blocks == ship.blocks);
    }

    void failureLeavesTheOlderFile_data() { addFormats(); }
    void failureLeavesTheOlderFile() {
        QFETCH(QString, extension);
        const QString path = written(plateOf(100), extension);
        const QByteArray older = readFile(path, mebibyte);
        QCOMPARE(readFile(written(plateOf(100), extension), mebibyte), older);
        Progress::State state;
        state.cancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeShip(plateOf(9), path, {}, Progress(state)));
        QVERIFY_THROWS_EXCEPTION(FileError, writeShip(shipOf(), path));
        QCOMPARE(readFile(path, mebibyte), older);
    }
};

QTEST_GUILESS_MAIN(MeshExportTest)
#include "mesh_export_test.moc"
