#include "core/edit/hollow.h"
#include "core/mesh/color/reduce_colors.h"
#include "core/mesh/color/srgb.h"
#include "core/mesh/export/export_mesh.h"
#include "core/mesh/export/manifold.h"
#include "core/mesh/voxelize/holes.h"
#include "core/mesh/voxelize/voxelize.h"
#include "tests/core/mesh/sample_meshes.h"
#include "tests/support/ships.h"

#include <QTest>

#include <numbers>

using namespace hw;
using namespace hw::test;

namespace {

VoxelizeOptions optionsOf(int length, bool surfaceOnly = false) {
    VoxelizeOptions options;
    options.length = length;
    options.surfaceOnly = surfaceOnly;
    options.block = blockOf("hull");
    return options;
}

TriangleMesh meshOf(const Triangles& triangles) {
    TriangleMesh mesh;
    mesh.triangles = triangles;
    return mesh;
}

Octree blocksOf(const Triangles& triangles, int length, bool surfaceOnly = false) {
    return voxelize(meshOf(triangles), optionsOf(length, surfaceOnly)).blocks;
}

Triangles flipped(Triangles triangles, double share) {
    Dice dice(1);
    for (Triangle& triangle : triangles)
        if (dice.chance(share))
            std::swap(triangle[0], triangle[1]);
    return triangles;
}

Triangles quad(const glm::vec3& corner, const glm::vec3& across, const glm::vec3& up) {
    return {{corner, corner + across, corner + across + up}, {corner, corner + across + up, corner + up}};
}

bool isMirrored(const Octree& blocks, int axis) {
    const Box bounds = blocks.bounds();
    bool same = true;
    blocks.forEach(bounds, [&](Cell cell, Block block) {
        cell[axis] = bounds.min[axis] + bounds.max[axis] - cell[axis];
        same = same && blocks.get(cell) == block;
    });
    return same;
}

std::size_t piecesOf(const Octree& blocks) {
    return manifoldOf(ExportMesh(shipOf(blocks), {.watertight = true}), blocks).pieceCount;
}

/// A sphere whose colour changes with the place.
TriangleMesh rainbowSphere() {
    TriangleMesh mesh = meshOf(roundTriangles(0, 1, 24));
    mesh.materials[0].hasColor = true;
    for (const Triangle& t : mesh.triangles)
        mesh.cornerColors.push_back({colorOfChannels(t[0] / 2.0F + 0.5F), colorOfChannels(t[1] / 2.0F + 0.5F),
                                     colorOfChannels(t[2] / 2.0F + 0.5F)});
    return mesh;
}

} // namespace

class MeshVoxelizeTest : public QObject {
    Q_OBJECT

private slots:
    void cubeIsExactWhereverItLies() {
        for (const auto& [low, side] : {std::pair(0.0F, 1.0F), {-1, 2}, {123.4F, 0.7F}, {-5e-6F, 3e-6F}}) {
            const Triangles cube = boxTriangles(glm::vec3(low), glm::vec3(low + side));
            QCOMPARE(blocksOf(cube, 10).cellCount(), 1000);
            QCOMPARE(blocksOf(cube, 10, true).cellCount(), 488);
            QCOMPARE(blocksOf(cube, 1).cellCount(), 1);
            QCOMPARE(blocksOf(cube, 65).cellCount(), 65 * 65 * 65);
        }
    }

    void holesAndBadWindingDoNotChangeTheFill() {
        const Triangles sphere = roundTriangles(0, 1, 40);
        const Octree whole = blocksOf(sphere, 64);
        QVERIFY(std::abs(whole.cellCount() / (std::numbers::pi / 6 * 64 * 64 * 64) - 1) < 0.02);
        QVERIFY(blocksOf(flipped(sphere, 1), 64) == whole);
        QVERIFY(blocksOf(flipped(sphere, 0.4), 64) == whole);
        QVERIFY(blocksOf(sphere + flipped(sphere, 1), 64) == whole);
        for (const int missing : {40, 431, 1203, 2999}) {
            TriangleMesh holed = meshOf(sphere);
            holed.triangles.erase(holed.triangles.begin() + missing);
            QVERIFY(std::abs(std::int64_t(blocksOf(holed.triangles, 64).cellCount() - whole.cellCount())) <
                    10);
            patchSmallHoles(holed);
            QVERIFY(blocksOf(holed.triangles, 64) == whole);
        }
    }

    void overlappingPartsAreOneSolid() {
        const Triangles first = boxTriangles({0, 0, 0}, {6, 4, 4});
        const Triangles second = boxTriangles({4, 2, 0}, {10, 6, 4});
        QCOMPARE(blocksOf(first + second, 10).cellCount(), 96 + 96 - 16);
        QCOMPARE(blocksOf(first + flipped(second, 1), 10).cellCount(), 96 + 96 - 16);
    }

    void boxWithoutALidIsFilledButGetsNoLid() {
        Triangles box = boxTriangles(glm::vec3(0), glm::vec3(1));
        box.resize(10);
        QCOMPARE(blocksOf(box, 10).cellCount(), 1000);
        QCOMPARE(blocksOf(box, 10, true).cellCount(), 488 - 8 * 8);
    }

    void torusKeepsItsVolumeAndItsHole() {
        const Octree torus = blocksOf(roundTriangles(5, 2, 96), 140);
        QVERIFY(std::abs(torus.cellCount() / (2 * std::numbers::pi * std::numbers::pi * 50 * 20 * 20) - 1) <
                0.01);
        QVERIFY(!torus.get(Cell(torus.bounds().center())));
    }

    void surfaceHasNoGaps() {
        const Triangles torus = roundTriangles(5, 2, 20);
        const Octree skin = blocksOf(torus, 50, true);
        QCOMPARE(skin.cellCount() + enclosedCells(skin).cellCount(), blocksOf(torus, 50).cellCount());
        QVERIFY(!enclosedCells(skin).empty());
        QCOMPARE(piecesOf(skin), 1);
    }

    void thinPartsStayAndHoldOn() {
        Dice dice(3);
        for (int round = 0; round < 20; ++round) {
            const auto height = static_cast<float>(round == 0 ? 0 : dice.real(-1, 1));
            const auto rise = static_cast<float>(round < 5 ? 0 : dice.real(-6, 6));
            const Triangles ship = boxTriangles({-2, -2, -8}, {2, 2, 8}) +
                                   quad({0, height, -3}, {14, rise, 2}, {0, 0, 4}) +
                                   boxTriangles({0.3F, 0, 0.3F}, {0.32F, 9, 0.32F}) +
                                   boxTriangles({-18, height, 0}, {0, height + 0.1F, 3});
            const Octree blocks = blocksOf(ship, 32);
            QCOMPARE(blocks.bounds().size().x, 32);
            QVERIFY(blocks.bounds().size().y >= 11);
            QVERIFY(blocks.cellCount() >= 256 + 12 * 4 + 16 * 3);
            QCOMPARE(piecesOf(blocks), 1);
        }
    }

    void sharpNoseKeepsTheLength() {
        const glm::vec3 a(0, 0, 0), b(3, 0, 0), c(0, 3, 0), tip(1, 1, 5);
        for (int length = 3; length < 40; ++length)
            QCOMPARE(blocksOf({{a, c, b}, {a, b, tip}, {b, c, tip}, {c, a, tip}}, length).bounds().size().z,
                     length);
    }

    void symmetricMeshGivesSymmetricShip() {
        for (const int length : {16, 31, 64, 101}) {
            Triangles torus = roundTriangles(5, 2, 24);
            for (Triangle& triangle : torus)
                for (glm::vec3& corner : triangle)
                    corner += glm::vec3(31.7F, -8.3F, 0.9F);
            for (const Triangles& mesh : {torus, roundTriangles(0, 1, 8), roundTriangles(0, 1, 4)})
                for (int axis = 0; axis < 3; ++axis)
                    QVERIFY2(isMirrored(blocksOf(mesh, length), axis), qPrintable(QString::number(length)));
        }
    }

    void symmetryCanBeForced() {
        TriangleMesh mesh = rainbowSphere();
        mesh.triangles = mesh.triangles + boxTriangles({0, 0, 0}, {1.5F, 0.2F, 0.3F});
        mesh.cornerColors.resize(mesh.triangles.size());
        for (const bool odd : {true, false}) {
            VoxelizeOptions options = optionsOf(20);
            options.symmetricOddWidth = odd;
            const Voxelized result = voxelize(mesh, options);
            const Box bounds = result.blocks.bounds();
            QVERIFY(isMirrored(result.blocks, 0));
            QCOMPARE(bounds.size().x, odd ? 19 : 20);
            QCOMPARE(result.middleHalfCells, bounds.min.x + bounds.max.x + 1);
        }
    }

    void outermostPaintWins() {
        TriangleMesh mesh =
            meshOf(boxTriangles({0, 0, 0}, {10, 3.9F, 10}) + quad({0, 4, 0}, {0, 0, 10}, {5, 0, 0}));
        mesh.materials = {{.tint = linearOf(0x102030), .hasColor = true},
                          {.tint = linearOf(0xFF8000), .hasColor = true}};
        mesh.materialIndices.resize(12, 0);
        mesh.materialIndices.resize(14, 1);
        const Octree blocks = voxelize(mesh, optionsOf(10)).blocks;
        QCOMPARE(blocks.get({2, 3, 5}).color(), 0xFF8000);
        QCOMPARE(blocks.get({7, 3, 5}).color(), 0x102030);
    }

    void colorsCanBeReduced() {
        QVERIFY(colorSet(voxelize(rainbowSphere(), optionsOf(24)).blocks).size() > 500);
        for (const int count : {1, 2, 16}) {
            VoxelizeOptions options = optionsOf(24);
            options.maxColors = count;
            QCOMPARE(std::ssize(colorSet(voxelize(rainbowSphere(), options).blocks)), count);
        }
        const ColorMap map = reducedColors({{0x808080, 9000}, {0x828282, 10}, {0xFF0000, 5}}, 2);
        QVERIFY(map == (ColorMap{{0x808080, 0x808080}, {0x828282, 0x808080}, {0xFF0000, 0xFF0000}}));
    }

    void holesAreNoticed() {
        Triangles triangles = roundTriangles(5, 2, 12);
        QCOMPARE(closureOf(meshOf(flipped(triangles, 0.5))), Closure::Closed);
        triangles.pop_back();
        QCOMPARE(closureOf(meshOf(triangles)), Closure::Open);
    }

    void tooLargeIsRefusedWithAnEstimate() {
        const Triangles cube = boxTriangles(glm::vec3(0), glm::vec3(1));
        for (const bool surfaceOnly : {false, true}) {
            try {
                blocksOf(cube, 5000, surfaceOnly);
                QFAIL("not refused");
            } catch (const LimitExceeded& limit) {
                QCOMPARE(limit.kind,
                         surfaceOnly ? LimitExceeded::Kind::MemoryBytes : LimitExceeded::Kind::Cells);
                QVERIFY(surfaceOnly ? limit.wanted > limit.allowed
                                    : std::abs(limit.wanted / 1.25e11 - 1) < 0.01);
            }
        }
    }

    void canBeCancelled() {
        Progress::State state;
        state.cancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, voxelize(rainbowSphere(), optionsOf(24), Progress(state)));
    }
};

QTEST_GUILESS_MAIN(MeshVoxelizeTest)
#include "mesh_voxelize_test.moc"
