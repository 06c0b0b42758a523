#include "core/mesh/texture/atlas.h"
#include "core/mesh/texture/sheet.h"
#include "core/mesh/texture/unwrap.h"
#include "core/model/octree_algebra.h"
#include "tests/core/mesh/surface_checks.h"

#include <QTest>

#include <glm/common.hpp>

#include <set>

using namespace hw;
using namespace hw::test;

namespace {

using FlatTriangle = std::array<glm::dvec2, 3>;

Polygons meshed(const PlacedGrid& placed, const ExportMeshOptions& options) {
    Polygons polygons;
    appendPolygons(polygons, MergedFaces(placed.grid, options), placed.placement);
    return polygons;
}

double crossOf(const glm::dvec2& a, const glm::dvec2& b) {
    return a.x * b.y - a.y * b.x;
}

/// The widest gap across any edge: at most the distance between them, and negative where they overlap.
double gapBetween(const FlatTriangle& first, const FlatTriangle& second) {
    double widest = -1e9;
    for (const auto& [own, other] : {std::pair(first, second), {second, first}}) {
        for (int i = 0; i < 3; ++i) {
            const glm::dvec2 edge = glm::normalize(own[(i + 1) % 3] - own[i]);
            double least = 1e9;
            for (const glm::dvec2& corner : other)
                least = std::min(least, crossOf(edge, corner - own[i]));
            widest = std::max(widest, least);
        }
    }
    return widest;
}

struct UnwrappedTriangle {
    /// In texels.
    FlatTriangle flat;
    double area;
    /// The same for the triangles of a chart.
    std::size_t chart;
};

std::vector<UnwrappedTriangle> trianglesOf(const std::vector<const Polygons*>& meshes,
                                           const Unwrapping& made) {
    std::vector<UnwrappedTriangle> triangles;
    for (std::size_t mesh = 0; mesh < meshes.size(); ++mesh) {
        for (const Chart& chart : chartsOf(*meshes[mesh])) {
            const std::size_t number = triangles.size();
            for (const std::span<const Polygon> face : chart.faces) {
                for (const Polygon& polygon : face) {
                    const PolygonUv& uv = made.coordinates[mesh][&polygon - meshes[mesh]->data()];
                    const auto side = static_cast<float>(made.side);
                    const auto& corners = polygon.corners;
                    for (int i = 2; i < polygon.cornerCount; ++i)
                        triangles.push_back(
                            {{uv[0] * side, uv[i - 1] * side, uv[i] * side},
                             glm::length(glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0])) /
                                 2,
                             number});
                }
            }
        }
    }
    return triangles;
}

/// The materials of all tiles within `reach` tiles of a point.
std::set<std::uint32_t> materialsNear(const Atlas& atlas, const glm::vec2& uv, float reach) {
    std::set<std::uint32_t> found;
    for (const float x : {-reach, reach}) {
        for (const float y : {-reach, reach}) {
            const glm::ivec2 tile = glm::floor(uv * static_cast<float>(atlas.side) + glm::vec2(x, y));
            found.insert(atlas.materials[atlas.tiles.at(tile.y * atlas.side + tile.x)].bits);
        }
    }
    return found;
}

Octree recolored(const Octree& blocks, Dice& dice) {
    Octree painted;
    blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
        painted.set(cell, block.withPaint({static_cast<Color>(dice.between(1, 0xFFFFFF)),
                                           allFinishes[dice.between(0, 3)]}));
    });
    return painted;
}

} // namespace

class TextureTest : public QObject {
    Q_OBJECT

private slots:
    void aSheetNestsTrianglesAndThenIsFull() {
        std::vector<Sheet::Row> triangle;
        for (int y = 1; y <= 70; ++y)
            triangle.push_back({0, y});
        Sheet sheet(71);
        QVERIFY(!sheet.place(triangle).value().isTurned);
        QVERIFY(sheet.place(triangle).value().isTurned);
        QVERIFY(!sheet.place(triangle));
        QVERIFY(sheet.place(std::array{Sheet::Row{0, 71}}).value().corner == glm::ivec2(0, 70));
        QVERIFY(!sheet.place(std::array{Sheet::Row{0, 1}}));
    }

    void unwrappingIsEvenPaddedAndFull_data() {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 4; ++seed)
            QTest::addRow("%u", seed) << seed;
    }
    void unwrappingIsEvenPaddedAndFull() {
        QFETCH(unsigned, seed);
        const Grid grid = shipOf(mixOf(seed, allShapes(), {Cell(0), Cell(4)}));
        const Placement mirrored{{3, 1, 2}, rotationOf({10, 20, 30}) * -0.5};
        const Polygons first = meshed({grid, {}}, {.noJunctions = seed % 2 == 0});
        // Two parts of one mesh may lie in each other.
        Polygons second = meshed({shipOf(filledBox({Cell(0), {5, 1, 2}}, blockOf("hull"))), mirrored}, {});
        std::ranges::copy(meshed({shipOf(filledBox({Cell(1), {7, 1, 2}}, blockOf("hull"))), mirrored}, {}),
                          std::back_inserter(second));
        const std::vector<const Polygons*> meshes{&first, &second};
        const Unwrapping made = unwrapped(meshes).value();

        const std::vector<UnwrappedTriangle> triangles = trianglesOf(meshes, made);
        QCOMPARE(triangles.size(), triangleCountOf(first) + triangleCountOf(second));
        double covered = 0;
        double area = 0;
        const auto texelsOf = [](const FlatTriangle& flat) {
            return crossOf(flat[2] - flat[0], flat[1] - flat[0]) / 2;
        };
        for (const UnwrappedTriangle& triangle : triangles) {
            covered += texelsOf(triangle.flat);
            area += triangle.area;
        }
        QVERIFY(covered >= 0.6 * made.side * made.side);
        for (auto a = triangles.begin(); a != triangles.end(); ++a) {
            // A mirrored one would be negative.
            QVERIFY(std::abs(texelsOf(a->flat) - a->area * covered / area) <
                    0.05 + 0.001 * texelsOf(a->flat));
            const glm::dvec2 low = glm::min(a->flat[0], glm::min(a->flat[1], a->flat[2]));
            const glm::dvec2 high = glm::max(a->flat[0], glm::max(a->flat[1], a->flat[2]));
            QVERIFY(std::min(low.x, low.y) > 0.99 && std::max(high.x, high.y) < made.side - 0.99);
            for (auto b = triangles.begin(); b != a; ++b) {
                const glm::dvec2 apart =
                    glm::max(glm::min(b->flat[0], glm::min(b->flat[1], b->flat[2])) - high,
                             low - glm::max(b->flat[0], glm::max(b->flat[1], b->flat[2])));
                if (std::max(apart.x, apart.y) < 1.99)
                    QVERIFY(gapBetween(a->flat, b->flat) > (a->chart == b->chart ? -0.01 : 0.5));
            }
        }
    }

    void aFlatDeckOfSeveralColorsHasNoSeam() {
        const Octree deck = overlaid(filledBox({Cell(0), {9, 0, 9}}, blockOf("hull")),
                                     filledBox({{3, 0, 2}, {5, 0, 6}}, blockOf("hull").withColor(0xFF0000)));
        QCOMPARE(chartsOf(meshed({shipOf(deck), {}}, {})).size(), 6U);
    }

    void aNeedleIsUnwrappedThoughItCannotFillTheSquare() {
        const Polygons needle = meshed({shipOf(filledBox({Cell(0), {0, 0, 499}}, blockOf("hull"))), {}}, {});
        const double fill = unwrapped(std::vector{&needle}).value().fill;
        QVERIFY(fill > 0.006 && fill < 0.008);
    }

    void swatchesAreFarFromOtherColors() {
        const Polygons polygons = meshed({shipOf(mixOf(1, allShapes(), {Cell(0), Cell(5)})), {}}, {});
        const Atlas atlas = atlasOf(std::vector{Atlas::Mesh{&polygons}}).value();
        QVERIFY(atlas.texelsPerTile >= 4 && atlas.side * atlas.texelsPerTile <= 128);
        for (std::size_t i = 0; i < polygons.size(); ++i)
            for (int corner = 0; corner < polygons[i].cornerCount; ++corner)
                QVERIFY(materialsNear(atlas, atlas.coordinates[0][i][corner], 0.49F) ==
                        std::set{polygons[i].material.bits});
    }

    void bakedFacesShowEachBlockAndDoNotBleed() {
        for (unsigned seed = 1; seed <= 4; ++seed) {
            Dice dice(seed);
            const Octree blocks = overlaid(filledBox({Cell(-3), {8, -1, 6}}, blockOf("hull")),
                                           mixOf(seed, allShapes(), {Cell(0), Cell(5)}));
            const PlacedGrid placed{shipOf(recolored(blocks, dice)),
                                    {{40, -3, 0.3}, rotationOf({0, 90, 30}) * (seed > 2 ? -2.5 : 0.25)}};
            const Polygons polygons = meshed(placed, {.noJunctions = seed % 2 == 0, .mergesColors = true});
            QVERIFY(triangleCountOf(polygons) <
                    triangleCountOf(meshed(placed, {.noJunctions = seed % 2 == 0})));
            const Atlas atlas =
                atlasOf(std::vector{Atlas::Mesh{&polygons, &placed, polygons.size()}}).value();
            for (std::size_t i = 0; i < polygons.size(); ++i) {
                for (int sample = 0; sample < 8; ++sample) {
                    glm::vec3 weights(dice.real(0.1, 1), dice.real(0.1, 1), dice.real(0.1, 1));
                    weights /= weights.x + weights.y + weights.z;
                    const auto mixed = [&](const auto& at) {
                        return at[0] * weights.x + at[1] * weights.y + at[2] * weights.z;
                    };
                    const Cell cell = glm::floor(placed.placement.inverse()(
                        glm::dvec3(mixed(polygons[i].corners) - polygons[i].normal * 1e-4F)));
                    const Block block = placed.grid.blocks.get(cell);
                    QVERIFY(block && materialsNear(atlas, mixed(atlas.coordinates[0][i]), 1e-3F)
                                         .contains(FaceMaterial::of(block, placed.grid.typeOf(block)).bits));
                }
            }
        }

        // At the corner of a face, a filter reaches only copies of the corner's own block.
        Dice dice(9);
        const PlacedGrid box{shipOf(recolored(filledBox({Cell(0), {6, 3, 4}}, blockOf("hull")), dice)), {}};
        const Polygons sides = meshed(box, {.mergesColors = true});
        QCOMPARE(sides.size(), 6U);
        const Atlas atlas = atlasOf(std::vector{Atlas::Mesh{&sides, &box, 6}}).value();
        for (const PolygonUv& side : atlas.coordinates[0])
            for (const glm::vec2& corner : side)
                QCOMPARE(materialsNear(atlas, corner, 0.9F).size(), 1U);
    }

    void aFaceLargerThanAnyAtlasIsNotBaked() {
        const PlacedGrid bar{shipOf(overlaid(filledBox({Cell(0), {0, 0, 4999}}, blockOf("hull")),
                                             filledBox(Box::of({0, 0, 9}), blockOf("hull").withColor(1)))),
                             {}};
        const Polygons polygons = meshed(bar, {.mergesColors = true});
        QVERIFY(!atlasOf(std::vector{Atlas::Mesh{&polygons, &bar, polygons.size()}}));
    }
};

QTEST_GUILESS_MAIN(TextureTest)
#include "texture_test.moc"
