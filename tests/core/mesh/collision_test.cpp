#include "core/analysis/components/components.h"
#include "core/mesh/collision/collision.h"
#include "core/model/bodies/overlaps.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"
#include "core/operations/import_export.h"
#include "tests/core/mesh/surface_checks.h"
#include "tests/support/paths.h"

#include <QTest>

#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include <numbers>

using namespace hw;
using namespace hw::test;

namespace {

using Shapes = std::vector<CollisionShape>;

glm::dvec3 normalOf(const CollisionShape& shape, const std::array<std::uint32_t, 3>& triangle) {
    const glm::dvec3& first = shape.vertices[triangle[0]];
    return glm::cross(shape.vertices[triangle[1]] - first, shape.vertices[triangle[2]] - first);
}

double volumeIn(const Shapes& shapes) {
    double sum = 0;
    for (const CollisionShape& shape : shapes)
        for (const auto& triangle : shape.triangles)
            sum += glm::dot(normalOf(shape, triangle), shape.vertices[triangle[0]] - shape.vertices[0]) / 6;
    return sum;
}

double enclosedVolumeOf(const Grid& grid) {
    return volumeOf(surfaceOf(ExportMesh(grid, {.watertight = true, .outerOnly = true})));
}

/// How often the surface winds around a point: 1 inside and 0 outside.
int windingAt(const CollisionShape& shape, const glm::dvec3& point) {
    double angle = 0;
    for (const auto& triangle : shape.triangles) {
        const auto toward = [&](int i) { return glm::normalize(shape.vertices[triangle[i]] - point); };
        const glm::dvec3 a = toward(0);
        const glm::dvec3 b = toward(1);
        const glm::dvec3 c = toward(2);
        angle +=
            std::atan2(glm::dot(a, glm::cross(b, c)), 1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
    }
    return static_cast<int>(std::lround(angle / (2 * std::numbers::pi)));
}

QString shapeFaultOf(const CollisionShape& shape, std::size_t maxTriangles) {
    if (shape.triangles.size() > maxTriangles)
        return "too many triangles";
    ManifoldMesh mesh;
    mesh.vertices.resize(shape.vertices.size());
    for (const auto& triangle : shape.triangles) {
        if (glm::length(normalOf(shape, triangle)) < 1e-9)
            return "a triangle without area";
        mesh.triangles.push_back({triangle, {}});
    }
    return volumeIn({shape}) > 0 ? faultOf(mesh) : "no volume";
}

/// What lies behind all of a shape's triangles.
class Interior {
public:
    explicit Interior(const CollisionShape& shape) {
        for (const auto& triangle : shape.triangles) {
            const glm::dvec3 normal = glm::normalize(normalOf(shape, triangle));
            planes_.emplace_back(normal, glm::dot(normal, shape.vertices[triangle[0]]));
        }
    }

    bool holds(const std::vector<glm::dvec3>& points) const {
        for (const glm::dvec3& point : points)
            for (const glm::dvec4& plane : planes_)
                if (plane.x * point.x + plane.y * point.y + plane.z * point.z > plane.w + 1e-6)
                    return false;
        return true;
    }

private:
    std::vector<glm::dvec4> planes_;
};

std::vector<glm::dvec3> cornersOf(const Cell& cell, Block block) {
    std::vector<glm::dvec3> corners;
    for (const SolidFace& face : block.solid().faces)
        for (const glm::ivec3& corner : face.corners)
            corners.push_back(glm::dvec3(cell) + glm::dvec3(corner) / double{latticeSteps});
    std::ranges::sort(corners, {}, [](const glm::dvec3& at) { return std::tuple(at.x, at.y, at.z); });
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    return corners;
}

/// Of a large body, only about `maxBlocks` blocks are looked at.
QString piecesFaultOf(const Shapes& pieces, const Octree& blocks, std::uint64_t maxBlocks = 1000) {
    if (pieces.size() > 32)
        return "too many pieces";
    std::vector<Interior> interiors;
    for (const CollisionShape& piece : pieces) {
        if (QString fault = shapeFaultOf(piece, 255); !fault.isEmpty())
            return fault;
        if (!interiors.emplace_back(piece).holds(piece.vertices))
            return "not convex";
    }
    const std::uint64_t stride = blocks.cellCount() / maxBlocks | 1;
    std::uint64_t count = 0;
    QString fault;
    blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
        if (count++ % stride != 0)
            return;
        const std::vector<glm::dvec3> corners = cornersOf(cell, block);
        if (std::ranges::none_of(interiors, [&](const Interior& piece) { return piece.holds(corners); }))
            fault = QString("no piece holds %1, %2, %3").arg(cell.x).arg(cell.y).arg(cell.z);
    });
    return fault;
}

Octree hullBox(const Cell& min, const Cell& max) {
    return filledBox({min, max}, blockOf("hull"));
}

/// Single blocks of any shape.
Octree debrisIn(const Box& space, int count) {
    Dice dice(1);
    OctreeBuilder builder;
    for (int i = 0; i < count; ++i)
        builder.set(dice.cellIn(space), blockAmong(dice, allShapes(), 0.2));
    return builder.finish();
}

Ship sampleNamed(const QString& name) {
    return readShip(sourcePath("resources/data/samples/" + name + ".ship")).ship;
}

} // namespace

class CollisionTest : public QObject {
    Q_OBJECT

private slots:
    void aBoxIsOneBoxWhateverItHolds() {
        // The room is wide enough to hold whole bricks of air.
        const Octree blocks = overlaid(hollowBox({Cell(-20), Cell(39)}), debrisIn({Cell(-9), Cell(-1)}, 50));
        for (const Shapes& shapes :
             {convexPiecesOf(shipOf(blocks)), Shapes{collisionMeshOf(shipOf(blocks))}}) {
            QCOMPARE(shapes.size(), 1U);
            QCOMPARE(shapes[0].triangles.size(), 12U);
            QCOMPARE(volumeIn(shapes), 60.0 * 60 * 60);
        }
    }

    void sealedRoomsCountAsSolid() {
        const Octree blocks = overlaid(hollowBox({Cell(0), Cell(63)}), hullBox({64, 0, 0}, {299, 3, 3}));
        const Shapes pieces = convexPiecesOf(shipOf(blocks));
        QCOMPARE(pieces.size(), 2U);
        QCOMPARE(volumeIn(pieces), 64.0 * 64 * 64 + 236 * 4 * 4);
    }

    void aConvexBlockIsItsOwnPiece() {
        for (const Shape shape : allShapes()) {
            const Block block = blockOf("hull", shape, posesOf(shape).back().orientation);
            const Octree blocks = filledBox(Box::of({-7, 3, 100}), block);
            const Shapes pieces = convexPiecesOf(shipOf(blocks));
            QCOMPARE(piecesFaultOf(pieces, blocks), QString());
            if (block.solid().convex)
                QVERIFY(std::abs(volumeIn(pieces) - block.solid().volume()) < 1e-9);
        }
    }

    void aFrameIsItsFourBars() {
        const Octree blocks = without(hullBox({0, 0, 0}, {39, 1, 39}), hullBox({2, 0, 2}, {37, 1, 37}));
        const Shapes pieces = convexPiecesOf(shipOf(blocks));
        QCOMPARE(piecesFaultOf(pieces, blocks), QString());
        QCOMPARE(pieces.size(), 4U);
        QVERIFY(volumeIn(pieces) <= 1.3 * volumeOf(blocks));
    }

    void aBallIsSimplifiedAndStillHeld() {
        const Octree ball = cubesOf(SolidKind::Ellipsoid, {Cell(0), Cell(49, 43, 59)});
        const Shapes pieces = convexPiecesOf(shipOf(ball));
        QCOMPARE(pieces.size(), 1U);
        QVERIFY(pieces[0].triangles.size() > 240);
        QVERIFY(volumeIn(pieces) <= 1.3 * volumeOf(ball));
        const Octree skin = without(ball, cubesOf(SolidKind::Ellipsoid, {Cell(1), Cell(48, 42, 58)}));
        QCOMPARE(piecesFaultOf(pieces, skin, skin.cellCount()), QString());
    }

    void randomMixesAreHeldAndClosed() {
        for (unsigned seed = 0; seed < 8; ++seed) {
            const Ship ship = shipOf(mixOf(seed, allShapes(), {Cell(-3), Cell(3)}));
            QCOMPARE(piecesFaultOf(convexPiecesOf(ship), ship.blocks), QString());
            const CollisionShape mesh = collisionMeshOf(ship);
            QCOMPARE(shapeFaultOf(mesh, 4000), QString());
            QVERIFY(std::abs(volumeIn({mesh}) / enclosedVolumeOf(ship) - 1) < 0.15);
        }
    }

    void blocksFarApartStaySmall_data() {
        QTest::addColumn<int>("height");
        QTest::newRow("on the lattice") << 4'000;
        QTest::newRow("too wide for it") << 32'000;
    }
    void blocksFarApartStaySmall() {
        QFETCH(int, height);
        Octree blocks;
        Box{Cell(0), Cell(1)}.forEachCell([&](const Cell& corner) {
            blocks.set((corner * 2 - 1) * Cell(30'000, height, 18'000), blockOf("hull", Shape::Slope));
        });
        const Shapes pieces = convexPiecesOf(shipOf(blocks));
        QCOMPARE(piecesFaultOf(pieces, blocks), QString());
        QCOMPARE(pieces.size(), 8U);
        QCOMPARE(shapeFaultOf(collisionMeshOf(shipOf(blocks)), 8 * 12), QString());
    }

    void moreDetailThanIsKeptIsStillHeld() {
        // Each block is a lump and a part of its own, and there are too many of both.
        OctreeBuilder builder;
        Box{Cell(0), Cell(27)}.forEachCell([&](const Cell& cell) {
            builder.set(cell * 2 - 31, blockOf("hull", basicShapes[(cell.x + cell.y + cell.z) % 4]));
        });
        const Ship ship = shipOf(builder.finish());
        QCOMPARE(piecesFaultOf(convexPiecesOf(ship), ship.blocks), QString());
        const CollisionShape mesh = collisionMeshOf(ship);
        QCOMPARE(shapeFaultOf(mesh, 4000), QString());
        QVERIFY(std::abs(volumeIn({mesh}) / static_cast<double>(ship.blocks.bounds().volume()) - 1) < 0.01);
    }

    void theMeshKeepsHangarsOpenAndDropsRooms() {
        const Octree ball = cubesOf(SolidKind::Ellipsoid, {Cell(-20), Cell(19)});
        const Octree air = overlaid(hullBox({-5, -3, 0}, {4, 2, 30}), hullBox({-3, -3, -12}, {2, 2, -6}));
        const Ship ship = shipOf(without(ball, air));
        const CollisionShape mesh = collisionMeshOf(ship);
        QCOMPARE(shapeFaultOf(mesh, ExportMesh(ship, {}).triangleCount() / 4), QString());
        QCOMPARE(windingAt(mesh, {0, 0, 5}), 0);
        QCOMPARE(windingAt(mesh, {0, 0, 17}), 0);
        QCOMPARE(windingAt(mesh, {0, 0, -9}), 1);
        QCOMPARE(windingAt(mesh, {10, 0, 5}), 1);
    }

    void paintLeavesNoSeams() {
        const Octree plain = mixOf(3, basicShapes, {Cell(0), Cell(6)});
        const auto repainted = [&](const std::function<Color(Block)>& colorOf) {
            return collisionMeshOf(shipOf(
                withBlocksChanged(plain, [&](Block block) { return block.withColor(colorOf(block)); })));
        };
        const CollisionShape one = repainted([](Block) { return 1; });
        const CollisionShape many = repainted([](Block block) { return BlockHash()(block) & 0xFFFFFF; });
        QVERIFY(one.vertices == many.vertices && one.triangles == many.triangles);
    }

    void theSamplesFit_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"fighter", "freighter", "capital-ship"})
            QTest::newRow(name) << name;
    }
    void theSamplesFit() {
        QFETCH(QString, name);
        const Ship ship = sampleNamed(name);
        const Overlaps overlaps(ship);
        // The volumes of the pieces and of the body, once for all linked copies.
        std::map<const OctreeNode*, glm::dvec2> known;
        glm::dvec2 total(0);
        for (const Body& body : ship.bodies().all()) {
            const Grid grid(ship.catalog, overlaps.kept(body.id));
            if (grid.blocks.empty())
                continue;
            const auto [entry, isNew] = known.try_emplace(grid.blocks.root());
            glm::dvec2& volumes = entry->second;
            if (isNew) {
                const Shapes pieces = convexPiecesOf(grid);
                QCOMPARE(piecesFaultOf(pieces, grid.blocks, 200), QString());
                volumes = {volumeIn(pieces), enclosedVolumeOf(grid)};
                // With more loose parts than pieces, some piece must span the air between them.
                QVERIFY2(volumes.x <= 1.3 * volumes.y ||
                             Components(grid.blocks, Medium::Solid).all().size() > 32,
                         body.name.c_str());
            }
            total += volumes * std::pow(ship.bodies().node(body.id).placement.scale(), 3);
        }
        QVERIFY(total.x <= 1.3 * total.y);

        const CollisionShape mesh = collisionMeshOf(ship);
        QCOMPARE(shapeFaultOf(mesh, ExportMesh(ship, {}).triangleCount() / 2), QString());
        QVERIFY(std::abs(volumeIn({mesh}) / enclosedVolumeOf(ship) - 1) < 0.08);
    }

    void reportsAndCanBeCancelled() {
        const Ship ship = shipOf(debrisIn({Cell(0), Cell(9)}, 10));
        Progress::State pieces;
        Progress::State mesh;
        convexPiecesOf(ship, Progress(pieces));
        collisionMeshOf(ship, Progress(mesh));
        QCOMPARE(pieces.fraction.load(), 1.0);
        QCOMPARE(mesh.fraction.load(), 1.0);
        pieces.cancelled = mesh.cancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, convexPiecesOf(ship, Progress(pieces)));
        QVERIFY_THROWS_EXCEPTION(Cancelled, collisionMeshOf(ship, Progress(mesh)));
    }
};

QTEST_GUILESS_MAIN(CollisionTest)
#include "collision_test.moc"
