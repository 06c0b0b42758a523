#include "core/catalog/catalog_file.h"
#include "tests/support/ships.h"

#include <QTest>

#include <set>

using namespace hw;
using namespace hw::test;

class ShapeTest : public QObject {
    Q_OBJECT

    /// As signs, measured from the cell's centre.
    static std::set<Cell, CellLess> cornersOf(const Solid& solid, const AxisMap& map = {}) {
        std::set<Cell, CellLess> corners;
        for (const SolidFace& face : solid.faces)
            for (const glm::ivec3& corner : face.corners)
                corners.insert(map(corner * 2 - 1));
        return corners;
    }

private slots:
    void defaultPosesHaveTheDocumentedCorners() {
        auto slope = cornersOf(solidOf(Shape::Cube, {}));
        auto inverse = slope;
        slope.erase({-1, 1, 1});
        slope.erase({1, 1, 1});
        inverse.erase({1, -1, -1});
        const std::set<Cell, CellLess> corner{{1, -1, -1}, {-1, -1, -1}, {1, 1, -1}, {1, -1, 1}};
        QVERIFY(cornersOf(solidOf(Shape::Slope, {})) == slope);
        QVERIFY(cornersOf(solidOf(Shape::Corner, {})) == corner);
        QVERIFY(cornersOf(solidOf(Shape::InverseCorner, {})) == inverse);
    }

    void volumesAndDistinctPoses() {
        constexpr std::array sixths{6, 3, 1, 5};
        constexpr std::array<std::size_t, 4> poses{1, 12, 8, 8};
        for (const Shape shape : allShapes) {
            std::set<int> distinct;
            for (int index = 0; index < Orientation::count; ++index) {
                const Solid& solid = solidOf(shape, Orientation::fromIndex(index));
                QCOMPARE(solid.volumeSixths, sixths[indexOf(shape)]);
                distinct.insert(solid.canonical.index());
            }
            QCOMPARE(distinct.size(), poses[indexOf(shape)]);
        }
    }

    void orientationsFollowForwardCrossUp() {
        for (int index = 0; index < Orientation::count; ++index) {
            const Orientation orientation = Orientation::fromIndex(index);
            const glm::ivec3 f = vectorOf(orientation.forward());
            const glm::ivec3 u = vectorOf(orientation.up());
            const glm::ivec3 right(f.y * u.z - f.z * u.y, f.z * u.x - f.x * u.z, f.x * u.y - f.y * u.x);
            QVERIFY(orientation.rotation()(glm::ivec3(2, 3, 5)) == 2 * right + 3 * u - 5 * f);
            QVERIFY(Orientation::of(orientation.rotation()) == orientation);
        }
        QVERIFY(Orientation::from(Direction::Fore, Direction::Up) == Orientation());
        QVERIFY(!Orientation::from(Direction::Up, Direction::Down));
        QVERIFY(toZUp(glm::ivec3(2, 3, 5)) == glm::ivec3(2, -5, 3));
    }

    void aCornerAndItsInverseCoverEachSideOnce() {
        for (int index = 0; index < Orientation::count; ++index) {
            for (const Direction side : allDirections) {
                const Cover corner = solidOf(Shape::Corner, Orientation::fromIndex(index)).cover(side);
                const Cover inverse =
                    solidOf(Shape::InverseCorner, Orientation::fromIndex(index)).cover(side);
                QCOMPARE(corner ^ inverse, fullCover);
            }
        }
    }

    void everyMirroredBlockIsTheReflectedSolid() {
        for (int axis = 0; axis < 3; ++axis) {
            const AxisMap mirror = AxisMap::mirror(axis);
            for (int index = 0; index < Orientation::count; ++index) {
                const Orientation orientation = Orientation::fromIndex(index);
                for (const Shape shape : allShapes) {
                    const Block block = blockOf("hull", shape, orientation);
                    const Block mirrored = builtInCatalog()->mapped(block, mirror);
                    QVERIFY(cornersOf(mirrored.solid()) == cornersOf(solidOf(shape, orientation), mirror));
                    QVERIFY(builtInCatalog()->mapped(mirrored, mirror) == block);
                }
                const Block thruster =
                    builtInCatalog()->mapped(blockOf("thruster", Shape::Cube, orientation), mirror);
                QVERIFY(thruster.orientation().forward() == mirror(orientation.forward()));
            }
        }
    }

    void cellsOfALargeBlockStayTogetherWhenMapped() {
        const Catalog& catalog = *builtInCatalog();
        const Block turret = blockOf("turret", Shape::Cube, Orientation::facing(Direction::Up));
        const Box cells = catalog.cellsOf(Cell(4, -7, 2), turret);
        QVERIFY(cells.size() == glm::ivec3(3, 3, 2));
        for (const AxisMap& map :
             {AxisMap::mirror(2), AxisMap::quarterTurns(0, 1), AxisMap::quarterTurns(1, -1)}) {
            const Box expected = Box::spanning(map.mapCell(cells.min), map.mapCell(cells.max));
            cells.forEachCell([&](const Cell& cell) {
                const Block mapped = catalog.mapped(turret.withOffset(cell - cells.min), map);
                QVERIFY(catalog.cellsOf(map.mapCell(cell), mapped) == expected);
            });
        }
    }
};

QTEST_GUILESS_MAIN(ShapeTest)
#include "shape_test.moc"
