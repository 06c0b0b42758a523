#include "core/catalog/catalog_file.h"
#include "core/model/shapes/nearest_pose.h"
#include "tests/support/paths.h"
#include "tests/support/ships.h"

#include <QFile>
#include <QTest>

#include <map>
#include <set>

using namespace hw;
using namespace hw::test;

class ShapeTest : public QObject {
    Q_OBJECT

    using Corners = std::set<std::array<int, 3>>;

    /// Measured from the cell's centre.
    static std::set<Corners> facesOf(const Solid& solid, const AxisMap& map = {}) {
        std::set<Corners> faces;
        for (const SolidFace& face : solid.faces) {
            Corners corners;
            for (const glm::ivec3& corner : face.corners) {
                const glm::ivec3 at = map(corner - latticeSteps / 2);
                corners.insert({at.x, at.y, at.z});
            }
            faces.insert(corners);
        }
        return faces;
    }

    static std::vector<Pose> everyPose() {
        std::vector<Pose> poses;
        for (const Shape shape : allShapes())
            for (const Pose pose : posesOf(shape))
                poses.push_back(pose);
        return poses;
    }

    static glm::dvec3 pointIn(const QString& halfCells) {
        const QStringList parts = halfCells.split(',');
        return (glm::dvec3(parts[0].toDouble(), parts[1].toDouble(), parts[2].toDouble()) + 1.0) / 2.0;
    }

private slots:
    void shapesKeepTheirNumbersVolumesAndPoses() {
        struct Row {
            int number;
            const char* name;
            double volume;
            std::size_t poses;
        };
        for (const Row& row : std::vector<Row>{{0, "cube", 1, 1},
                                               {1, "slope", 0.5, 12},
                                               {2, "corner", 1 / 6.0, 8},
                                               {3, "inverse-corner", 5 / 6.0, 8},
                                               {13, "corner-square-inverted", 2 / 3.0, 24},
                                               {28, "slope-transition-mirrored", 5 / 12.0, 24},
                                               {36, "panel", 1 / 12.0, 6},
                                               {58, "slope-3x1-1", 1 / 6.0, 24},
                                               {64, "slope-4x1-4", 7 / 8.0, 24}}) {
            const Shape shape = allShapes()[row.number];
            QCOMPARE(nameOf(shape), row.name);
            QCOMPARE(solidOf(shape, {}).volume(), row.volume);
            QCOMPARE(posesOf(shape).size(), row.poses);
        }
        QCOMPARE(shapesOf(ShapeSet::SpaceEngineers).size(), 58U);
    }

    void theGamesShapesMatchItsTable() {
        QFile file(corpusPath("../space-engineers/shapes.tsv"));
        if (!file.open(QIODevice::ReadOnly))
            QSKIP("The table of the game's shapes is not here.");
        const QStringList rows = QString(file.readAll()).split('\n', Qt::SkipEmptyParts).mid(1);
        QCOMPARE(rows.size(), 58);
        for (const QString& row : rows) {
            const QStringList fields = row.split('\t');
            const Shape shape = shapeNamed(fields[0].toStdString()).value();
            const Solid& solid = solidOf(shape, {});
            QVERIFY(isIn(ShapeSet::SpaceEngineers, shape));
            QCOMPARE(nameOf(twinOf(shape)), fields[11].toStdString());
            QCOMPARE(posesOf(shape).size(), fields[12].toUInt());
            const QStringList vertices = fields[6].split(' ');
            for (const QString& vertex : vertices)
                QVERIFY2(solid.contains(pointIn(vertex)), qPrintable(fields[0] + ' ' + vertex));
            for (const QString& middle : fields[9].split(' ', Qt::SkipEmptyParts))
                QVERIFY2(solid.contains(pointIn(middle)), qPrintable(fields[0] + ' ' + middle));
            if (fields[1] != "solid")
                continue;
            std::set<Corners> faces;
            for (const QString& loop : fields[7].split(' ')) {
                Corners corners;
                for (const QString& number : loop.split(',')) {
                    const glm::ivec3 at((pointIn(vertices[number.toInt()]) - 0.5) * double{latticeSteps});
                    corners.insert({at.x, at.y, at.z});
                }
                faces.insert(corners);
            }
            QVERIFY2(facesOf(solid) == faces, qPrintable(fields[0]));
            QCOMPARE(solid.convex, fields[8] == "yes");
        }
    }

    void everySolidIsClosedAndDistinct() {
        std::set<std::set<Corners>> seen;
        for (const Pose pose : everyPose()) {
            const Solid& solid = solidOf(pose);
            const char* const name = nameOf(pose.shape).data();
            QVERIFY2(seen.insert(facesOf(solid)).second, name);
            std::map<std::array<int, 6>, int> edges;
            for (const SolidFace& face : solid.faces) {
                for (std::size_t i = 0; i < face.corners.size(); ++i) {
                    const glm::ivec3 a = face.corners[i];
                    const glm::ivec3 b = face.corners[(i + 1) % face.corners.size()];
                    ++edges[{a.x, a.y, a.z, b.x, b.y, b.z}];
                    QVERIFY2(face.normal.x * a.x + face.normal.y * a.y + face.normal.z * a.z == face.offset,
                             name);
                }
            }
            for (const auto& [edge, uses] : edges)
                QVERIFY2(uses == 1 && edges.contains({edge[3], edge[4], edge[5], edge[0], edge[1], edge[2]}),
                         name);
            const double sampled = static_cast<double>(occupancyOf(pose).count()) / Occupancy().size();
            QVERIFY2(std::abs(sampled - solid.volume()) < 0.09, name);
            QVERIFY(shapeNamed(name) == pose.shape);
        }
    }

    void theNearestPoseOfASetMirrorsWithItsShape() {
        for (const Pose pose : everyPose()) {
            const Pose nearest = nearestPose(pose, ShapeSet::SpaceEngineers);
            QVERIFY(isIn(ShapeSet::SpaceEngineers, nearest.shape));
            QVERIFY2(std::abs(solidOf(nearest).volume() - solidOf(pose).volume()) < 0.34,
                     nameOf(pose.shape).data());
            const Pose image = nearestPose(mapPose(pose, AxisMap::mirror(1)), ShapeSet::SpaceEngineers);
            QVERIFY(facesOf(solidOf(image)) == facesOf(solidOf(nearest), AxisMap::mirror(1)));
        }
        const Pose thick{shapeNamed("slope-3x1-3").value(), {}};
        QCOMPARE(nameOf(nearestPose(thick, ShapeSet::SpaceEngineers).shape).data(), "slope-2x1-base");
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
                const SideOutline& corner =
                    solidOf(Shape::Corner, Orientation::fromIndex(index)).outline(side);
                const SideOutline& inverse =
                    solidOf(Shape::InverseCorner, Orientation::fromIndex(index)).outline(side);
                QVERIFY(seals(corner, inverse) && !overlaps(corner, inverse));
            }
        }
    }

    void everyMirroredBlockIsTheReflectedSolid() {
        for (int axis = 0; axis < 3; ++axis) {
            const AxisMap mirror = AxisMap::mirror(axis);
            for (int index = 0; index < Orientation::count; ++index) {
                const Orientation orientation = Orientation::fromIndex(index);
                for (const Shape shape : allShapes()) {
                    const Block block = blockOf("hull", shape, orientation);
                    const Block mirrored = builtInCatalog()->mapped(block, mirror);
                    QVERIFY(facesOf(mirrored.solid()) == facesOf(solidOf(shape, orientation), mirror));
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
