#include "core/edit/bodies/layer_edits.h"
#include "core/edit/bodies/twins.h"
#include "core/edit/edit.h"
#include "core/model/bodies/layers.h"
#include "core/model/bodies/overlaps.h"
#include "core/model/bodies/posed.h"
#include "core/model/large_blocks.h"
#include "core/operations/body_operations.h"
#include "core/operations/post_processing.h"
#include "tests/core/file_checks.h"
#include "tests/support/bodies.h"

#include <QTest>

#include <set>

using namespace hw;
using namespace hw::test;

class BodyModelTest : public QObject {
    Q_OBJECT

    static BodyId idOf(const Ship& ship, const char* name) { return ship.bodies().named(name)->id; }

    static Body randomLayer(Dice& dice, const Ship& ship, int number) {
        const std::vector<Body>& bodies = ship.bodies().all();
        const auto anyBody = [&] { return bodies[dice.between(0, static_cast<int>(bodies.size()) - 1)].id; };
        Body body{.name = std::to_string(number),
                  .parent = anyBody(),
                  .position = dice.cellIn({Cell(-3), Cell(3)}),
                  .turn = dice.cellIn({Cell(0), Cell(3)}) * 90};
        if (dice.chance(0.3))
            std::tie(body.copyOf, body.mirror) = std::pair(anyBody(), dice.between(0, 7));
        return body;
    }

    /// Cell by cell: a block is lost if a later body has any of its cells.
    static BlockMap mergedByHand(const Ship& ship) {
        BlockMap merged;
        std::set<Cell, CellLess> taken;
        for (auto body = ship.bodies().all().rbegin(); body != ship.bodies().all().rend(); ++body) {
            const Motion motion = ship.bodies().node(body->id).placement.asMotion().value();
            const BlockMap own = toMap(ship.blocksOf(body->id));
            for (const auto& [cell, block] : own) {
                bool isCovered = false;
                ship.catalog->cellsOf(cell, block).forEachCell([&](const Cell& part) {
                    isCovered |= taken.contains(motion(part));
                });
                if (!isCovered)
                    merged[motion(cell)] = ship.catalog->mapped(block, motion.map);
            }
            for (const auto& entry : own)
                taken.insert(motion(entry.first));
        }
        return merged;
    }

    static bool isSymmetric(const Ship& ship) {
        const auto cells = posedCells(ship);
        return std::ranges::all_of(cells, [&](const auto& entry) {
            return cells.contains({-entry.first.x, entry.first.y, entry.first.z});
        });
    }

    /// Symmetric about x = 0, with a turret and its barrel to starboard.
    static Ship deckWithTurret() {
        Ship ship = shipOf(hullIn({-8, 0, -8}, {7, 0, 7}));
        ship.symmetry[0] = {true, 0};
        const BodyId turret = addBody(ship,
                                      {.name = "Turret",
                                       .scale = 0.5,
                                       .position = {4, 1, 2},
                                       .turn = {0, 20, 5},
                                       .pivot = {1, 0, 1},
                                       .joint = Joint{Joint::Kind::Hinge, Direction::Up, -30, 90, 40}},
                                      hullIn({0, 0, 0}, {2, 1, 1}));
        addBody(ship,
                {.name = "Barrel",
                 .parent = turret,
                 .scale = 0.25,
                 .position = {0.5, 1, 0},
                 .pivot = {0.5, 0, 0},
                 .joint = Joint{Joint::Kind::Hinge, Direction::Starboard, 0, 60, 25},
                 .sockets = {{"Muzzle", {1, 0, -4}, Orientation::facing(Direction::Starboard)}}},
                hullIn({0, 0, -4}, {0, 0, 0}));
        return ship;
    }

private slots:
    void aHingeTurnsAboutItsPivotByTheRightHandRule() {
        Ship ship = shipOf();
        const BodyId arm = addBody(ship,
                                   {.name = "Arm",
                                    .scale = 0.5,
                                    .position = {0, 2, 4},
                                    .pivot = {1, 0, 1},
                                    .joint = Joint{Joint::Kind::Hinge, Direction::Up, -180, 180, 90}},
                                   hullIn({0, 0, -4}, {1, 0, 1}));
        const BodyId tip = addBody(
            ship,
            {.name = "Tip", .parent = arm, .joint = Joint{Joint::Kind::Slider, Direction::Fore, 0, 9, 3}},
            hullIn(Cell(0), Cell(0)));
        // What pointed fore now points to port.
        QVERIFY(boundsOf(ship, arm).low == glm::dvec3(-2, 2, 4) &&
                boundsOf(ship, arm).high == glm::dvec3(1, 2.5, 5));
        QVERIFY(ship.bodies().pivotOf(arm) == glm::dvec3(0.5, 2, 4.5));
        QVERIFY(boundsOf(ship, tip).low == glm::dvec3(-3, 2, 4));
    }

    void turnsSurviveBecomingNumbers() {
        Dice dice(2);
        for (int round = 0; round < 200; ++round) {
            const glm::dvec3 turn =
                round % 2 == 0 ? glm::dvec3(dice.cellIn({Cell(-4), Cell(4)}) * 45)
                               : glm::dvec3(dice.real(-180, 180), dice.real(-180, 180), dice.real(-180, 180));
            QVERIFY((Placement{{}, rotationOf(turnOf(rotationOf(turn)))}.isNear({{}, rotationOf(turn)})));
        }
    }

    void onlyABodyOnTheLatticeWithNoJointIsALayer() {
        Ship ship = shipOf();
        const auto hostOf = [&](const Body& body) {
            const BodyId id = addBody(ship, body);
            return ship.bodies().node(id).host;
        };
        QCOMPARE(hostOf({.name = "turned", .position = {3, -9, 1}, .turn = {90, 180, 270}}), mainBody);
        for (const Body& body :
             {Body{.name = "off", .position = {0.5, 0, 0}}, Body{.name = "fine", .scale = 0.5},
              Body{.name = "askew", .turn = {0, 0.01, 0}}, Body{.name = "hinged", .joint = Joint()}})
            QVERIFY(hostOf(body) != mainBody);
        QCOMPARE(hostOf({.name = "on hinged", .parent = idOf(ship, "hinged")}), idOf(ship, "hinged"));
        QCOMPARE(hostOf({.name = "back on", .parent = idOf(ship, "off"), .position = {0.5, 0, 0}}), mainBody);
    }

    void refusesWhatCannotBeATree() {
        const auto make = [](std::vector<Body> others) {
            others.emplace_back();
            return BodyTree(std::move(others));
        };
        QVERIFY_FAILS_WITH("\"b\" form a cycle",
                           make({{.id = 1, .name = "a", .parent = 2}, {.id = 2, .name = "b", .parent = 2}}));
        QVERIFY_FAILS_WITH("cycle of linked copies",
                           make({{.id = 1, .name = "a", .copyOf = 2}, {.id = 2, .name = "b", .copyOf = 1}}));
        QVERIFY_FAILS_WITH("\"a\" is repeated", make({{.id = 1, .name = "a"}, {.id = 2, .name = "a"}}));
        QVERIFY_FAILS_WITH("does not exist", make({{.id = 1, .name = "a", .parent = 7}}));
        QVERIFY_FAILS_WITH("must be numbers", make({{.id = 1, .name = "a", .turn = {0, NAN, 0}}}));
        QVERIFY_FAILS_WITH("block size", make({{.id = 1, .name = "a", .scale = 0}}));
        QVERIFY_FAILS_WITH("joint", make({{.id = 1, .name = "a", .joint = Joint{.min = 5}}}));
        QVERIFY_FAILS_WITH("sockets", make({{.id = 1, .name = "a", .sockets = {{"s"}, {"s"}}}}));
        std::vector<Body> many;
        for (BodyId id = 1; id < limits::maxBodies; ++id)
            many.push_back({.id = id, .name = std::to_string(id), .copyOf = id - 1, .mirror = 1});
        QCOMPARE(make(many).node(limits::maxBodies - 1).mirror, 1U);
        for (Body& body : many)
            body.parent = body.id - 1;
        QVERIFY_FAILS_WITH("the limit is 64 levels", make(many));
        many.push_back({.id = limits::maxBodies, .name = "one more"});
        QVERIFY_FAILS_WITH("the limit is 10000", make(many));
    }

    void overlapsFollowRandomChanges() {
        Dice dice(3);
        Ship ship = shipOf(dice.blocksIn({Cell(-3), Cell(3)}, 0.5));
        const TypeId large =
            ship.catalog->find(std::ranges::find_if(ship.catalog->types(), &BlockType::hasSeveralCells)->id);
        Overlaps followed;
        for (int step = 0; step < 80; ++step) {
            const std::vector<Body> bodies = ship.bodies().all();
            Body body = bodies[dice.between(0, static_cast<int>(bodies.size()) - 1)];
            const int choice = dice.between(0, 5);
            if (choice == 0 || bodies.size() == 1) {
                addBody(ship, randomLayer(dice, ship, step), dice.blocksIn({Cell(-2), Cell(2)}, 0.4));
            } else if (choice == 1 && body.id != mainBody) {
                body.position += dice.cellIn({Cell(-2), Cell(2)});
                ship.setBody(body);
            } else if (choice == 2 && body.id != mainBody) {
                ship = (dice.chance(0.5) ? deleteBody(ship, body.id)
                                         : reparentBody(ship, body.id, mainBody, bodies[1].id))
                           .ship;
            } else {
                const Edit edit =
                    dice.chance(0.5)
                        ? Edit{EditMode::Erase, hullIn(dice.cellIn({Cell(-4), Cell(0)}), Cell(1))}
                        : Edit{EditMode::Set,
                               wholeBlock(dice.cellIn({Cell(-4), Cell(4)}), Block(large, 1), *ship.catalog)};
                ship.setBlocks(body.id, applyEdits(ship.gridOf(body.id), {edit}, {}));
            }
            followed.update(ship);
            const Overlaps fresh(ship);
            for (const Body& each : ship.bodies().all())
                QVERIFY2(followed.kept(each.id) == fresh.kept(each.id) &&
                             followed.lost(each.id) == fresh.lost(each.id),
                         qPrintable(QString::number(step)));
            QVERIFY(toMap(mainGrid(ship).blocks) == mergedByHand(ship));
            const auto byForm = [](const std::vector<BlockTally>& tally) {
                std::map<std::pair<TypeId, Shape>, std::uint64_t> counts;
                for (const auto& [block, cells] : tally)
                    counts[{block.type(), block.shape()}] += block.isAnchor() ? cells : 0;
                return counts;
            };
            QVERIFY(byForm(contentsOfMainGrid(ship).tally) == byForm(tallyBlocks(mainGrid(ship).blocks)));
            QVERIFY(contentsOfMainGrid(ship).bounds == mainGrid(ship).blocks.bounds());
            QCOMPARE(ship.totals().cells, posedCells(ship).size());
        }
    }

    void manyLayersAreSettledInOnePass() {
        Dice dice(9);
        Ship ship = shipOf(dice.blocksIn({Cell(-3), Cell(3)}, 0.5));
        const TypeId large =
            ship.catalog->find(std::ranges::find_if(ship.catalog->types(), &BlockType::hasSeveralCells)->id);
        Overlaps followed;
        for (int number = 0; number < 80; ++number) {
            addBody(ship, randomLayer(dice, ship, number),
                    number % 5 == 0 ? wholeBlock(Cell(0), Block(large, 1), *ship.catalog)
                                    : dice.blocksIn({Cell(-6), Cell(6)}, 0.01));
            followed.update(ship);
        }
        QVERIFY(toMap(mainGrid(ship).blocks) == mergedByHand(ship));
        const Overlaps fresh(ship);
        for (const Body& body : ship.bodies().all())
            QVERIFY(followed.lost(body.id) == fresh.lost(body.id));
    }

    void aSectionCutsEveryBodyAtTheSameHeight() {
        Ship ship = shipOf();
        const Box shown{Box::world().min, {limits::maxCoordinate, 3, limits::maxCoordinate}};
        const auto shownOf = [&](const Body& body) {
            const BodyId id = addBody(ship, body, hullIn(Cell(-20), Cell(19)));
            return within(ship.blocksOf(id), shownIn(ship, id, shown)).bounds();
        };
        QCOMPARE(shownOf({.name = "fine", .scale = 0.25, .position = {0, 1, 0}}).max.y, 11);
        QCOMPARE(shownOf({.name = "upside down", .turn = {180, 0, 0}}).min.y, -4);
        QCOMPARE(shownOf({.name = "leaning", .turn = {0, 0, 10}}).max.y, 3);
        QVERIFY(shownOf({.name = "above", .position = {0, 40, 0}, .turn = {30, 0, 0}}).empty());
        QCOMPARE(shownOf({.name = "below", .position = {0, -40, 0}, .turn = {30, 0, 0}}).size().y, 40);
    }

    void isolatingShowsTheBranchAndItsLinkedCopies() {
        const Ship whole = shipWithBodies();
        const Ship ship = isolateBody(whole, idOf(whole, "Turret")).ship;
        QStringList visible;
        for (const Body& body : ship.bodies().all())
            if (ship.bodies().node(body.id).visible)
                visible << QString::fromStdString(body.name).left(4);
        QCOMPARE(visible, QStringList({"Turr", "Rohr", "Port"}));
        Ship keel = isolateBody(reparentBody(whole, idOf(whole, "Turret"), idOf(whole, "Keel"), {}).ship,
                                idOf(whole, "Keel"))
                        .ship;
        Body turret = *keel.bodies().named("Turret");
        turret.hidden = true;
        keel.setBody(turret);
        QVERIFY(!keel.bodies().node(keel.bodies().branch(turret.id)[1].id).visible);
        const Ray down{{0.5, 9, 0.5}, {0, -1, 0}};
        QVERIFY(!pickBody(ship, down));
        // The keel has the deck's cell there.
        QCOMPARE(pickBody(whole, down).value().body, idOf(whole, "Keel"));
    }

    void twinsAreMirrorImagesAndStaySo() {
        Ship ship = deckWithTurret();
        addTwins(ship, idOf(ship, "Turret"));
        QCOMPARE(ship.bodies().size(), 5U);
        QVERIFY(isSymmetric(ship));
        const Body twin = *ship.bodies().named("Barrel 2");
        QVERIFY(twin.sockets[0].position == glm::dvec3(-1, 0, -4) &&
                twin.sockets[0].orientation.forward() == Direction::Port);

        Dice dice(4);
        for (int round = 0; round < 30; ++round) {
            Body body = ship.bodies().all()[dice.between(1, 4)];
            body.position += glm::dvec3(0, dice.between(-1, 1), dice.between(-1, 1));
            body.turn = dice.cellIn({Cell(-5), Cell(5)}) * 3;
            body.pivot = dice.cellIn({Cell(-1), Cell(1)});
            body.joint = Joint{static_cast<Joint::Kind>(dice.between(0, 1)),
                               allDirections[dice.between(0, 5)], -9, 9, 1.25};
            ship = poseBody(ship, body).ship;
            QCOMPARE(ship.bodies().size(), 5U);
            QVERIFY(isSymmetric(ship));
        }
        QCOMPARE(deleteBody(ship, idOf(ship, "Barrel")).ship.bodies().size(), 3U);
        ship.symmetry[0].enabled = false;
        QCOMPARE(deleteBody(ship, idOf(ship, "Barrel")).ship.bodies().size(), 4U);
    }

    void aSelectionOnOneSideBecomesTwins() {
        Ship ship = shipOf(hullIn({-6, 0, 0}, {5, 1, 3}));
        ship.symmetry[0] = {true, 0};
        const Ship paired = bodyFromSelection(ship, mainBody, hullIn({3, 0, 0}, {5, 1, 2}), "Wing").ship;
        QCOMPARE(paired.bodies().named("Wing 2")->copyOf, idOf(paired, "Wing"));
        QCOMPARE(paired.blocks.cellCount(), 96U - 36);
        QVERIFY(mainGrid(paired).blocks == ship.blocks);
        QVERIFY(mergeIntoParent(paired, idOf(paired, "Wing 2")).ship == ship);

        // The other side is not its image, so it stays.
        ship.blocks.set({-6, 0, 0}, blockOf("armor"));
        const Ship single = bodyFromSelection(ship, mainBody, hullIn({3, 0, 0}, {5, 1, 2}), "Wing").ship;
        QCOMPARE(single.bodies().size(), 2U);
        QVERIFY(mainGrid(single).blocks == ship.blocks);
    }

    void aSelectionInAPosedLinkedBodyLosesAndAddsNoBlock() {
        for (const bool hasOwnPlane : {true, false}) {
            Ship ship = shipOf(hullIn({-20, -1, -20}, {19, -1, 19}));
            ship.symmetry[0] = {true, 0};
            const Octree barrel = hullIn({1, 0, -8}, {2, 0, -1});
            const BodyId turret = addBody(
                ship,
                {.name = "Turret",
                 .position = {hasOwnPlane ? 9 : 0, 0, 0},
                 .joint = Joint{.value = 45},
                 .symmetry = {MirrorPlane{hasOwnPlane, 0}}},
                overlaid(overlaid(barrel, hullIn({-3, 0, -8}, {-2, 0, -1})), hullIn({-3, 0, 0}, {2, 1, 2})));
            addBody(
                ship,
                {.name = "Copy", .position = {-9, 0, 12}, .turn = {0, 30, 0}, .copyOf = turret, .mirror = 5});
            const BodyOutcome split = bodyFromSelection(ship, turret, barrel, "Barrel");
            QCOMPARE(split.ship.bodies().size(), hasOwnPlane ? 7U : 5U);
            QVERIFY(posedCells(split.ship) == posedCells(ship));
            QVERIFY(mergeIntoParent(split.ship, split.active.value()).ship == ship);
        }
    }

    void aCentredBodyGetsNoTwinHoweverItsParentIsPosed() {
        Ship ship = shipOf();
        ship.symmetry[0] = {true, 0};
        const BodyId turret =
            addBody(ship, {.name = "Turret", .joint = Joint{.value = 90}}, hullIn(Cell(-2), Cell(1)));
        Body barrel{.name = "Barrel", .parent = turret};
        barrel.id = addBody(ship, barrel, hullIn({-1, 0, -8}, {0, 0, -3}));
        barrel.position.z = -1;
        QCOMPARE(poseBody(ship, barrel).ship.bodies().size(), 3U);
    }

    void aLockHoldsAgainstTwinsAndLinkedCopies() {
        Ship ship = deckWithTurret();
        addTwins(ship, idOf(ship, "Turret"));
        Body twin = *ship.bodies().named("Turret 2");
        twin.locked = true;
        ship.setBody(twin);
        QVERIFY_FAILS_WITH("“Turret 2” is locked", poseBody(ship, *ship.bodies().named("Turret")));
        QVERIFY_FAILS_WITH("“Barrel 2” is locked", requireBlocksUnlocked(ship, idOf(ship, "Barrel")));
    }

    void whatCannotBeMergedIsRefusedByName() {
        Ship ship = shipOf();
        const BodyId holder =
            addBody(ship, {.name = "Holder", .position = {0.5, 0, 0}, .sockets = {{"Dock"}}});
        QVERIFY_FAILS_WITH("“Holder” does not lie on the lattice", mergeIntoParent(ship, holder));
        const BodyId far = addBody(ship, {.name = "Far", .position = {40'000, 0, 0}});
        QVERIFY(!ship.bodies().isLayer(far));
        addBody(ship, {.name = "Edge", .position = {32'766, 0, 0}}, hullIn(Cell(0), Cell(3)));
        QVERIFY_FAILS_WITH("\"Edge\" reaches past", mainGrid(ship));
    }

    void changesToTheTreeLeaveTheOtherBlocksWhereTheyAre() {
        const Ship ship = shipWithBodies();
        const BodyId turret = idOf(ship, "Turret");
        const BodyId copy = idOf(ship, "Port turret");
        QVERIFY(posedCells(reparentBody(ship, idOf(ship, "=Door"), turret, {}).ship) == posedCells(ship));
        for (const BodyId id : {turret, copy}) {
            Ship unlinked = ship;
            unlinkBody(unlinked, id);
            QVERIFY(posedCells(unlinked) == posedCells(ship));
            QCOMPARE(unlinked.bodies().owners().size(), ship.bodies().size());
        }
        // The copy takes over the blocks, mirrored as it showed them.
        Ship without = ship;
        removeBranches(without, {turret});
        QVERIFY(without.blocksOf(copy) == ownBlocksOf(ship, copy));
        QVERIFY_FAILS_WITH("is locked", deleteBody(ship, turret));
        QVERIFY_FAILS_WITH("does not lie on the lattice", mergeIntoParent(ship, copy));
        QVERIFY(mergeIntoParent(ship, idOf(ship, "Keel")).ship.blocks == mainGrid(ship).blocks);
    }

    void copiesLinkAsTheyAreAsked() {
        const Ship ship = deckWithTurret();
        const BodyId turret = idOf(ship, "Turret");
        const auto ownersAfter = [&](const Ship& source, BodyId top, Link link) {
            Ship after = ship;
            addBranch(after, source, top, mainBody, link);
            return after.bodies().owners().size();
        };
        const Ship piece = pieceWithBranch(ship, turret);
        QCOMPARE(ownersAfter(ship, turret, Link::None), 5U);
        QCOMPARE(ownersAfter(ship, turret, Link::ToOriginals), 3U);
        QCOMPARE(ownersAfter(piece, topOfPiece(piece), Link::ToEqualBodies), 3U);
        Ship bare = ship;
        bare.blocks = {};
        QVERIFY(posedCells(piece) == posedCells(bare));
    }

    void aBranchBecomesAShipAroundItsPivot() {
        const Ship whole = shipWithBodies();
        const Ship ship = shipOfBranch(whole, idOf(whole, "Turret"));
        QCOMPARE(ship.blockSizeM, 0.5);
        QVERIFY((ship.blocks.bounds() == Box{{-2, 0, -1}, {1, 2, 1}}));
        QVERIFY(ship.bodies()[mainBody].pivot == glm::dvec3(0, 0, 0.5));
        QVERIFY(ship.bodies().all()[1].position == glm::dvec3(-1, 1, -1));
    }

    void layersAreHollowedAndSmoothedAsOneGrid() {
        Ship ship = shipOf(hullIn(Cell(0), {4, 6, 6}));
        const BodyId half =
            addBody(ship, {.name = "Half", .position = {5, 0, 0}}, hullIn({-1, 0, 0}, {4, 5, 6}, 0xFF0000));
        const PostProcessing steps{.smooth = true, .wallThickness = 1};
        const Ship shaped = postProcessed(ship, steps);
        QVERIFY(mainGrid(shaped).blocks == postProcessed(Ship(mainGrid(ship)), steps).blocks);
        QVERIFY(shaped.blocksOf(half).get({4, 3, 3}) && !shaped.blocks.get({4, 3, 3}) &&
                shaped.blocks.get({4, 0, 0}));

        // Linked copies among the layers put no wall between the others.
        const BodyId mast = addBody(ship, {.name = "Mast", .position = {1, 7, 1}}, hullIn(Cell(0), Cell(0)));
        addBody(ship, {.name = "Copy", .position = {2, 7, 4}, .copyOf = mast});
        QVERIFY(!mainGrid(postProcessed(ship, {.wallThickness = 1})).blocks.get({3, 3, 3}));
    }

    void erasingFromTheMainGridSparesSharedBlocks() {
        Ship ship = shipOf(hullIn(Cell(0), Cell(1)));
        const BodyId pod = addBody(ship, {.name = "Pod", .position = {2, 0, 0}}, hullIn(Cell(0), {1, 0, 0}));
        const BodyId copy = addBody(ship, {.name = "Copy", .position = {9, 0, 0}, .copyOf = pod});
        QVERIFY(withoutRigidGridCells(ship, mainBody, hullIn({9, 0, 0}, {9, 0, 0})) == ship);
        const Ship after = withoutRigidGridCells(ship, mainBody, hullIn({9, 0, 0}, {10, 0, 0}));
        QVERIFY(!after.bodies().contains(copy) && after.blocksOf(pod) == ship.blocksOf(pod));
    }
};

QTEST_GUILESS_MAIN(BodyModelTest)
#include "body_model_test.moc"
