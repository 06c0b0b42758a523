#include "core/formats/mesh/mesh_import.h"
#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "tests/core/file_checks.h"
#include "tests/core/mesh/import/mesh_folder.h"
#include "tests/core/mesh/sample_meshes.h"

#include <QImage>
#include <QTest>

#include <glm/geometric.hpp>

#include <numbers>

using namespace hw;
using namespace hw::test;

namespace {

using Outline = std::vector<glm::vec2>;

/// Columns of random tops and bottoms, joined through the middle row: full of notches and of corners in line.
Outline randomOutline(Dice& dice) {
    const int columns = dice.between(3, 9);
    Outline outline;
    for (const float side : {-1.0F, 1.0F}) {
        for (int i = 0; i < columns; ++i) {
            const auto reach = static_cast<float>(dice.between(1, 5));
            const auto x = static_cast<float>(side < 0 ? i : columns - i);
            outline.insert(outline.end(), {{x, side * reach}, {x - side, side * reach}});
        }
    }
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    std::rotate(outline.begin(), outline.begin() + dice.between(0, columns), outline.end());
    return outline;
}

/// Seen from its middle, with spikes of random lengths.
Outline randomStar(Dice& dice) {
    Outline outline(dice.between(5, 24));
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const double angle = 2 * std::numbers::pi * (static_cast<double>(i) + dice.real(0, 0.8)) /
                             static_cast<double>(outline.size());
        outline[i] = dice.real(0.5, 9) * glm::dvec2(std::cos(angle), std::sin(angle));
    }
    return outline;
}

/// One face, whose plane is spanned by `across` and `along`.
QByteArray faceFile(const Outline& outline, const glm::vec3& across, const glm::vec3& along,
                    const QString& format) {
    const bool isObj = format == "obj";
    QString points;
    QString corners;
    for (int i = isObj ? 1 : 0; const glm::vec2& corner : outline) {
        const glm::vec3 at = corner.x * across + corner.y * along;
        points += QString::asprintf("%s%.9g %.9g %.9g\n", isObj ? "v " : "", at.x, at.y, at.z);
        corners += ' ' + QString::number(i++);
    }
    const std::map<QString, QString> patterns{
        {"obj", "# %1\n%2f%3\n"},
        {"off", "OFF\n%1 1 0\n%2%1%3\n"},
        {"ply",
         "ply\nformat ascii 1.0\nelement vertex %1\nproperty float x\nproperty float y\nproperty float z\n"
         "element face 1\nproperty list uchar int vertex_indices\nend_header\n%2%1%3\n"},
        {"dae", "<COLLADA version='1.4.1'><library_geometries><geometry id='g'><mesh><source id='s'>"
                "<float_array id='a' count='%4'>%2</float_array><technique_common><accessor source='#a' "
                "count='%1' stride='3'>"
                "<param name='X'/><param name='Y'/><param name='Z'/></accessor></technique_common></source>"
                "<vertices id='v'><input semantic='POSITION' source='#s'/></vertices><polylist count='1'>"
                "<input semantic='VERTEX' source='#v' "
                "offset='0'/><vcount>%1</vcount><p>%3</p></polylist></mesh></geometry>"
                "</library_geometries><library_visual_scenes><visual_scene id='w'><node><instance_geometry "
                "url='#g'/></node>"
                "</visual_scene></library_visual_scenes><scene><instance_visual_scene "
                "url='#w'/></scene></COLLADA>"}};
    return QString(patterns.at(format))
        .replace("%4", QString::number(3 * outline.size()))
        .arg(QString::number(outline.size()), points, corners)
        .toUtf8();
}

constexpr const char* cubePoints = "0 0 0 @\n1 0 0 @\n0 1 0 @\n1 1 0 @\n0 0 1 @\n1 0 1 @\n0 1 1 @\n1 1 1 @\n";
constexpr const char* cubeFaces =
    "4 0 2 3 1 $\n4 4 5 7 6 $\n4 0 1 5 4 $\n4 2 6 7 3 $\n4 0 4 6 2 $\n4 1 3 7 5 $\n";

/// The lines of a cube, each with something after it.
QByteArray cubeLines(const QByteArray& afterPoint, const QByteArray& afterFace) {
    return QByteArray(cubePoints).replace('@', afterPoint) + QByteArray(cubeFaces).replace('$', afterFace);
}

QByteArray plyColor(const QByteArray& type) {
    return QByteArray("property % red\nproperty % green\nproperty % blue\n").replace('%', type);
}

QByteArray plyHeader(qsizetype points, const QByteArray& rest) {
    return "ply\nformat ascii 1.0\nelement vertex " + QByteArray::number(points) +
           "\nproperty float x\nproperty float y\nproperty float z\n" + rest + "end_header\n";
}

constexpr const char* plyFaces = "element face 6\nproperty list uchar int vertex_indices\n";

/// A square whose texture runs from 0 to 1 across it.
constexpr const char* objSquare = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
                                  "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl skin\nf 1/1 2/2 3/3 4/4\n";

} // namespace

class PolygonImportTest : public QObject {
    Q_OBJECT

    MeshFolder folder_;

    Imported squareOf(const QByteArray& statements) const {
        folder_.put("a.mtl", "newmtl skin\n" + statements);
        return folder_.read("a.obj", objSquare);
    }

private slots:
    // Triangles that are all wound as the outline is, and add up to its area, cover it and nothing else.
    void anyOutlineIsCoveredExactly() {
        const QStringList formats{"obj", "ply", "off", "dae"};
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            const Outline outline = seed % 3 == 0 ? randomStar(dice) : randomOutline(dice);
            double area = 0;
            for (glm::vec2 before = outline.back(); const glm::vec2& corner : outline) {
                area += (before.x * corner.y - before.y * corner.x) / 2;
                before = corner;
            }
            const auto randomWay = [&] {
                return glm::vec3{dice.real(-1, 1), dice.real(-1, 1), dice.real(-1, 1)};
            };
            const bool isLevel = dice.chance(0.5);
            const glm::vec3 across = isLevel ? glm::vec3(0, 0, 1) : glm::normalize(randomWay());
            const glm::vec3 along =
                isLevel ? glm::vec3(-1, 0, 0) : glm::normalize(glm::cross(across, randomWay()));

            const QString& format = formats[seed % 4];
            const LoadedMesh loaded =
                loadMesh(folder_.put("a." + format, faceFile(outline, across, along, format)));
            double covered = 0;
            for (const auto& [a, b, c] : loaded.mesh.triangles) {
                const double part = glm::dot(glm::cross(b - a, c - a), glm::cross(across, along)) / 2;
                QVERIFY2(part > -1e-4, qPrintable(QString("seed %1").arg(seed)));
                covered += part;
            }
            QVERIFY2(std::abs(covered - area) < 1e-3, qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void colorsComeInAnyScale_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        add("bytes.ply", plyHeader(8, plyColor("uchar") + plyFaces) + cubeLines("255 51 0", ""));
        add("words.ply", plyHeader(8, plyColor("ushort") + plyFaces) + cubeLines("65535 13107 0", ""));
        add("reals.ply", plyHeader(8, plyColor("float") + plyFaces) + cubeLines("1 0.2 0", ""));
        add("large reals.ply", plyHeader(8, plyColor("float") + plyFaces) + cubeLines("255 51 0", ""));
        add("faces.ply", plyHeader(8, plyFaces + plyColor("float")) + cubeLines("", "1 0.2 0"));
        add("points.off", "COFF\n8 6 0\n" + cubeLines("1.0 0.2 0.0 1.0", ""));
        add("normals.off", "CNOFF 8 6 0\n" + cubeLines("0 0 1 255 51 0 255", ""));
        add("faces.off", "OFF\n8 6 0\n" + cubeLines("", "255 51 0"));
        add("real faces.off", "# made by hand\nOFF\n\n8\t6 0\n" + cubeLines("\t", "1.0 0.2 0.0 # orange"));
    }
    void colorsComeInAnyScale() {
        QFETCH(QByteArray, bytes);
        const Imported result = folder_.read(QTest::currentDataTag(), bytes);
        QCOMPARE(result.said, "");
        QCOMPARE(result.colors, "#ff3300:512");
    }

    void aBinaryPlyMayStartWithAnyByte() {
        for (const QByteArray first : {"0a", "0d", "20", "23", "09", "00"}) {
            QByteArray bytes = plyHeader(3, "element face 1\nproperty list uchar uchar vertex_indices\n");
            bytes.replace("ascii", "binary_little_endian");
            bytes += QByteArray::fromHex(first + "0a0000 00000000 00000000  0000803f 00000000 00000000"
                                                 "00000000 00000040 00000000  03000102");
            const LoadedMesh loaded = loadMesh(folder_.put("a.ply", bytes));
            QCOMPARE(loaded.mesh.triangles.size(), 1U);
            QVERIFY(loaded.mesh.triangles[0][2] == glm::vec3(0, 2, 0));
        }
    }

    void objMayBeSpacedAndContinued() {
        folder_.put("a.mtl", "  newmtl\tskin  \n\tKd\t1  0.2 .0\n");
        const Imported result = folder_.read(
            "a.obj", "\tmtllib  a.mtl \n  v\t0 0 0\nv 1 0 \\\n0\nv 1 1 0 # a corner\nv .0 1 0 1\n"
                     " usemtl   skin\t\n\tf  -4\t-3 \\\r\n -2 -1 # the face\n");
        QCOMPARE(result.colors, "#ff3300:64");
    }

    void aTexturesOptionsAreFollowed() {
        folder_.put("two tones.png", pngRow({0xFFFF0000, 0xFF0000FF}));
        QCOMPARE(squareOf("map_Kd -bm 1 -blendu on two tones.png").colors, "#0000ff:32 #ff0000:32");
        QCOMPARE(squareOf("map_Kd -s 0.25 -o 0.6 two tones.png").colors, "#0000ff:64");
        QCOMPARE(squareOf("map_Kd -s 2 1 1 two tones.png").colors, "#0000ff:32 #ff0000:32");
        QCOMPARE(squareOf("map_Kd -clamp on -s 2 1 1 two tones.png").colors, "#0000ff:48 #ff0000:16");
        VERIFY_CONTAINS(squareOf("map_Kd -mm 0.5 2 two tones.png").said, "-mm");
        VERIFY_CONTAINS(squareOf("Kd spectral gold.rfl").said, "Kd spectral");
        folder_.put("mask.png", pngRow({0xFFFFFFFF, 0xFF000000}));
        QCOMPARE(squareOf("Kd 1 0 0\nmap_d -clamp on mask.png").size, "4 8 1");
    }

    void tgaAndWebpTexturesAreRead() {
        // Two pixels of orange: plain, and as one run.
        for (const char* picture : {"000002 0000000000 0000 0000 0200 0100 1800 0033ff 0033ff",
                                    "00000a 0000000000 0000 0000 0200 0100 1800 81 0033ff"}) {
            folder_.put("skin.TGA", QByteArray::fromHex(picture));
            QCOMPARE(squareOf("map_Kd skin.TGA").colors, "#ff3300:64");
        }
        QVERIFY(QImage::fromData(pngRow({0xFFFF3300})).save(folder_.path("skin.webp"), nullptr, 100));
        QCOMPARE(squareOf("map_Kd skin.webp").colors, "#ff3300:64");
    }

    void colladaMayPadEveryText() {
        const Ship ship = shipOf(filledBox({{0, 0, 0}, {1, 3, 7}}, blockOf("hull").withColor(0xFF3300)));
        writeShip(ship, folder_.path("a.dae"), FormatOptions(MeshExportOptions{.up = UpAxis::Z}));
        QByteArray padded = contentsOf(folder_.path("a.dae"));
        padded.replace(">", ">\r\n\t ").replace("</", " \n</");
        QVERIFY(folder_.read("b.dae", padded).blocks == ship.blocks);
    }

    void pointsOnALatticeAreBlocks() {
        const Octree cells = Dice(1).blocksIn({{-3, 0, 2}, {4, 5, 6}}, 0.7);
        const auto pointsOf = [&](double pitch, double shift) {
            QByteArray lines;
            cells.forEach(Box::world(), [&](const Cell& cell, Block block) {
                const glm::dvec3 at = (glm::dvec3(toZUp.mapCell(cell)) + shift) * pitch;
                lines += QString::asprintf("%g %g %g %u %u %u\n", at.x, at.y, at.z, block.color() >> 16,
                                           block.color() >> 8 & 255, block.color() & 255)
                             .toUtf8();
            });
            return plyHeader(lines.count('\n'), plyColor("uchar")) + lines;
        };
        for (const auto& [pitch, shift] :
             {std::pair(1.0, 0.0), std::pair(1.0, 0.5), std::pair(0.1, 0.5), std::pair(2.5, 0.0)}) {
            const Imported result = folder_.read("a.ply", pointsOf(pitch, shift), {});
            QCOMPARE(result.said, "");
            QCOMPARE(result.blocks.blockCount(), cells.blockCount());
            cells.forEach(Box::world(), [&](const Cell& cell, Block block) {
                QCOMPARE(result.blocks.get(cell), blockOf("hull").withColor(block.color()));
            });
        }
        VERIFY_CONTAINS(folder_.read("a.ply", pointsOf(1, 0)).said, "have no effect");
    }

    void aScanIsNoLattice() {
        Dice dice(1);
        for (const char* pattern : {"%.2f %.2f %.2f\n", "%.7f %.7f %.7f\n"}) {
            QByteArray lines;
            for (int i = 0; i < 2000; ++i)
                lines +=
                    QString::asprintf(pattern, dice.real(0, 1), dice.real(0, 1), dice.real(0, 1)).toUtf8();
            VERIFY_CONTAINS(folder_.read("a.ply", plyHeader(2000, {}) + lines).said,
                            "do not lie on a lattice");
        }
    }

    void whatCannotBeReadIsNamed() {
        VERIFY_CONTAINS(folder_.read("a.obj", "v 0 0 0\nv 1 0\nv 0 1 0\nf 1 2 3\n").said, "line 2");
        VERIFY_CONTAINS(folder_.read("a.off", "OFF\n8 6 0\n" + cubeLines("", "7")).said, "colormap");
        VERIFY_CONTAINS(
            folder_.read("a.off", "OFF\n8 6 0\n" + cubeLines("", "").replace("4 4 5", "4 8 5")).said,
            "a vertex");
        VERIFY_CONTAINS(folder_.read("a.ply", plyHeader(2'000'000'000, plyFaces) + cubeLines("", "")).said,
                        "cut short");
        VERIFY_CONTAINS(
            folder_.read("a.off", "OFF\n8 6 0\n" + cubeLines("", "").replace("4 4 5", "2.5 4 5")).said,
            "2.5 where a count belongs");
        folder_.put("a.mtl", "newmtl other\n");
        VERIFY_CONTAINS(folder_.read("a.obj", objSquare).said, "“skin”");
        VERIFY_CONTAINS(folder_.read("a.obj", objSquare + QByteArray("l 1 3\n")).said, "lines and points");
    }
};

QTEST_GUILESS_MAIN(PolygonImportTest)
#include "polygon_import_test.moc"
