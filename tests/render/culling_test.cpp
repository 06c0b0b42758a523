#include "core/catalog/catalog_file.h"
#include "core/model/bodies/posed.h"
#include "core/model/octree_algebra.h"
#include "render/scene/body_index.h"
#include "render/scene/frame_pace.h"
#include "render/scene/grid_chunks.h"
#include "render/scene/object_index.h"
#include "render/scene/stale_tiles.h"
#include "tests/support/ships.h"

#include <QImage>
#include <QTest>

#include <glm/ext/matrix_transform.hpp>

#include <numbers>
#include <set>

using namespace hw;
using namespace hw::test;

namespace {

View viewOf(const Camera& camera) {
    const bool flat = camera.isOrthographic();
    return View::of(camera, camera.viewportSize(), {flat ? -1e5 : 0.1, 1e5});
}

/// Brute force that shares nothing with the frustum: whether the camera sees a corner or the middle.
bool cameraSees(const Camera& camera, const Bounds& local, const Placement& placement = {}) {
    for (int bits = 0; bits <= 8; ++bits) {
        const auto pixel = camera.project(placement(bits == 8 ? local.center() : local.corner(bits)));
        if (pixel && glm::clamp(*pixel, glm::dvec2(0), camera.viewportSize()) == *pixel)
            return true;
    }
    return false;
}

glm::dvec3 pointWithin(Dice& dice, double reach) {
    return {dice.real(-reach, reach), dice.real(-reach, reach), dice.real(-reach, reach)};
}

SceneObjects listOf(std::vector<SceneObject> objects) {
    return std::make_shared<const std::vector<SceneObject>>(std::move(objects));
}

} // namespace

class CullingTest : public QObject {
    Q_OBJECT

private slots:
    void chunksFarFromTheOriginAreNeverMissed() {
        const Cell far(30'000, -30'000, 30'000);
        Dice dice(3);
        Octree blocks;
        for (int i = 0; i < 500; ++i)
            blocks.set(far + dice.cellIn({Cell(-300), Cell(300)}), blockOf("hull"));
        GridChunks chunks;
        chunks.mesh().setBlocks(blocks, builtInCatalog());

        Camera camera;
        camera.lookAt(far, 150);
        for (int step = 0; step < 72; ++step) {
            camera.setProjection(step % 2 == 0 ? Projection::Perspective : Projection::Orthographic);
            camera.setAngles(step * std::numbers::pi / 36, 0.6 * std::cos(step));
            const DrawList list = chunks.choose(viewOf(camera), {}, {});
            std::set<const DisplayChunk*> drawn;
            for (const DrawList::Entry& entry : list.entries)
                drawn.insert(entry.chunk);
            for (const auto& entry : chunks.mesh().level(0).chunks())
                QVERIFY(drawn.contains(&entry.second) ||
                        !cameraSees(camera, Bounds::of(entry.second.cells())));
            QVERIFY(!drawn.empty());
            QVERIFY(list.chunksCulled > 250);
            QCOMPARE(list.chunksCulled + drawn.size(), chunks.mesh().level(0).chunks().size());
        }
    }

    void mixedLevelsCoverEachBlockOnce() {
        const Box deck{{-20, 0, -3000}, {19, 1, 0}};
        GridChunks chunks;
        chunks.mesh().setBlocks(filledBox(deck, blockOf("hull")), builtInCatalog());
        Camera camera;
        camera.setAngles(0, 0.1);
        camera.lookAt({0, 0, 0}, 100);
        const DrawList list = chunks.choose(viewOf(camera), {6}, {});
        QCOMPARE(list.entries.front().chunk->level, 0);
        QVERIFY(list.entries.back().chunk->level >= 3);
        for (int z = deck.min.z; z <= deck.max.z; z += 7) {
            const auto holdsIt = [z](const DrawList::Entry& entry) {
                return entry.chunk->cells().contains({0, 0, z});
            };
            QCOMPARE(std::count_if(list.entries.begin(), list.entries.end(), holdsIt), 1);
        }
    }

    void aThingSitsInTheSmallestCubeAroundIt() {
        Dice dice(4);
        SceneOctree octree;
        for (int i = 0; i < 3000; ++i) {
            const glm::dvec3 center = pointWithin(dice, i % 2 == 0 ? 30'000 : 50);
            const double half = dice.real(0.3, 200);
            const SceneOctree::Id id = dice.between(0, 40);
            octree.place(id, {center - half, center + half});
            const Bounds cube = octree.cubeOf(id);
            QVERIFY(cube.nearestTo(center - half) == center - half &&
                    cube.nearestTo(center + half) == center + half);
            // A child's loose margin alone would have held anything smaller than this.
            QVERIFY(half > cube.halfSize().x / SceneOctree::looseness / 2 * (SceneOctree::looseness - 1));
        }
        for (SceneOctree::Id id = 0; id <= 40; ++id)
            octree.remove(id);
        QCOMPARE(octree.size(), 0U);
        QVERIFY(octree.cubesIn(Frustum(viewOf(Camera()))).empty());
    }

    void tenThousandMovingObjectsAreNeverMissed() {
        const auto ship =
            std::make_shared<const Ship>(shipOf(filledBox({{5, 0, -20}, {9, 2, 0}}, blockOf("hull"))));
        const Bounds local = Bounds::of(ship->blocks.bounds());
        const glm::dvec3 middle(30'000, 0, -30'000);
        Dice dice(9);
        std::vector<SceneObject> objects(10'000);
        for (std::size_t i = 0; i < objects.size(); ++i) {
            const glm::dmat4 turn = glm::rotate(glm::dmat4(1), dice.real(0, 6), pointWithin(dice, 1));
            objects[i] = {i, ship, {middle + pointWithin(dice, 1500), glm::dmat3(turn) * dice.real(0.2, 2)}};
        }
        ObjectIndex index;
        Camera camera;
        camera.lookAt(middle, 10);
        std::uint64_t boxTests = 0;
        constexpr int steps = 30;
        for (int step = 0; step < steps; ++step) {
            for (SceneObject& object : objects)
                object.placement.position += pointWithin(dice, 40);
            objects.erase(objects.begin() + dice.between(0, 9000));
            index.update(listOf(objects), {});
            camera.setAngles(step * 2 * std::numbers::pi / steps, (step % 5 - 2) * std::numbers::pi / 4);
            std::set<SceneObjectId> found;
            for (const ObjectIndex::Visible& visible : index.visibleIn(viewOf(camera), boxTests))
                found.insert(visible.object->id);
            for (const SceneObject& object : objects)
                QVERIFY(found.contains(object.id) || !cameraSees(camera, local, object.placement));
            QVERIFY(found.size() > 200 && found.size() < 1000);
        }
        QVERIFY2(boxTests * 5 <= steps * objects.size(), qPrintable(QString::number(boxTests / steps)));
    }

    void posedBodiesFarFromTheOriginAreRefiledAndCulled() {
        const glm::dvec3 middle(900'000, -700'000, 800'000);
        const Box cells{{-4, 0, -9}, {3, 3, 9}};
        Dice dice(13);
        std::vector<Body> bodies{{}, {.id = 1, .name = "Carrier", .position = middle, .turn = {10, 20, 30}}};
        for (BodyId id = 2; id < 1000; ++id)
            bodies.push_back({.id = id,
                              .name = std::to_string(id),
                              .parent = id % 4 == 3 ? id - 1 : 1,
                              .scale = dice.real(0.2, 2),
                              .position = pointWithin(dice, id % 4 == 3 ? 60 : 700),
                              .turn = pointWithin(dice, 180),
                              .pivot = pointWithin(dice, 30),
                              .joint = Joint(),
                              .copyOf = id % 5 == 0 ? std::optional<BodyId>(2) : std::nullopt,
                              .mirror = id % 5 == 0 ? id % 8 : 0});
        Ship ship = shipOf();
        ship.setBodies(bodies);
        for (const BodyId owner : std::span(ship.bodies().owners()).subspan(1))
            ship.setBlocks(owner, filledBox(cells, blockOf("hull")));
        BodyIndex index;
        Camera camera;
        camera.lookAt(middle, 10);
        std::uint64_t boxTests = 0;
        constexpr int steps = 20;
        for (int step = 0; step < steps; ++step) {
            for (Body& body : std::span(bodies).subspan(2))
                body.joint = Joint{.axis = allDirections[body.id % 6], .value = dice.real(-180, 180)};
            ship.setBodies(bodies);
            index.update(ship);
            camera.setAngles(step * 2 * std::numbers::pi / steps, (step % 5 - 2) * std::numbers::pi / 4);
            const std::vector<BodyId> found = index.visibleIn(viewOf(camera), boxTests);
            for (const Body& body : std::span(bodies).subspan(1)) {
                QVERIFY(std::ranges::count(found, body.id) == 1 ||
                        !cameraSees(camera, Bounds::of(cells), ship.bodies().node(body.id).placement));
                const Bounds cube = index.octree().cubeOf(body.id);
                const Bounds bounds = boundsOf(ship, body.id);
                QVERIFY(cube.nearestTo(bounds.low) == bounds.low &&
                        cube.nearestTo(bounds.high) == bounds.high);
            }
            QVERIFY(found.size() > 10 && found.size() < 200);
            QVERIFY(index.bounds().low == boundsOf(ship).low && index.bounds().high == boundsOf(ship).high);
        }
        QVERIFY2(boxTests * 2 <= steps * bodies.size(), qPrintable(QString::number(boxTests / steps)));
    }

    void everyPieceOfRefiningClearsAStaleTile() {
        Dice dice(12);
        for (int round = 0; round < 200; ++round) {
            StaleTiles tiles;
            tiles.reset({300, 200});
            for (int mark = 0; mark < 6; ++mark) {
                const glm::ivec2 corner{dice.between(-20, 290), dice.between(-20, 190)};
                tiles.mark({corner, corner + glm::ivec2{dice.between(21, 150), dice.between(21, 150)}});
            }
            const int halvings = round % 8;
            for (int piece = 0;
                 piece < (300 / StaleTiles::side + 1) * (200 / StaleTiles::side + 1) && tiles.any();
                 ++piece) {
                PixelRect rect = tiles.next(256);
                for (int i = 0; i < halvings; ++i)
                    rect = tiles.halved(rect);
                tiles.markFresh(rect);
            }
            QVERIFY(!tiles.any());
        }
    }

    void thePaceFindsWhatFitsAndKeepsToIt() {
        constexpr double allowed = 1.0 / 30;
        constexpr std::array loads{400'000.0, 100'000.0, 25'000.0};
        for (const auto& [secondsEach, fitting] :
             {std::pair(2e-8, loads[0]), {2e-7, loads[1]}, {4e-7, loads[2]}}) {
            FramePace pace(2e6);
            double load = 0;
            int changes = 0;
            for (int frame = 0; frame < 200; ++frame) {
                const double chosen = *std::find_if(loads.begin(), loads.end() - 1, [&](double each) {
                    return each <= pace.loadWithin(allowed);
                });
                changes += frame > 20 && chosen != load ? 1 : 0;
                load = chosen;
                // Now and then a frame is held up by something else.
                pace.addFrame(load, 0.008 + load * secondsEach + (frame % 7 == 0 ? 0.2 : 0), allowed);
            }
            QCOMPARE(load, fitting);
            QCOMPARE(changes, 0);
        }
    }

    void thePaceRecoversFromABusySpell() {
        FramePace pace(2e6);
        for (int frame = 0; frame < 3; ++frame)
            pace.addFrame(30'000, 0.1, 0.04);
        QVERIFY(pace.loadWithin(0.04) < 30'000);
        for (int frame = 1; frame <= 60; ++frame) {
            pace.addFrame(10'000, 0.01, 0.04);
            if (frame % 12 == 0)
                pace.rest();
        }
        QVERIFY(pace.loadWithin(0.04) > 30'000);
    }

    void pickingMeetsTrueShapes() {
        Ship own = shipOf();
        own.blocks.set({0, 0, 0}, blockOf("hull"));
        own.blocks.set({4, 0, 0}, blockOf("hull"));
        const auto mesh = std::make_shared<const SceneMesh>(SceneMesh{{{0, 0, 0}, {2, 0, 0}, {0, 2, 0}}});
        std::vector<SceneObject> objects{
            {7, OwnShip(), {{0, 0, -10}}},
            {8, mesh, {{0, 0, -20}, glm::dmat3(2)}},
            {9, std::make_shared<const QImage>(), {{0, 0, -30}, glm::dmat3(20)}}};
        ObjectIndex index;
        index.update(listOf(objects), own);
        const auto pickAt = [&](double x, double y) {
            const ObjectHit hit = index.pick({{x, y, 0}, {0, 0, -1}}).value_or(ObjectHit());
            return std::pair<int, double>(hit.id, hit.distance);
        };
        QCOMPARE(pickAt(0.5, 0.5), std::pair(7, 9.0));
        QCOMPARE(pickAt(2.5, 0.5), std::pair(8, 20.0));
        QCOMPARE(pickAt(3.5, 0.9), std::pair(9, 30.0));
        QCOMPARE(pickAt(11, 0), std::pair(0, 0.0));

        objects[0].placement.position.x = 10.5;
        const SceneObjects moved = listOf(objects);
        index.update(moved, own);
        QCOMPARE(pickAt(11, 0.5).first, 7);
        QCOMPARE(pickAt(0.5, 0.5).first, 8);
        own.blocks.set({0, 50, 0}, blockOf("hull"));
        index.update(moved, own);
        QCOMPARE(pickAt(11, 50.5).first, 7);
    }
};

QTEST_GUILESS_MAIN(CullingTest)

#include "culling_test.moc"
