#include "core/analysis/report.h"
#include "core/operations/import_export.h"

#include <QTest>

#include <set>

using namespace hw;

namespace {

Ship sampleNamed(const QString& name) {
    return readShip(":/data/samples/" + name + ".ship").ship;
}

} // namespace

/// The ships are made by resources/sample_sources/make_samples.py.
class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<std::size_t>("leastRooms");
        QTest::newRow("fighter") << "fighter" << std::size_t(1);
        QTest::newRow("freighter") << "freighter" << std::size_t(10);
        QTest::newRow("capital ship") << "capital-ship" << std::size_t(20);
    }

    void standsOnTheGridAndIsItsOwnMirrorImage() {
        QFETCH_GLOBAL(QString, name);
        const Ship ship = sampleNamed(name);
        QCOMPARE(ship.blocks.bounds().min.y, 0);
        const MirrorPlane plane = ship.symmetry[0];
        QVERIFY(plane.enabled);
        OctreeReader reader(ship.blocks);
        int unlike = 0;
        ship.blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
            if (reader.get({plane.mirror(cell.x), cell.y, cell.z}) !=
                ship.catalog->mapped(block, AxisMap::mirror(0)))
                ++unlike;
        });
        QCOMPARE(unlike, 0);
    }

    void usesSlopesGlassAndLights() {
        QFETCH_GLOBAL(QString, name);
        const Ship ship = sampleNamed(name);
        std::set<Shape> shapes;
        std::set<BlockKind> kinds;
        ship.blocks.forEach(Box::world(), [&](const Cell&, Block block) {
            shapes.insert(block.shape());
            kinds.insert(ship.typeOf(block).kind);
        });
        for (const Shape shape : {Shape::Slope, Shape::Corner, Shape::InverseCorner})
            QVERIFY(shapes.contains(shape));
        QVERIFY(kinds.contains(BlockKind::Glass));
        QVERIFY(kinds.contains(BlockKind::Light));
    }

    void passesTheCheckWithoutAWarning() {
        QFETCH_GLOBAL(QString, name);
        QFETCH_GLOBAL(std::size_t, leastRooms);
        const Report report = checkShip(sampleNamed(name));
        QStringList problems;
        for (const Problem& problem : report.problems)
            problems << QString::fromStdString(std::string(nameOf(problem.kind)));
        QCOMPARE(problems.join(' '), "");
        QVERIFY(report.notJudged.empty());
        QVERIFY(report.rooms.size() >= leastRooms);
    }
};

QTEST_GUILESS_MAIN(SamplesTest)
#include "samples_test.moc"
