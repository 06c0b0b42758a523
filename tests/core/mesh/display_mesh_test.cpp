#include "core/catalog/catalog_file.h"
#include "core/mesh/display/display_mesh.h"
#include "core/mesh/display/marking.h"
#include "core/mesh/display/piece_table.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"
#include "tests/support/ships.h"

#include <QTest>

#include <glm/geometric.hpp>

#include <set>

using namespace hw;
using namespace hw::test;

namespace {

/// A cell, a cube's normal or else the number of a piece, and its colour.
using UnitFace = std::array<int, 7>;
using UnitFaces = std::multiset<UnitFace>;

UnitFace unitFace(const Cell& cell, const glm::ivec3& normal, Color color) {
    return {cell.x, cell.y, cell.z, normal.x, normal.y, normal.z, static_cast<int>(color)};
}

glm::ivec3 pieceMark(std::uint32_t number) {
    return {2, 2, number};
}

/// What the GPU would draw: the ranges, read from a copy of the store that only dirty pages ever reach.
class Screen {
public:
    void show(const Octree& blocks, const Box& shown = Box::world()) {
        mesh.setBlocks(blocks, builtInCatalog(), shown);
    }

    std::vector<FaceRecord> records(int level = 0, int buckets = indexOf(Bucket::Seams)) {
        mesh.finish(level);
        copy_.resize(mesh.store().records().size());
        uploaded = 0;
        for (const RecordRange& range : mesh.store().takeDirtyRanges()) {
            std::copy_n(&mesh.store().records()[range.first], range.count, &copy_[range.first]);
            uploaded += range.count * sizeof(FaceRecord);
        }
        std::vector<RecordRange> ranges;
        for (const auto& entry : mesh.level(level).chunks())
            for (int bucket = 0; bucket < buckets; ++bucket)
                entry.second.buffers[bucket].addRanges(ranges);
        std::vector<FaceRecord> drawn;
        for (const RecordRange& range : ranges)
            drawn.insert(drawn.end(), &copy_[range.first], &copy_[range.first] + range.count);
        std::sort(drawn.begin(), drawn.end());
        return drawn;
    }

    UnitFaces faces(int level = 0) {
        UnitFaces found;
        for (const FaceRecord& record : records(level)) {
            const Cell first = record.origin() >> level;
            Box{first, first + record.size() - 1}.forEachCell([&](const Cell& cell) {
                found.insert(unitFace(cell, record.isPiece() ? pieceMark(record.detail) : record.normal(),
                                      record.color()));
            });
        }
        return found;
    }

    DisplayMesh mesh;
    std::size_t uploaded = 0;

private:
    std::vector<FaceRecord> copy_;
};

bool isGlass(Block block) {
    return (*builtInCatalog())[block.type()].isSeeThrough();
}

bool hasModel(Block block) {
    return (*builtInCatalog())[block.type()].model != nullptr;
}

/// Cell by cell. With `air`, only the faces that look into it.
UnitFaces plainFaces(const BlockMap& blocks, const std::set<Cell, CellLess>* air = nullptr) {
    UnitFaces faces;
    for (const auto& [cell, block] : blocks) {
        for (const Piece& face : piecesOf(block.pose())) {
            const Cell beyond = face.side ? cell + vectorOf(*face.side) : cell;
            const auto next = face.side ? blocks.find(beyond) : blocks.end();
            const bool covered = next != blocks.end() && (!isGlass(next->second) || isGlass(block)) &&
                                 (!hasModel(next->second) || hasModel(block)) &&
                                 hides(next->second.outline(opposite(*face.side)), block.outline(*face.side));
            if (!covered && (!air || air->contains(beyond)))
                faces.insert(unitFace(
                    cell, block.shape() == Shape::Cube ? vectorOf(*face.side) : pieceMark(face.number),
                    block.color()));
        }
    }
    return faces;
}

std::set<Cell, CellLess> outsideAir(const BlockMap& blocks, const Box& within) {
    std::set<Cell, CellLess> air{within.min};
    for (std::vector<Cell> open{within.min}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Direction side : allDirections) {
            const Cell next = cell + vectorOf(side);
            const auto found = blocks.find(next);
            const bool solid = found != blocks.end() && found->second.shape() == Shape::Cube &&
                               !isGlass(found->second) && !hasModel(found->second);
            if (within.contains(next) && !solid && air.insert(next).second)
                open.push_back(next);
        }
    }
    return air;
}

} // namespace

class DisplayMeshTest : public QObject {
    Q_OBJECT

private slots:
    void removalMovesOnlyTheLastRecord() {
        RecordStore store;
        CompactBuffer buffer;
        for (std::uint32_t i = 0; i < 1000; ++i)
            buffer.append(store, {i});
        store.takeDirtyRanges();
        const FaceRecord* const memory = store.records().data();

        buffer.remove(store, 40);
        QCOMPARE(buffer.size(), 999U);
        for (std::uint32_t i = 0; i < buffer.size(); ++i)
            QCOMPARE(buffer.at(store, i).place, i == 40 ? 999 : i);
        QCOMPARE(store.records().data(), memory);
        const std::vector<RecordRange> dirty = store.takeDirtyRanges();
        QCOMPARE(dirty.size(), 1U);
        QCOMPARE(dirty[0].count, RecordStore::pageRecords);

        buffer.clear(store);
        const std::size_t size = store.records().size();
        for (std::uint32_t i = 0; i < 1000; ++i)
            buffer.append(store, {i});
        QCOMPARE(store.records().size(), size);
    }

    void facesMerge() {
        Screen screen;
        screen.show(filledBox({Cell(0), Cell(31)}, blockOf("hull")));
        QCOMPARE(screen.records().size(), 6U);
        screen.show(filledBox({{0, 0, 0}, {19, 0, 0}}, blockOf("thruster")));
        QCOMPARE(screen.records().size(), 6U);

        screen.show(filledBox({{0, 0, 0}, {19, 0, 0}}, blockOf("hull", Shape::Slope)));
        const std::vector<FaceRecord> records = screen.records();
        const auto isLong = [](const FaceRecord& record) { return record.size().x == 20; };
        QCOMPARE(std::count_if(records.begin(), records.end(), isLong), 1);
    }

    void thePiecesOfEveryShapeEncloseItsVolume() {
        for (const Shape shape : allShapes()) {
            for (const Pose pose : posesOf(shape)) {
                double volume = 0;
                for (const Piece& piece : piecesOf(pose)) {
                    const PieceQuad quad = pieceQuads(piece.number).front();
                    for (const int i : {1, 2})
                        volume +=
                            glm::dot(glm::dvec3(quad.corner(0)),
                                     glm::cross(glm::dvec3(quad.corner(i)), glm::dvec3(quad.corner(i + 1))));
                }
                QCOMPARE(volume, solidOf(pose).volumeUnits);
            }
        }
    }

    void aLargeBlockIsOneBox() {
        OctreeBuilder builder;
        builder.setWhole({-7, 1, 2}, blockOf("large-reactor"), {3, 3, 3});
        // Out of step with the first, so their markings must not run together.
        builder.setWhole({-4, 2, 2}, blockOf("large-reactor"), {3, 3, 3});
        Screen screen;
        screen.show(builder.finish());
        const std::vector<FaceRecord> records = screen.records();
        QCOMPARE(records.size(), 12U);
        for (const FaceRecord& record : records)
            QVERIFY(record.normal().z == 0 || record.size() == glm::ivec3(3, 3, 1));
    }

    void markingsFollowTheOrientation() {
        const Block thruster = blockOf("thruster", Shape::Cube, Orientation::facing(Direction::Port));
        for (const Direction side : allDirections) {
            const Marking marking = markingOf(*builtInCatalog(), Cell(0), thruster, side);
            QCOMPARE(marking.picture % faceRoleCount == static_cast<int>(FaceRole::Front),
                     side == Direction::Port);
            QCOMPARE(marking.up, axisOf(side) == 0 ? Direction::Up : Direction::Port);
        }
    }

    void editsMatchAFreshBuild_data() {
        QTest::addColumn<int>("offset");
        QTest::newRow("across the origin") << 0;
        QTest::newRow("at the world's edge") << limits::minCoordinate + 7;
    }
    void editsMatchAFreshBuild() {
        QFETCH(int, offset);
        Dice dice(11);
        const Box space = Box{Cell(-7), Cell(6)}.translated(Cell(offset, 0, 32));
        std::vector<Octree> history{dice.blocksIn(space, 0.3)};
        std::size_t now = 0;
        Screen screen;
        screen.mesh.setHidesSealedRooms(false);
        for (int step = 0; step < 160; ++step) {
            if (now > 0 && dice.chance(0.25)) {
                --now;
            } else if (now + 1 < history.size() && dice.chance(0.5)) {
                ++now;
            } else {
                const Box cells = dice.chance(0.6) ? Box::of(dice.cellIn(space)) : dice.boxIn(space);
                const Octree brush = filledBox(cells, dice.block());
                history.resize(++now);
                history.push_back(dice.chance(0.5) ? without(history.back(), brush)
                                                   : overlaid(history.back(), brush));
            }
            const Box shown = step % 16 >= 12 ? dice.boxIn(space).grown(2) : Box::world();
            screen.show(history[now], shown);
            screen.records(step % 3);
            if (step % 4 != 0)
                continue;
            Screen fresh;
            fresh.mesh.setHidesSealedRooms(false);
            fresh.show(within(history[now], shown));
            for (const int level : {0, 1, 2})
                QVERIFY(screen.records(level, bucketCount) == fresh.records(level, bucketCount));
            QVERIFY(screen.faces() == plainFaces(toMap(within(history[now], shown))));
        }
        screen.show({});
        QVERIFY(screen.records().empty());
        QVERIFY(screen.mesh.level(0).chunks().empty());
    }

    void onlyFacesInTheOutsideAirAreKept() {
        const Box space{{-9, -4, 12}, {8, 5, 21}};
        Dice dice(5);
        OctreeBuilder builder;
        space.forEachCell([&](const Cell& cell) {
            if (dice.chance(0.72))
                builder.set(cell, dice.chance(0.95) ? blockOf("hull") : dice.block());
        });
        Octree blocks = builder.finish();
        Screen screen;
        for (int round = 0; round < 12; ++round) {
            screen.show(blocks);
            const BlockMap map = toMap(blocks);
            const std::set<Cell, CellLess> air = outsideAir(map, space.grown(1));
            QVERIFY(screen.faces() == plainFaces(map, &air));
            QVERIFY(screen.faces().size() < plainFaces(map).size());
            for (int hole = 0; hole < 6; ++hole)
                blocks.erase(dice.cellIn(space));
        }
    }

    void aRoomShowsThroughAHoleGlassACutOrFromWithin() {
        const Octree box = hollowBox({Cell(-10), Cell(9)});
        const UnitFace floor = unitFace({3, -10, 3}, {0, 1, 0}, blockOf("hull").color());
        Screen screen;
        screen.show(box);
        QCOMPARE(screen.faces().size(), 6U * 20 * 20);

        screen.mesh.setEye(glm::dvec3(0.5));
        QVERIFY(screen.faces().contains(floor));
        screen.mesh.setEye(glm::dvec3(100));
        QVERIFY(!screen.faces().contains(floor));

        screen.show(box, {Cell(-100), {100, 4, 100}});
        QVERIFY(screen.faces().contains(floor));
        QVERIFY(screen.faces().contains(unitFace({9, 4, 0}, {0, 1, 0}, blockOf("hull").color())));
        screen.show(box);
        QVERIFY(!screen.faces().contains(floor));

        for (const Block window : {Block(), blockOf("glass"), blockOf("hull", Shape::Corner)}) {
            Octree opened = box;
            opened.set({-10, 0, 0}, window);
            Screen other;
            other.show(box);
            other.records();
            other.show(opened);
            QVERIFY(other.faces().contains(floor));
        }
    }

    void coarseLevelsLoseNothingAndShowTheSkin() {
        Octree blocks = filledBox({Cell(0), Cell(7)}, blockOf("hull").withColor(0x111111));
        blocks = overlaid(blocks, filledBox({{0, 7, 0}, {7, 7, 7}}, blockOf("hull").withColor(0xFF0000)));
        blocks.set({-101, 50, 3}, blockOf("hull", Shape::Corner).withColor(0x00FF00));
        Screen screen;
        screen.show(blocks);
        for (int level = 1; level < detailLevels; ++level) {
            const UnitFaces faces = screen.faces(level);
            QVERIFY(faces.contains(unitFace(Cell(0, 7, 0) >> level, {0, 1, 0}, 0xFF0000)));
            QVERIFY(faces.contains(unitFace(Cell(0), {0, -1, 0}, 0x111111)));
            QVERIFY(faces.contains(unitFace(Cell(-101, 50, 3) >> level, {-1, 0, 0}, 0x00FF00)));
        }
    }

    void aDeletionUploadsLittleWhereNothingMerges() {
        Dice dice(2);
        OctreeBuilder builder;
        Box{Cell(0), Cell(31)}.forEachCell([&](const Cell& cell) {
            builder.set(cell, blockOf("hull").withColor(dice.between(0, 0xFFFFFF)));
        });
        Octree blocks = builder.finish();
        Screen screen;
        screen.show(blocks);
        QCOMPARE(screen.records().size(), 6U * 32 * 32);
        blocks.erase({9, 31, 9});
        screen.show(blocks);
        QCOMPARE(screen.records().size(), 6U * 32 * 32 + 4);
        QVERIFY(screen.uploaded <= 2048);
    }

    void aDeletionMovesOneRecordForEachThatItRemoves() {
        Dice dice(4);
        Octree blocks;
        for (int i = 0; i < 400; ++i)
            blocks.set(dice.cellIn({Cell(0), Cell(15)}) * 2, blockOf("hull"));
        blocks.set(Cell(10), blockOf("hull"));
        Screen screen;
        screen.show(blocks);
        const std::size_t count = screen.records().size();
        const std::span<const FaceRecord> stored = screen.mesh.store().records();
        const std::vector<FaceRecord> before(stored.begin(), stored.end());
        blocks.erase(Cell(10));
        screen.show(blocks);
        QCOMPARE(screen.records().size(), count - 6);
        int moved = 0;
        for (std::size_t slot = 0; slot < before.size(); ++slot)
            moved += screen.mesh.store().records()[slot] != before[slot] ? 1 : 0;
        QCOMPARE(moved, 6);
    }

    void aCoarseLevelFollowsTheSectionInItsOwnLayers() {
        const Octree blocks = filledBox({Cell(0), Cell(31)}, blockOf("hull"));
        Screen screen;
        Box shown = Box::world();
        for (shown.max.y = 23; shown.max.y >= 8; --shown.max.y) {
            screen.show(blocks, shown);
            QCOMPARE(screen.faces(3).size(), 2U * 16 + 16U * (shown.max.y / 8 + 1));
            QCOMPARE(screen.mesh.level(0).brickAt({0, 0, 0})->cells.solid().count(), brickCells);
        }
        QCOMPARE(screen.faces(0).size(), 2U * 32 * 32 + 4U * 32 * 9);
    }

    void theQuadsOfAllShapesFitTheSmallestBufferTexture() {
        for (const Shape shape : allShapes())
            for (int turn = 0; turn < Orientation::count; ++turn)
                piecesOf({shape, Orientation::fromIndex(turn)});
        QVERIFY(pieceQuads().size() > 1000 && pieceQuads().size() < 65'536);
    }

    void aChangedTypeIsMeshedAgain() {
        const Octree blocks = filledBox({Cell(0), Cell(3)}, blockOf("armor"));
        Screen screen;
        screen.show(blocks);
        QCOMPARE(screen.records()[0].shading & FaceRecord::glowBit, 0U);
        auto catalog = std::make_shared<Catalog>(*builtInCatalog());
        BlockType glowing = (*catalog)[catalog->find("armor")];
        glowing.kind = BlockKind::Light;
        catalog->add(glowing);
        screen.mesh.setBlocks(blocks, catalog);
        QCOMPARE(screen.records()[0].shading & FaceRecord::glowBit, FaceRecord::glowBit);
    }

    void workInSlicesEndsTheSame() {
        const Octree blocks = hollowBox({{-200, 0, -200}, {199, 5, 199}});
        Screen sliced;
        sliced.show(blocks);
        int slices = 1;
        while (!sliced.mesh.finish(0, Deadline::after({})))
            ++slices;
        QVERIFY(slices > 3);
        Screen whole;
        whole.show(blocks);
        QVERIFY(sliced.records() == whole.records());
    }
};

QTEST_GUILESS_MAIN(DisplayMeshTest)

#include "display_mesh_test.moc"
