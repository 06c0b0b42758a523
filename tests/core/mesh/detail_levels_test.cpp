#include "core/mesh/detail/body_skin.h"
#include "core/mesh/detail/detail_levels.h"
#include "core/model/octree_algebra.h"
#include "tests/core/mesh/surface_checks.h"

#include <QTest>

#include <set>

using namespace hw;
using namespace hw::test;

namespace {

constexpr Color grey = 1;
constexpr Color red = 2;
constexpr Color blue = 3;

Block hullPainted(Color color) {
    return blockOf("hull").withColor(color);
}

Polygons finestOf(std::span<const PlacedGrid> grids) {
    Polygons polygons;
    for (const auto& [grid, placement] : grids)
        appendPolygons(polygons, MergedFaces(grid, {}), placement);
    return polygons;
}

DetailSource sourceOf(std::vector<PlacedGrid> grids, std::size_t copies = 1) {
    const std::size_t triangles = triangleCountOf(finestOf(grids));
    return {std::move(grids), triangles, copies};
}

DetailSource sourceOf(const Octree& blocks, std::size_t copies = 1) {
    return sourceOf({{shipOf(blocks), {}}}, copies);
}

std::vector<Polygons> levelsOf(const DetailSource& source, int count) {
    return coarserLevels({&source, 1}, count).at(0);
}

/// A round hull with a stripe, thin swept wings, a mast and a glowing stern. It is symmetric about x = 0.
Octree wingedShip() {
    Octree blocks = cubesOf(SolidKind::Ellipsoid, {{-8, -6, -24}, {7, 5, 23}});
    for (int x = 0; x < 26; ++x)
        for (const int side : {x, -1 - x})
            blocks = overlaid(blocks, filledBox({{side, 0, x / 2 - 4}, {side, 0, 14}}, blockOf("hull")));
    blocks = overlaid(blocks, filledBox({{-1, 0, 4}, {0, 17, 4}}, blockOf("hull")));
    blocks = withBlocksChanged(blocks, [](Block) { return hullPainted(grey); });
    const Octree stripe = within(blocks, Box{{-8, -6, -14}, {7, 5, -10}});
    blocks = overlaid(blocks, withBlocksChanged(stripe, [](Block) { return hullPainted(red); }));
    return overlaid(blocks,
                    filledBox({{-3, -3, 22}, {2, 2, 24}}, hullPainted(blue).withFinish(Finish::Glow)));
}

double enclosedBy(const Polygons& polygons) {
    double volume = 0;
    for (const Polygon& polygon : polygons)
        for (int last = 2; last < polygon.cornerCount; ++last)
            volume += glm::determinant(
                glm::dmat3(polygon.corners[0], polygon.corners[last - 1], polygon.corners[last]));
    return volume / 6;
}

/// Empty for a closed mesh whose polygons have areas and the right normals.
QString flawOf(const Polygons& polygons) {
    using Point = std::array<float, 3>;
    std::map<std::pair<Point, Point>, int> balance;
    for (const Polygon& polygon : polygons) {
        const auto& corners = polygon.corners;
        const glm::dvec3 area = areaVectorOf({corners[0], corners[1], corners[2]});
        if (glm::length(area) == 0)
            return "a flat polygon";
        if (!(glm::distance(glm::normalize(area), glm::dvec3(polygon.normal)) < 1e-5))
            return "a wrong normal";
        for (int i = 0; i < polygon.cornerCount; ++i) {
            const glm::vec3 next = corners[(i + 1) % polygon.cornerCount];
            const Point from{corners[i].x, corners[i].y, corners[i].z};
            const Point to{next.x, next.y, next.z};
            balance[std::minmax(from, to)] += from < to ? 1 : -1;
        }
    }
    return std::all_of(balance.begin(), balance.end(), [](const auto& edge) { return edge.second == 0; })
               ? ""
               : "open";
}

/// The materials of the nearest faces that look at the eye, by pixel. There are two pixels to a unit.
using Picture = std::map<std::pair<int, int>, std::pair<double, FaceMaterial>>;

void draw(Picture& picture, const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c,
          FaceMaterial material) {
    const double whole = areaVectorOf({a, b, c}).z;
    const glm::ivec3 low = glm::floor(glm::min(a, glm::min(b, c)));
    const glm::ivec3 high = glm::floor(glm::max(a, glm::max(b, c)));
    for (int y = low.y; y <= high.y && whole > 1e-9; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const auto shareOf = [&](const glm::dvec3& from, const glm::dvec3& to) {
                return ((to.x - from.x) * (y + 0.503 - from.y) - (to.y - from.y) * (x + 0.501 - from.x)) /
                       whole;
            };
            const std::array shares{shareOf(b, c), shareOf(c, a), shareOf(a, b)};
            if (shares[0] < 0 || shares[1] < 0 || shares[2] < 0)
                continue;
            const std::pair hit(shares[0] * a.z + shares[1] * b.z + shares[2] * c.z, material);
            if (auto& nearest = picture.try_emplace({x, y}, hit).first->second; hit.first > nearest.first)
                nearest = hit;
        }
    }
}

/// The eye looks down the z axis at the turned mesh.
Picture pictureOf(const Polygons& polygons, const glm::dvec3& turn) {
    const glm::dmat3 view = rotationOf(turn) * 2.0;
    Picture picture;
    for (const Polygon& polygon : polygons) {
        const auto corner = [&](int i) { return view * glm::dvec3(polygon.corners[i]); };
        for (int last = 2; last < polygon.cornerCount; ++last)
            draw(picture, corner(0), corner(last - 1), corner(last), polygon.material);
    }
    return picture;
}

/// Of the pixels that pass `counts` in either picture, the share that pass in both.
double overlapOf(const Picture& a, const Picture& b, const std::function<bool(FaceMaterial)>& counts) {
    std::map<std::pair<int, int>, int> passes;
    for (const Picture* picture : {&a, &b})
        for (const auto& [pixel, hit] : *picture)
            if (counts(hit.second))
                ++passes[pixel];
    const auto both =
        std::count_if(passes.begin(), passes.end(), [](const auto& one) { return one.second == 2; });
    return static_cast<double>(both) / static_cast<double>(passes.size());
}

double outlineOverlapOf(const Picture& a, const Picture& b) {
    return overlapOf(a, b, [](FaceMaterial) { return true; });
}

Bounds boundsOf(const Polygons& polygons) {
    Bounds bounds;
    for (const Polygon& polygon : polygons)
        for (const glm::vec3& corner : polygon.outline())
            bounds.add(corner);
    return bounds;
}

std::set<std::uint32_t> materialsOf(const Polygons& polygons) {
    std::set<std::uint32_t> materials;
    for (const auto& [corners, normal, material, count, continues] : polygons)
        materials.insert(material.shading() == Shading::Glass
                             ? FaceMaterial::of(material.color(), Shading::Gloss).bits
                             : material.bits);
    return materials;
}

/// Empty where each level is sound, and at most half of the one before or as plain as a box.
QString flawOf(const DetailSource& source, const std::vector<Polygons>& levels) {
    const std::set<std::uint32_t> allowed = materialsOf(finestOf(source.grids));
    std::size_t before = source.triangles;
    for (const Polygons& level : levels) {
        if (level.empty() || triangleCountOf(level) > std::max<std::size_t>(before / 2, 12))
            return QString("%1 triangles after %2").arg(triangleCountOf(level)).arg(before);
        if (!std::all_of(level.begin(), level.end(),
                         [&](const Polygon& polygon) { return allowed.contains(polygon.material.bits); }))
            return "a new material";
        if (QString flaw = flawOf(level); !flaw.isEmpty())
            return flaw;
        before = triangleCountOf(level);
    }
    return {};
}

} // namespace

class DetailLevelsTest : public QObject {
    Q_OBJECT

    DetailSource ship_;
    std::vector<Polygons> levels_;

private slots:
    void initTestCase() {
        ship_ = sourceOf(wingedShip());
        levels_ = levelsOf(ship_, 5);
    }

    void levelsHalveAndStayClosed() {
        QCOMPARE(levels_.size(), 5U);
        QCOMPARE(flawOf(ship_, levels_), "");
        for (const Polygons& level : levels_)
            QVERIFY(enclosedBy(level) > 0.5 * volumeOf(ship_.grids[0].grid.blocks));
    }

    void silhouetteIsKept() {
        const Polygons finest = finestOf(ship_.grids);
        for (const glm::dvec3 turn : {glm::dvec3(0), {90, 0, 0}, {0, 90, 0}, {30, 40, 0}, {-50, 200, 10}}) {
            const Picture wanted = pictureOf(finest, turn);
            for (int level = 0; level < 3; ++level) {
                const double overlap = outlineOverlapOf(wanted, pictureOf(levels_[level], turn));
                QVERIFY2(overlap > 0.95 - 0.05 * level, qPrintable(QString::number(overlap)));
            }
        }
    }

    void wingsAndMastReachAsFar() {
        for (int level = 0; level < 4; ++level) {
            const Bounds bounds = boundsOf(levels_[level]);
            QVERIFY(bounds.low.x < -24 && bounds.high.x > 24 && bounds.high.y > 16);
        }
    }

    void stripeAndGlowStayInPlace() {
        const Polygons finest = finestOf(ship_.grids);
        for (const auto& [color, turn] :
             {std::pair(red, glm::dvec3(90, 0, 0)), std::pair(blue, glm::dvec3(0))}) {
            const Picture wanted = pictureOf(finest, turn);
            for (int level = 0; level < 3; ++level) {
                const double overlap =
                    overlapOf(wanted, pictureOf(levels_[level], turn),
                              [color = color](FaceMaterial one) { return one.color() == color; });
                QVERIFY2(overlap > 0.85, qPrintable(QString::number(overlap)));
            }
        }
    }

    void symmetricShipStaysSymmetric() {
        for (int level = 0; level < 3; ++level) {
            std::set<std::array<float, 3>> points;
            for (const Polygon& polygon : levels_[level])
                for (const glm::vec3& corner : polygon.outline())
                    points.insert({corner.x, corner.y, corner.z});
            const std::size_t paired = std::count_if(points.begin(), points.end(), [&](const auto& point) {
                return points.contains({-point[0], point[1], point[2]});
            });
            QVERIFY2(paired * 10 >= points.size() * 9,
                     qPrintable(QString("%1 of %2").arg(paired).arg(points.size())));
        }
    }

    void randomMixesHalveAndStayClosed() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            const Grid part = shipOf(dice.blocksIn({Cell(0), Cell(2)}, 0.6));
            const Placement turned{{dice.real(-4, 4), 3, 0}, rotationOf({dice.real(0, 90), 20, 0}) * 0.3};
            const DetailSource source = sourceOf(
                {{shipOf(mixOf(seed, allShapes(), {Cell(-3), Cell(2)})), Placement::scaling(glm::dvec3(2.5))},
                 {part, turned},
                 {part, Placement::scaling({-1, 1, 1}) * turned}});
            const QString flaw = flawOf(source, levelsOf(source, 5));
            QVERIFY2(flaw.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(flaw)));
        }
    }

    void smallBodiesAreNotPressedFlat() {
        for (unsigned seed = 0; seed < 30; ++seed) {
            const Octree blocks = Dice(seed).blocksIn({Cell(0), {1, 2, 2}}, 0.6);
            for (const Polygons& level : levelsOf(sourceOf(blocks), 5))
                QVERIFY2(enclosedBy(level) > 0.1 * volumeOf(blocks), qPrintable(QString::number(seed)));
        }
    }

    void reflectedPartsFaceOutwardsInABodyWithoutBlocks() {
        const Octree ball = cubesOf(SolidKind::Ellipsoid, {Cell(0), Cell(9)});
        const DetailSource source =
            sourceOf({{shipOf(), {}}, {shipOf(ball), Placement::scaling({-2, 2, 2})}});
        const Polygons level = levelsOf(source, 1).at(0);
        QVERIFY(std::abs(enclosedBy(level) / (8 * volumeOf(ball)) - 1) < 0.1);
        QVERIFY(boundsOf(level).high.x < 1);
    }

    void glassBecomesOpaque() {
        const Octree window = filledBox({{2, 2, 7}, {5, 5, 7}}, blockOf("glass").withColor(blue));
        const Octree cabin = overlaid(hollowBox({Cell(0), Cell(7)}), window);
        const Picture picture = pictureOf(levelsOf(sourceOf(cabin), 1).at(0), glm::dvec3(0));
        QCOMPARE(picture.size(), 16U * 16U);
        QVERIFY(picture.at({8, 8}).second == FaceMaterial::of(blue, Shading::Gloss));
    }

    void speckleDoesNotCostTheForm() {
        const Octree plain = wingedShip();
        Octree speckled;
        Color color = 0;
        plain.forEach(Box::world(),
                      [&](const Cell& cell, Block) { speckled.set(cell, hullPainted(++color)); });
        // As where the colours of the finest level are in a texture.
        const DetailSource source{{{shipOf(speckled), {}}}, ship_.triangles};
        const std::vector<Polygons> levels = levelsOf(source, 2);
        QCOMPARE(flawOf(source, levels), "");
        const glm::dvec3 turn(30, 40, 0);
        QVERIFY(outlineOverlapOf(pictureOf(finestOf(ship_.grids), turn), pictureOf(levels[1], turn)) > 0.92);
    }

    void aSpeckledBoxBecomesABox() {
        Octree speckled;
        Color color = 0;
        Box{Cell(0), {9, 7, 11}}.forEachCell(
            [&](const Cell& cell) { speckled.set(cell, hullPainted(++color)); });
        const Polygons level = levelsOf({{{shipOf(speckled), {}}}, 12}, 1).at(0);
        QCOMPARE(triangleCountOf(level), 12U);
        QVERIFY2(enclosedBy(level) > 0.9 * volumeOf(speckled),
                 qPrintable(QString::number(enclosedBy(level))));
    }

    void aLoneBoxStaysABox() {
        for (const Polygons& level :
             levelsOf(sourceOf(filledBox({Cell(0), {3, 1, 0}}, hullPainted(grey))), 3)) {
            QCOMPARE(triangleCountOf(level), 12U);
            QCOMPARE(enclosedBy(level), 8.0);
        }
    }

    void emptySourcesGiveEmptyLevels() {
        QVERIFY(coarserLevels({}, 2).empty());
        for (const DetailSource& source : {DetailSource(), sourceOf(Octree())}) {
            const std::vector<Polygons> levels = levelsOf(source, 2);
            QVERIFY(levels.size() == 2 && levels[0].empty() && levels[1].empty());
        }
    }

    void totalHalvesThoughBoxesCannot() {
        const std::array sources{ship_, sourceOf(filledBox({Cell(0), Cell(19)}, hullPainted(red)), 3),
                                 sourceOf(filledBox(Box::of(Cell(0)), hullPainted(blue)), 500)};
        const auto levels = coarserLevels(sources, 3);
        std::size_t before = ship_.triangles + 503 * 12;
        for (int level = 0; level < 3; ++level) {
            const std::size_t total =
                triangleCountOf(levels[0][level]) + 3 * triangleCountOf(levels[1][level]);
            QVERIFY(total <= before / 2);
            QCOMPARE(triangleCountOf(levels[1][level]), 12U);
            QVERIFY(levels[2][level].empty());
            before = total;
        }
        QCOMPARE(flawOf(ship_, levels[0]), "");
    }

    void aTinyBodyStaysWhileItCostsLittle() {
        const std::array sources{ship_, sourceOf(filledBox(Box::of(Cell(0)), hullPainted(blue)))};
        const auto levels = coarserLevels(sources, 1);
        QCOMPARE(triangleCountOf(levels[1][0]), 12U);
        QVERIFY(triangleCountOf(levels[0][0]) + 12 <= (ship_.triangles + 12) / 2);
    }

    void hugeSurfacesStartFromCoarseBlocks() {
        const Polygons coarse = polygonsOfSkin(skinOfBody(ship_.grids, ship_.triangles / 2, {}));
        QVERIFY(coarse.size() < ship_.triangles * 2 / 3);
        QCOMPARE(flawOf(coarse), "");
        QVERIFY(materialsOf(coarse) == materialsOf(finestOf(ship_.grids)));
        const glm::dvec3 turn(90, 0, 0);
        QVERIFY(outlineOverlapOf(pictureOf(finestOf(ship_.grids), turn), pictureOf(coarse, turn)) > 0.85);
    }

    void hugeDebrisIsThinnedAndNotSwollen() {
        Dice dice(1);
        Octree debris;
        for (int i = 0; i < 400; ++i)
            debris.set(dice.cellIn({Cell(-60), Cell(60)}), hullPainted(grey));
        const MeshSkin skin = skinOfBody(sourceOf(debris).grids, 3000, {});
        QVERIFY(skin.triangles.size() > 70 * 12 && skin.triangles.size() < 130 * 12);
    }

    void countlessDevicesAreSimplifiedFirst() {
        const Grid ball = shipOf(cubesOf(SolidKind::Ellipsoid, {Cell(0), Cell(7)}));
        std::vector<PlacedGrid> grids(20, {ball, {}});
        for (int i = 0; i < 20; ++i)
            grids[i].placement.position.x = 10 * i;
        const Polygons skin = polygonsOfSkin(skinOfBody(grids, 2000, {}));
        QVERIFY(skin.size() <= 2000);
        QCOMPARE(flawOf(skin), "");
        QVERIFY(std::abs(enclosedBy(skin) / (20 * volumeOf(ball.blocks)) - 1) < 0.2);
    }

    void canBeCancelled() {
        Progress::State state;
        state.cancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, coarserLevels({&ship_, 1}, 1, Progress(state)));
    }
};

QTEST_GUILESS_MAIN(DetailLevelsTest)
#include "detail_levels_test.moc"
