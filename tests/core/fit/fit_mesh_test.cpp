#include "core/fit/fit_mesh.h"
#include "core/model/octree_algebra.h"
#include "tests/core/fit/fit_checks.h"
#include "tests/core/mesh/sample_meshes.h"

#include <QTest>

#include <glm/ext/matrix_transform.hpp>

using namespace hw;
using namespace hw::test;

class FitMeshTest : public QObject {
    Q_OBJECT

    static Octree fitted(const TriangleMesh& mesh, VoxelizeOptions options, ShapeSet set = ShapeSet::All) {
        options.block = blockOf("hull");
        return fitMesh(mesh, *builtInCatalog(), options, set).blocks;
    }
    static TriangleMesh meshOf(Triangles triangles) {
        TriangleMesh mesh;
        mesh.triangles = std::move(triangles);
        return mesh;
    }
    static VoxelizeOptions ofLength(int length) {
        VoxelizeOptions options;
        options.length = length;
        return options;
    }
    static Octree fitted(const Triangles& triangles, int length, ShapeSet set = ShapeSet::All) {
        return fitted(meshOf(triangles), ofLength(length), set);
    }
    static Triangles turned(Triangles triangles, float degrees, const glm::vec3& axis) {
        const glm::mat3 turn = glm::rotate(glm::mat4(1), glm::radians(degrees), axis);
        for (Triangle& triangle : triangles)
            for (glm::vec3& corner : triangle)
                corner = turn * corner;
        return triangles;
    }
    static Triangles ball() { return roundTriangles(0, 10, 48); }

private slots:
    void aBoxStaysCubes() {
        for (const ShapeSet set : allShapeSets)
            QVERIFY(fitted(boxTriangles({0, 0, 0}, {6, 4, 12}), 12, set) ==
                    filledBox({Cell(0), {5, 3, 11}}, blockOf("hull")));
    }

    void decksThatNearlyLieOnTheGridComeOutAsWholeBlocks() {
        const Octree blocks = fitted(boxTriangles({-5.2F, 0, 0}, {5.2F, 3.8F, 24}) +
                                         boxTriangles({-2.1F, 2, 4.2F}, {2.1F, 7.1F, 15.8F}),
                                     24);
        QVERIFY(usesOnly(blocks, ShapeSet::Basic));
        QCOMPARE(volumeOf(blocks), 10 * 4 * 24 + 4 * 3 * 12);
    }

    void aBallIsRoundInEachSet() {
        for (const auto& [set, degrees] :
             {std::pair(ShapeSet::All, 8.0), {ShapeSet::SpaceEngineers, 12.0}, {ShapeSet::Basic, 21.0}}) {
            const Octree blocks = fitted(ball(), 24, set);
            const glm::dvec3 middle = blocks.bounds().center();
            QVERIFY(blocks.bounds().size() == glm::ivec3(24));
            QVERIFY(meanAngleTo(blocks, [&](const glm::dvec3& at) { return at - middle; }) < degrees);
            QVERIFY(usesOnly(blocks, set));
            QVERIFY(isSymmetric(blocks, 0) && isSymmetric(blocks, 1) && isSymmetric(blocks, 2));
        }
    }

    void windingHolesAndOverlapsDoNotMatter() {
        const Octree clean = fitted(ball(), 20);
        Triangles flipped = ball();
        for (std::size_t i = 0; i < flipped.size(); i += 3)
            std::swap(flipped[i][0], flipped[i][1]);
        QVERIFY(fitted(flipped, 20) == clean);
        QVERIFY(
            fitted(ball() + boxTriangles(glm::vec3(-5.5F), glm::vec3(5.5F)) + roundTriangles(4, 3, 12), 20)
                .cellCount() == clean.cellCount());

        Triangles open = ball();
        std::erase_if(open, [](const Triangle& each) { return glm::distance(each[0], glm::vec3(5.8F)) < 2; });
        const Octree patched = fitted(open, 20);
        QVERIFY(std::abs(volumeOf(patched) / volumeOf(clean) - 1) < 0.01);
        QCOMPARE(roomCountOf(patched), 0U);
    }

    void thinWingsAndAerialsSurviveInOnePiece() {
        const Triangles hull = boxTriangles({-2, -2, -16}, {2, 2, 16});
        for (const ShapeSet set : allShapeSets) {
            for (const float degrees : {0.F, 11.F, 25.F, 37.F}) {
                const Triangles wing =
                    turned(boxTriangles({0, 0.3F, -4}, {13, 0.33F, 4}), degrees, {0, 0, 1});
                const Triangles aerial =
                    turned(boxTriangles({-0.6F, 0, 9.4F}, {-0.57F, 12, 9.43F}), degrees, {0, 0, 1});
                const Octree blocks = fitted(hull + wing + aerial, 32, set);
                const Octree cubes = voxelize(meshOf(hull + wing + aerial), {.turn = {},
                                                                             .length = 32,
                                                                             .symmetricOddWidth = {},
                                                                             .maxColors = {},
                                                                             .block = blockOf("hull")})
                                         .blocks;
                const QByteArray which = QByteArray(nameOf(set).data()) + QByteArray::number(degrees);
                QVERIFY2(pieceCountOf(blocks) == 1, which);
                for (int axis = 0; axis < 3; ++axis)
                    QVERIFY2(std::abs(blocks.bounds().size()[axis] - cubes.bounds().size()[axis]) <= 1,
                             which);
                // The wing has no holes: from above, each of its columns shows a block.
                std::set<std::pair<int, int>> columns;
                blocks.forEach(Box::world(),
                               [&](const Cell& cell, Block) { columns.emplace(cell.x, cell.z); });
                QVERIFY2(static_cast<double>(columns.size()) >=
                             4 * 32 + 8 * (13 * std::cos(glm::radians(degrees)) - 2.5),
                         which);
                // The aerial leaves no stub at its mirror image.
                const Box bounds = blocks.bounds();
                QVERIFY2(within(blocks, Box{bounds.min, {bounds.max.x, bounds.max.y, bounds.min.z + 9}})
                                 .cellCount() == 4 * 4 * 10,
                         which);
            }
        }
    }

    void anAerialOnOneSideLeavesTheHullSymmetric() {
        const Octree blocks = fitted(ball() + boxTriangles({5, 5, -0.4F}, {5.8F, 9.9F, 0.4F}), 30);
        QVERIFY(!isSymmetric(blocks, 0));
        QVERIFY(isSymmetric(within(blocks, Box{Cell(-40), {40, 9, 40}}), 0));
    }

    void aForcedMirrorTakesWhatEitherSideHas() {
        for (const bool odd : {false, true}) {
            VoxelizeOptions options = ofLength(24);
            options.symmetricOddWidth = odd;
            const Octree blocks =
                fitted(meshOf(turned(boxTriangles({-3, -2, -10}, {3, 2, 10}), 20, {0, 1, 0})), options);
            QVERIFY(isSymmetric(blocks, 0));
            QCOMPARE(blocks.bounds().size().x % 2 == 1, odd);
            QCOMPARE(pieceCountOf(blocks), 1U);
        }
    }

    void aSurfaceAloneIsAirtight() {
        VoxelizeOptions options = ofLength(24);
        options.surfaceOnly = true;
        const Octree shell = fitted(meshOf(ball()), options);
        QCOMPARE(roomCountOf(shell), 1U);
        QCOMPARE(pieceCountOf(shell), 1U);
    }

    void anyHeapOfBoxesHoldsTogetherWithoutPockets() {
        for (unsigned seed = 0; seed < 6; ++seed) {
            Dice dice(seed);
            Triangles heap;
            for (int i = 0; i < 5; ++i) {
                const glm::vec3 half(dice.real(0.1, 3), dice.real(0.1, 1), dice.real(4, 9));
                heap = heap + turned(boxTriangles(-half, half), static_cast<float>(dice.real(0, 180)),
                                     glm::vec3(dice.real(-1, 1), 1, dice.real(-1, 1)));
            }
            const Octree blocks = fitted(heap, 20, allShapeSets[seed % 3]);
            QCOMPARE(pieceCountOf(blocks), 1U);
            QCOMPARE(roomCountOf(blocks), 0U);
            QCOMPARE(blocks.bounds().min.y, 0);
        }
    }

    void fineGrainIsAveragedAndBordersStayCrisp() {
        TriangleMesh mesh = meshOf(boxTriangles({0, 0, 0}, {8, 8, 16}));
        // Along z: stripes of black and white a quarter of a cell wide, then red from 10.25 on.
        MeshTexture& texture = mesh.textures.emplace_back(MeshTexture{64, 1, {}});
        for (int i = 0; i < 64; ++i)
            texture.pixels.push_back(i >= 41      ? 0xFFFF0000
                                     : i >= 32    ? 0xFF0000FF
                                     : i % 2 == 0 ? 0xFF000000
                                                  : 0xFFFFFFFF);
        mesh.materials[0].hasColor = true;
        mesh.materials[0].addLayer({0});
        for (const Triangle& triangle : mesh.triangles)
            mesh.textureCoordinates[0].push_back(
                {glm::vec2(triangle[0].z / 16, 0.5), {triangle[1].z / 16, 0.5}, {triangle[2].z / 16, 0.5}});
        const Octree blocks = fitted(mesh, ofLength(16));
        QCOMPARE(blocks.get({4, 7, 4}).color(), 0x808080U);
        QCOMPARE(blocks.get({4, 7, 9}).color(), 0x0000FFU);
        QCOMPARE(blocks.get({4, 7, 10}).color(), 0xFF0000U);

        VoxelizeOptions few = ofLength(16);
        few.maxColors = 2;
        QCOMPARE(colorSet(fitted(mesh, few)).size(), 2U);
    }

    void aCancelEndsTheWork() {
        Progress::State state;
        state.cancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, fitMesh(meshOf(ball()), *builtInCatalog(), ofLength(64),
                                                    ShapeSet::All, Progress(state)));
    }
};

QTEST_GUILESS_MAIN(FitMeshTest)
#include "fit_mesh_test.moc"
