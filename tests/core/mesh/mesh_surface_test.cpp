#include "core/analysis/components/components.h"
#include "core/mesh/export/export_mesh.h"
#include "core/mesh/export/manifold.h"
#include "core/model/octree_algebra.h"
#include "core/model/ray_pick.h"
#include "tests/support/ships.h"

#include <QTest>

#include <glm/geometric.hpp>

#include <numeric>
#include <set>

using namespace hw;
using namespace hw::test;

namespace {

constexpr ExportMeshOptions watertight{.watertight = true};

glm::dvec3 areaOf(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c) {
    return glm::cross(b - a, c - a);
}

/// In cells.
double areaOf(const ExportMesh& mesh) {
    double area = 0;
    for (const Facet& facet : mesh.facets())
        for (int i = 2; i < facet.cornerCount; ++i)
            area += glm::length(areaOf(facet.corners[0], facet.corners[i - 1], facet.corners[i])) / 8;
    return area;
}

double volumeOf(const ExportMesh& mesh) {
    double volume = 0;
    for (const Facet& facet : mesh.facets())
        for (int i = 2; i < facet.cornerCount; ++i)
            volume += glm::dot(glm::dvec3(facet.corners[0]),
                               areaOf(facet.corners[0], facet.corners[i - 1], facet.corners[i]));
    return volume / 48;
}

Cover coverAt(const Octree& blocks, const Cell& cell, Direction side) {
    const Block block = blocks.get(cell);
    return block ? basicSolidOf(block).cover(side) : 0;
}

/// The volume and the exposed area, block by block.
std::pair<double, double> measuresOf(const Octree& blocks) {
    int sixths = 0;
    double area = 0;
    blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
        sixths += basicSolidOf(block).volumeSixths;
        for (const BasicFace& face : basicSolidOf(block).faces) {
            if (face.side) {
                const Cover hidden = coverAt(blocks, cell + vectorOf(*face.side), opposite(*face.side));
                area +=
                    std::popcount(static_cast<Cover>(basicSolidOf(block).cover(*face.side) & ~hidden)) / 4.0;
            } else {
                area += glm::length(areaOf(face.corners[0], face.corners[1], face.corners[2])) / 2 *
                        static_cast<double>(face.corners.size() - 2);
            }
        }
    });
    return {sixths / 6.0, area};
}

/// Empty for a closed surface with right normals and no corner within an edge.
QString faultOf(const ExportMesh& mesh) {
    std::set<Cell, CellLess> corners;
    std::map<std::array<int, 6>, int> balance;
    for (const Facet& facet : mesh.facets())
        corners.insert(facet.corners.begin(), facet.corners.begin() + 3);
    for (const Facet& facet : mesh.facets()) {
        const glm::dvec3 area = areaOf(facet.corners[0], facet.corners[1], facet.corners[2]);
        if (glm::dot(area, glm::dvec3(facet.normal)) <= 0 ||
            glm::cross(area, glm::dvec3(facet.normal)) != glm::dvec3(0))
            return "a wrong normal or no area";
        for (int i = 0; i < 3; ++i) {
            const Cell a = facet.corners[i];
            const Cell b = facet.corners[(i + 1) % 3];
            ++balance[{a.x, a.y, a.z, b.x, b.y, b.z}];
            --balance[{b.x, b.y, b.z, a.x, a.y, a.z}];
            const int steps = std::gcd(std::gcd(b.x - a.x, b.y - a.y), b.z - a.z);
            for (int step = 1; step < steps; ++step)
                if (corners.contains(a + (b - a) / steps * step))
                    return "a T-junction";
        }
    }
    return std::all_of(balance.begin(), balance.end(), [](const auto& edge) { return edge.second == 0; })
               ? ""
               : "open";
}

/// Empty where each edge has two triangles and each vertex one fan.
QString faultOf(const ManifoldMesh& mesh) {
    std::vector<std::map<std::uint32_t, std::uint32_t>> fans(mesh.vertices.size());
    for (const IndexedTriangle& triangle : mesh.triangles)
        for (int i = 0; i < 3; ++i)
            if (!fans[triangle.vertices[i]]
                     .emplace(triangle.vertices[(i + 1) % 3], triangle.vertices[(i + 2) % 3])
                     .second)
                return "an edge with more than two triangles";
    for (auto& fan : fans) {
        if (fan.empty())
            return "an unused vertex";
        std::size_t steps = 1;
        auto step = fan.find(fan.begin()->second);
        for (; step != fan.begin() && step != fan.end(); step = fan.find(step->second))
            ++steps;
        if (step == fan.end() || steps != fan.size())
            return "a vertex without exactly one closed fan";
    }
    return {};
}

/// Boxes of one block among single blocks, so that large faces meet small ones. It straddles a chunk's
/// corner.
Octree randomShip(unsigned seed) {
    Dice dice(seed);
    const Box space = Box{Cell(-4), Cell(4)}.translated(Cell(seed % 2 == 0 ? 0 : 16));
    Octree blocks = dice.blocksIn(space, dice.real(0.02, 0.9));
    for (int i = dice.between(0, 5); i > 0; --i)
        blocks = overlaid(blocks, filledBox(dice.boxIn(space), dice.block()));
    return blocks;
}

/// Whether a small circle around some block's edge passes through two separate bodies of matter.
bool hasEdgeJoint(const Octree& blocks) {
    OctreeReader reader(blocks);
    const auto isJoint = [&](const glm::dvec3& point, const glm::dvec3& along, const glm::dvec3& out) {
        constexpr int samples = 48;
        const auto filled = [&](int sample) {
            const double angle = (sample + 0.3) * 2 * M_PI / samples;
            return isInsideBlock(
                reader, point + 0.01 * (std::cos(angle) * out + std::sin(angle) * glm::cross(along, out)));
        };
        int bodies = 0;
        for (int sample = 0; sample < samples; ++sample)
            bodies += filled(sample) && !filled(sample + 1) ? 1 : 0;
        return bodies > 1;
    };
    bool found = false;
    blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
        for (const BasicFace& face : basicSolidOf(block).faces) {
            for (std::size_t i = 0; i < face.corners.size(); ++i) {
                const glm::dvec3 from(cell + face.corners[i]);
                const glm::dvec3 edge(face.corners[(i + 1) % face.corners.size()] - face.corners[i]);
                found = found || isJoint(from + edge / 4.0, glm::normalize(edge),
                                         glm::normalize(glm::dvec3(face.normal)));
            }
        }
    });
    return found;
}

int edgeJointsOf(const Octree& blocks) {
    return static_cast<int>(
        manifoldOf(ExportMesh(shipOf(blocks), watertight).facets(), blocks).edgeJointCount);
}

std::set<Cell, CellLess> outsideCellByCell(const Octree& blocks, const Box& space) {
    std::set<Cell, CellLess> outside{space.min};
    for (std::vector<Cell> open{space.min}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Direction side : allDirections) {
            const Cell next = cell + vectorOf(side);
            if (space.contains(next) &&
                (coverAt(blocks, cell, side) | coverAt(blocks, next, opposite(side))) != fullCover &&
                outside.insert(next).second)
                open.push_back(next);
        }
    }
    return outside;
}

} // namespace

class MeshSurfaceTest : public QObject {
    Q_OBJECT

private slots:
    void anyShipIsWatertightAndManifold() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Octree blocks = randomShip(seed);
            const ExportMesh mesh(shipOf(blocks), watertight);
            const auto [volume, area] = measuresOf(blocks);
            QCOMPARE(faultOf(mesh), "");
            QCOMPARE(volumeOf(mesh), volume);
            QVERIFY(std::abs(areaOf(mesh) - area) < 1e-6);
            QCOMPARE(faultOf(manifoldOf(mesh.facets(), blocks)), "");
            QCOMPARE(faultOf(ExportMesh(shipOf(blocks), {.watertight = true, .outerOnly = true})), "");
        }
    }

    void plainExportCoversTheSameSurface() {
        const TypeId glass = blockOf("glass").type();
        for (unsigned seed = 100; seed < 120; ++seed) {
            const Octree blocks = withBlocksChanged(randomShip(seed), [&](Block block) {
                return block.type() == glass ? block.withType(blockOf("hull").type()) : block;
            });
            const ExportMesh mesh(shipOf(blocks), {});
            QCOMPARE(volumeOf(mesh), measuresOf(blocks).first);
            QVERIFY(std::abs(areaOf(mesh) - measuresOf(blocks).second) < 1e-6);
        }
    }

    void facesMergeAcrossChunks() {
        for (const Box& box :
             {Box{Cell(-70), Cell(90)}, Box{Cell(32700), Cell(32767)}, Box{Cell(-32768), Cell(-32760)}})
            QCOMPARE(ExportMesh(shipOf(filledBox(box, blockOf("hull"))), watertight).triangleCount(), 12);
    }

    void slantedFacesMerge() {
        // All that lies under a plane, which slopes make for the first normal and corners for the second.
        for (const glm::ivec3& normal : {glm::ivec3(0, 1, 1), glm::ivec3(1, 1, 1)}) {
            Octree blocks;
            Box{Cell(-6), Cell(5)}.forEachCell([&](const Cell& cell) {
                std::uint8_t corners = 0;
                for (int bit = 0; bit < 8; ++bit) {
                    const Cell heights = (cell + 6 + Cell(bit & 1, bit >> 1 & 1, bit >> 2)) * normal;
                    corners |= heights.x + heights.y + heights.z <= 12 ? 1 << bit : 0;
                }
                if (const std::optional<Pose> pose = poseWithCorners(corners))
                    blocks.set(cell, blockOf("hull", pose->shape, pose->orientation));
            });
            const ExportMesh mesh(shipOf(blocks), {});
            QCOMPARE(std::count_if(mesh.facets().begin(), mesh.facets().end(),
                                   [&](const Facet& facet) { return glm::ivec3(facet.normal) == normal; }),
                     1);
        }
    }

    void hullIsKeptBehindGlass() {
        Octree blocks = filledBox({{0, 0, 0}, {2, 0, 0}}, blockOf("glass"));
        blocks.set({0, 0, 0}, blockOf("hull"));
        QCOMPARE(areaOf(ExportMesh(shipOf(blocks), {})), 15.0);
        QCOMPARE(areaOf(ExportMesh(shipOf(blocks), watertight)), 14.0);
    }

    void manyColorsShareFewMaterials() {
        Octree blocks;
        for (int i = 0; i < 3000; ++i)
            blocks.set({i % 50, 0, i / 50},
                       blockOf(std::array{"hull", "glass", "light"}[i % 3]).withColor(i * 5591));
        const ExportMesh mesh(shipOf(blocks), {});
        QVERIFY(mesh.colorsVary());
        QCOMPARE(mesh.parts().size(), 16);
        for (const MeshPart& part : mesh.parts())
            for (const Facet& facet : part.facets)
                QCOMPARE(facet.paint.finish(), part.paint.finish());
    }

    void piecesAndEdgeJointsAreCounted() {
        Octree blocks = hollowBox({Cell(0), Cell(4)});
        const auto counts = [&] {
            const ManifoldMesh mesh = manifoldOf(ExportMesh(shipOf(blocks), watertight).facets(), blocks);
            return std::pair<int, int>(mesh.pieceCount, mesh.edgeJointCount);
        };
        QCOMPARE(counts(), std::pair(1, 0));
        blocks.set({5, 5, 2}, blockOf("hull"));
        QCOMPARE(counts(), std::pair(2, 1));
        blocks.set({2, 2, 2}, blockOf("hull"));
        QCOMPARE(counts(), std::pair(3, 1));

        // A slope whose foot touches a cube. Their undersides lie in one plane.
        blocks = filledBox(Box::of({0, 0, 1}), blockOf("hull"));
        blocks.set({0, 0, 0}, blockOf("hull", Shape::Slope));
        QCOMPARE(counts(), std::pair(2, 1));
    }

    void aKnifeEdgeAgainstAWallIsAJoint() {
        Octree blocks = filledBox({{-2, -2, 1}, {2, 2, 1}}, blockOf("hull"));
        blocks.set({0, 0, 0}, blockOf("hull", Shape::Slope));
        QCOMPARE(edgeJointsOf(blocks), 1);
    }

    void everyShipWithAnEdgeJointIsToldOfIt() {
        int withJoints = 0;
        for (unsigned seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            const Box space{Cell(-1), Cell(1)};
            Octree blocks = filledBox(dice.boxIn(space.grown(1)), dice.block());
            for (int i = dice.between(1, 3); i > 0; --i)
                blocks.set(dice.cellIn(space), dice.block());
            const bool expected = hasEdgeJoint(blocks);
            QVERIFY2((edgeJointsOf(blocks) > 0) == expected, qPrintable(QString("seed %1").arg(seed)));
            withJoints += expected ? 1 : 0;
        }
        QVERIFY(withJoints > 50 && withJoints < 350);
    }

    void outsideAirMatchesACellByCellSearch() {
        for (unsigned seed = 0; seed < 8; ++seed) {
            Dice dice(seed);
            const Box space{Cell(-10), Cell(9)};
            const Octree blocks = dice.blocksIn(space, dice.real(0.6, 0.95));
            const std::set<Cell, CellLess> expected = outsideCellByCell(blocks, space.grown(1));
            const Components air(blocks, Medium::Air);
            int wrong = 0;
            space.grown(1).forEachCell([&](const Cell& cell) {
                wrong += air.cellsIn(brickOf(cell), Components::outside).test(indexInBrick(cell)) !=
                         expected.contains(cell);
            });
            QCOMPARE(wrong, 0);
        }
    }

    void outerOnlyLeavesOutSealedRooms() {
        // The room holds whole empty bricks, and a far block makes the bounding box vast.
        Octree blocks = overlaid(hollowBox({Cell(0), Cell(99)}), hollowBox({Cell(40), Cell(44)}));
        blocks.set(Cell(-30000), blockOf("hull"));
        const auto outerArea = [&] { return areaOf(ExportMesh(shipOf(blocks), {.outerOnly = true})); };
        QCOMPARE(outerArea(), 60006.0);
        for (const Cell& hole : {Cell(0, 50, 50), Cell(50, 99, 20), Cell(70, 3, 0)}) {
            blocks.erase(hole);
            QCOMPARE(outerArea(), measuresOf(blocks).second - 6 * 9);
            blocks.set(hole, blockOf("hull"));
        }
    }
};

QTEST_GUILESS_MAIN(MeshSurfaceTest)
#include "core/model/basic_solid.h"

#include "mesh_surface_test.moc"
