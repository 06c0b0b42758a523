#include "core/formats/vox/vox_format.h"
#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "tests/core/file_checks.h"
#include "tests/core/formats/vox_parts.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <set>

using namespace hw;
using namespace hw::test;
using namespace hw::test::voxparts;

namespace {

QByteArray dotModel(std::uint8_t colorIndex) {
    return model({1, 1, 1}, {0, 0, 0, colorIndex});
}

} // namespace

class VoxTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheCorpus() {
        if (corpusPath("EXPECTED.tsv").isEmpty())
            QSKIP("The corpus is absent.");
        int checked = 0;
        for (const QByteArray& line : contentsOf(corpusPath("EXPECTED.tsv")).split('\n')) {
            const QByteArrayList row = line.split('\t');
            if (!row[0].endsWith(".vox"))
                continue;
            const Octree blocks = readShip(corpusPath(row[0])).ship.blocks;
            QCOMPARE(blocks.blockCount(), row[1].toULongLong());
            QVERIFY2(blocks.bounds().size() == glm::ivec3(row[7].toInt(), row[9].toInt(), row[8].toInt()),
                     row[0]);
            ++checked;
        }
        QVERIFY(checked > 0);
    }

    void placesAVoxelUnderAll48Rotations() {
        const std::array<double, 3> fromPivot{4 + 0.5 - 2, 0 + 0.5 - 2, 200 + 0.5 - 127};
        const std::array<int, 3> translation{10, -20, 33};
        int checked = 0;
        for (int bits = 0; bits < 128; ++bits) {
            const std::array columns{bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)};
            const QByteArray bytes =
                file({model({5, 4, 255}, {4, 0, 200, 1}), shape(1, 0),
                      transform(0, 1, {{"_r", QByteArray::number(bits)}, {"_t", "10 -20 33"}})});
            if (columns[0] == columns[1] || columns[0] == 3 || columns[1] == 3) {
                QVERIFY_FAILS_WITH("not a rotation", fromVox(bytes));
                continue;
            }
            Cell world;
            for (int row = 0; row < 3; ++row)
                world[row] = static_cast<int>(std::floor(
                    (bits >> (4 + row) & 1 ? -1 : 1) * fromPivot[columns[row]] + translation[row]));
            QVERIFY(fromVox(bytes).ship.blocks.bounds() == Box::of({world.x, world.z, -world.y - 1}));
            ++checked;
        }
        QCOMPARE(checked, 48);
    }

    void nestsTransformsAndLeavesOutHiddenParts() {
        // 17 turns x into y.
        const ReadResult result = fromVox(file({
            dotModel(1),
            transform(0, 1, {{"_r", "17"}, {"_t", "100 0 0"}}),
            group(1, {2, 3, 4}),
            transform(2, 9, {{"_t", "5 0 0"}}),
            transform(3, 9, {{"_t", "6 0 0"}}, {{"_hidden", "1"}}),
            transform(4, 9, {{"_t", "7 0 0"}}, {}, 2),
            shape(9, 0),
            chunk("LAYR", ints({2}) + dictionary({{"_hidden", "1"}}) + ints({-1})),
        }));
        QVERIFY(result.ship.blocks.bounds() == Box::of({99, 0, -6}));
        QCOMPARE(result.warnings, QStringList{"Hidden parts were left out."});
    }

    void theVersionDecidesWhichInstanceShows() {
        const QByteArrayList chunks{dotModel(1), dotModel(216), group(0, {1, 2}), shape(1, 0), shape(2, 1)};
        QCOMPARE(fromVox(file(chunks, 150)).ship.blocks.get({0, 0, -1}).color(), 0xEE0000U);
        QCOMPARE(fromVox(file(chunks, 200)).ship.blocks.get({0, 0, -1}).color(), 0xFFFFFFU);
    }

    void readsThePalette() {
        const auto colorOf = [](std::uint8_t index, const QByteArray& palette = {}) {
            return fromVox(file({dotModel(index), palette})).ship.blocks.get({0, 0, -1}).color();
        };
        QCOMPARE(colorOf(2), 0xFFFFCCU);
        QCOMPARE(colorOf(215), 0x000033U);
        QCOMPARE(colorOf(255), 0x111111U);
        QCOMPARE(colorOf(2, chunk("RGBA", QByteArray::fromHex("000000ff123456ff").leftJustified(1024))),
                 0x123456U);
    }

    void materialsGiveGlassAndLights() {
        const auto typeWith = [](const QByteArray& material) {
            const Ship ship = fromVox(file({dotModel(7), material})).ship;
            return QString::fromStdString(ship.typeOf(ship.blocks.get({0, 0, -1})).id);
        };
        const auto material = [](const Pairs& settings, int index = 7) {
            return chunk("MATL", ints({index}) + dictionary(settings));
        };
        QCOMPARE(typeWith(material({{"_type", "_glass"}})), "glass");
        QCOMPARE(typeWith(material({{"_type", "_blend"}, {"_trans", "0.5"}})), "glass");
        QCOMPARE(typeWith(material({{"_type", "_emit"}, {"_emit", "0.4"}})), "light");
        QCOMPARE(typeWith(material({{"_type", "_emit"}, {"_emit", "0"}})), "hull");
        QCOMPARE(typeWith(material({{"_type", "_metal"}, {"_emit", "1"}, {"_trans", "1"}})), "hull");
        QCOMPARE(typeWith(material({{"_type", "_glass"}}, 256)), "hull");
        QCOMPARE(typeWith(chunk("MATT", ints({7, 2, 0, 0}))), "glass");
        QCOMPARE(typeWith(chunk("MATT", ints({7, 3, 0, 0}))), "light");
    }

    void glassAndLightsComeBackEvenInTheHullsColors() {
        const QTemporaryDir folder;
        for (const int colors : {85, 300}) {
            OctreeBuilder builder;
            for (int y = 0; const char* type : {"hull", "glass", "light"}) {
                for (int x = 0; x < colors; ++x)
                    builder.set({x, y, 0}, blockOf(type).withColor(x * 50));
                ++y;
            }
            const Ship ship = shipOf(builder.finish());
            QCOMPARE(writeShip(ship, folder.filePath("a.vox")).isEmpty(), colors == 85);
            const Ship read = readShip(folder.filePath("a.vox")).ship;
            QCOMPARE(read == ship, colors == 85);
            ship.blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
                QCOMPARE(read.blocks.get(cell).withColor(0), block.withColor(0));
            });
        }
    }

    void refusesWhatIsBrokenOrExplodes() {
        const QByteArray good = file({dotModel(1), transform(0, 1), shape(1, 0)});
        for (qsizetype size = 4; size < good.size(); ++size)
            QVERIFY_FAILS_WITH("cut short", fromVox(good.first(size)));
        QVERIFY_FAILS_WITH("not a MagicaVoxel", fromVox("solid ship"));
        QVERIFY_FAILS_WITH("cycle", fromVox(file({dotModel(1), transform(0, 1), group(1, {0})})));
        QVERIFY_FAILS_WITH("lacks the node 7", fromVox(file({dotModel(1), transform(0, 7)})));
        QVERIFY_FAILS_WITH("no voxels for the model 0", fromVox(file({shape(0, 0)})));
        QVERIFY_FAILS_WITH("claims 2000000000 voxels", fromVox(file({chunk("SIZE", ints({1, 1, 1})),
                                                                     chunk("XYZI", ints({2'000'000'000}))})));
        QVERIFY_FAILS_WITH("outside the world",
                           fromVox(file({dotModel(1), transform(0, 1, {{"_t", "40000 0 0"}}), shape(1, 0)})));
        QVERIFY_FAILS_WITH("more than 1000000 instances", fromVox(doublingScene(dotModel(1), 60)));
        const QByteArray large = model({9, 9, 9}, std::vector<std::uint8_t>(400'000, 1));
        QVERIFY_FAILS_WITH("about 6553600000 blocks", fromVox(doublingScene(large, 16)));
    }

    void aFileThatShrinksWhileItIsReadIsRefused() {
        struct Shrunk : QBuffer {
            qint64 size() const override { return QBuffer::size() + 4; }
        } device;
        device.setData(file({dotModel(1)}).chopped(4));
        QVERIFY(device.open(QIODevice::ReadOnly));
        QVERIFY_FAILS_WITH("changed while", decodeVox(device, builtInCatalog()));
    }

    void keepsPositionsAndColoursOfAnySize() {
        Dice dice(1);
        OctreeBuilder builder(filledBox({{-300, 3, -5}, {300, 4, 20}}, blockOf("hull")));
        for (int i = 0; i < 2000; ++i)
            builder.set(dice.cellIn({Cell(-300), Cell(300)}),
                        blockOf("hull").withColor(dice.between(1, 254)));
        builder.set(Box::world().min, blockOf("hull"));
        builder.set(Box::world().max, blockOf("hull"));
        const QTemporaryDir folder;
        for (const Ship& ship : {shipOf(builder.finish()), shipOf()}) {
            QCOMPARE(writeShip(ship, folder.filePath("a.vox")), QStringList());
            QVERIFY(readShip(folder.filePath("a.vox")).ship == ship);
        }
    }

    void saysWhatAnExportDrops() {
        OctreeBuilder builder;
        for (int x = 0; x < 300; ++x)
            builder.set({x, 0, 0}, blockOf(x < 2 ? "armor" : "hull", x < 3 ? Shape::Slope : Shape::Cube)
                                       .withColor((x % 20 * 12) << 16 | x / 20 * 16));
        const Ship ship = shipOf(builder.finish());
        const QTemporaryDir folder;
        const QString warnings = writeShip(ship, folder.filePath("a.vox")).join('\n');
        QVERIFY2(warnings.contains("became cubes: 3") && warnings.contains("their colour: 2") &&
                     warnings.contains("ship's 300 were reduced"),
                 qPrintable(warnings));
        const Octree read = readShip(folder.filePath("a.vox")).ship.blocks;
        ship.blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
            for (const int shift : {0, 8, 16})
                QVERIFY(std::abs(int(block.color() >> shift & 255) -
                                 int(read.get(cell).color() >> shift & 255)) <= 32);
        });
    }

    void flatPaintSurvivesAmongVeryManyColors() {
        Dice dice(5);
        std::set<Color> colors{0x123457};
        OctreeBuilder builder(filledBox({{0, 0, 0}, {49, 49, 0}}, blockOf("hull").withColor(0x123457)));
        Box{{0, 0, 1}, {49, 49, 30}}.forEachCell([&](const Cell& cell) {
            builder.set(cell, blockOf("hull").withColor(*colors.insert(dice.between(0, 0xFFFFFF)).first));
        });
        const Ship ship = shipOf(builder.finish());
        const QTemporaryDir folder;
        const QString warnings = writeShip(ship, folder.filePath("a.vox")).join('\n');
        QVERIFY2(warnings.contains(QString("ship's %1 were reduced").arg(colors.size())),
                 qPrintable(warnings));
        const Octree read = readShip(folder.filePath("a.vox")).ship.blocks;
        QCOMPARE(read.get({7, 7, 0}).color(), 0x123457U);
        QCOMPARE(tallyBlocks(read).size(), 255U);
        double squares = 0;
        ship.blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
            for (const int shift : {0, 8, 16})
                squares += std::pow(
                    int(block.color() >> shift & 255) - int(read.get(cell).color() >> shift & 255), 2);
        });
        // Without bins it is about 13.5 a channel.
        QVERIFY(std::sqrt(squares / 3 / static_cast<double>(read.cellCount())) < 14.5);
    }
};

QTEST_GUILESS_MAIN(VoxTest)
#include "vox_test.moc"
