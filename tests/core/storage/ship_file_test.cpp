#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "core/platform/process.h"
#include "core/storage/bytes.h"
#include "core/storage/codec/container.h"
#include "core/storage/codec/ship_codec.h"
#include "core/storage/journal.h"
#include "core/storage/journal_slot.h"
#include "tests/core/file_checks.h"
#include "tests/support/bodies.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace hw;
using namespace hw::test;
using namespace hw::shipfile;

namespace {

Ship decoded(const QByteArray& bytes) {
    return decodeShip(bytes, builtInCatalog());
}

/// The file with right checksums after `change` has had each section of that tag.
QByteArray withSectionChanged(const QByteArray& file, std::string_view tag,
                              const std::function<void(std::string&)>& change) {
    std::vector<QByteArray> packed;
    for (const Section& section : splitSections(file)) {
        std::string contents = section.contents(1 << 24);
        if (section.tag == tag)
            change(contents);
        packed.push_back(packSection(section.tag, section.kind, contents));
    }
    return joinSections(packed);
}

QByteArray withSectionAdded(const QByteArray& file, const QByteArray& section) {
    return joinSections({file.sliced(24).chopped(4), section}, file[8]);
}

} // namespace

class ShipFileTest : public QObject {
    Q_OBJECT

private slots:
    void keepsAllThatAShipHolds() {
        QVERIFY(isSameShip(decoded(encodeShip(sampleShip())), sampleShip()));
        QVERIFY(decoded(encodeShip(shipOf())) == shipOf());
    }

    void keepsAPlaneThatWasSwitchedOff() {
        Ship ship = shipOf();
        ship.symmetry[1].moveTo(1);
        QVERIFY(ship.symmetry[1] != MirrorPlane());
        QVERIFY(decoded(encodeShip(ship)).symmetry == ship.symmetry);
    }

    void readsTheGoldenFileOfEachVersion() {
        const std::array ships{sampleShip(), sampleShipOfFormat2(), shipWithBodies(), sampleShipOfFormat4(),
                               sampleShipOfFormat5()};
        for (std::uint32_t version = 1; version <= currentVersion; ++version)
            QVERIFY(isSameShip(
                readShip(sourcePath(QString("tests/core/storage/golden_v%1.ship").arg(version))).ship,
                ships.at(version - 1)));
    }

    void keepsEveryShapeWithItsMassAndEachLimit() {
        Ship ship = shipOfEveryPose();
        Catalog catalog = *ship.catalog;
        BlockType hull = ship.typeOf(blockOf("hull"));
        for (const Shape shape : allShapes())
            hull.shapeMassKg[shape] = indexOf(shape) + 0.5;
        catalog.add(hull);
        ship.catalog = std::make_shared<const Catalog>(catalog);
        for (const ShapeSet set : {ShapeSet::Basic, ShapeSet::All, ShapeSet::SpaceEngineers}) {
            const Ship before = ship;
            ship.shapeSet = set;
            QVERIFY(isSameShip(decoded(encodeShip(ship)), ship));
            QVERIFY(withChange(before, encodeChange(before, ship)) == ship);
        }
        const Ship empty = shipOf();
        QVERIFY(isSameShip(withChange(empty, encodeChange(empty, ship)), ship));
    }

    void writesTheOldestFormatThatHoldsTheShip() {
        const auto formatOf = [](const Ship& ship) { return static_cast<int>(encodeShip(ship)[8]); };
        const QByteArray old = contentsOf(sourcePath("tests/core/storage/golden_v1.ship"));
        const auto contentsOfAll = [](const QByteArray& file) {
            std::string all;
            for (const Section& section : splitSections(file))
                all += section.tag + section.contents(1 << 24);
            return all;
        };
        QCOMPARE(formatOf(sampleShip()), 1);
        QCOMPARE(contentsOfAll(encodeShip(sampleShip())), contentsOfAll(old));
        QCOMPARE(formatOf(shipOfEveryPose(ShapeSet::Basic)), 1);

        const Ship shaped =
            shipOf(filledBox(Box::of(Cell(0)), blockOf("hull", shapeNamed("half-block").value())));
        QCOMPARE(formatOf(shaped), 2);
        QCOMPARE(static_cast<int>(encodeChange(shipOf(), shaped)[8]), 2);
        Ship limited = sampleShip();
        limited.shapeSet = ShapeSet::Basic;
        QCOMPARE(formatOf(limited), 2);
        Ship weighed = sampleShip();
        weighed.catalog = sampleShipOfFormat2().catalog;
        QCOMPARE(formatOf(weighed), 2);
        QCOMPARE(formatOf(sampleShipOfFormat5()), 5);
    }

    void takesAnUnknownShapeOrLimitForNewer() {
        Ship ship = shipOf(filledBox(Box::of(Cell(0)), blockOf("hull")));
        ship.shapeSet = ShapeSet::Basic;
        const QByteArray good = encodeShip(ship);
        QVERIFY_FAILS_WITH(
            "newer", decoded(withSectionChanged(good, "HEAD", [](std::string& head) { head.back() = 3; })));
        // After the brick's place and mask, the palette's length, and the entry's type.
        constexpr std::size_t shapeByte = 6 + 512 + 4 + 2;
        QVERIFY_FAILS_WITH("newer", decoded(withSectionChanged(good, "BLKS", [](std::string& bricks) {
                               bricks[shapeByte] = static_cast<char>(allShapes().size());
                           })));
    }

    void keepsRandomShips() {
        Dice dice(1);
        OctreeBuilder builder(dice.blocksIn({Cell(-20), Cell(12)}, 0.3));
        // More bricks than one section holds, and a brick with a colour for each cell.
        for (int i = 0; i < 700; ++i)
            builder.set(dice.cellIn(Box::world()), dice.block());
        cellsOf({5, 5, 5}).forEachCell(
            [&](const Cell& cell) { builder.set(cell, blockOf("hull").withColor(indexInBrick(cell))); });
        const Ship ship =
            shipOf(overlaid(builder.finish(), filledBox({Cell(100), Cell(170)}, blockOf("glass"))));
        QVERIFY(decoded(encodeShip(ship)) == ship);
    }

    void equalShipsGiveEqualBytesWhateverTheirTypeIds() {
        const Ship ship = shipOf(Dice(2).blocksIn({Cell(-9), Cell(9)}, 0.5));
        Catalog reversed;
        reversed.add({.id = "unused", .name = {}, .shapeMassKg = {}});
        std::for_each(ship.catalog->types().rbegin(), ship.catalog->types().rend(),
                      [&](const BlockType& type) { reversed.add(type); });
        const Octree renumbered = withTypesOf(reversed, ship.blocks, *ship.catalog);
        QVERIFY(renumbered != ship.blocks);
        QCOMPARE(encodeShip(Ship(std::make_shared<const Catalog>(reversed), renumbered)), encodeShip(ship));
    }

    void theFilesTypesWinOverTheCatalogue() {
        const auto heavy = std::make_shared<const Catalog>(parseCatalog(
            R"([{"id": "hull", "mass_kg": 9}, {"id": "armor", "mass_kg": 8}])", *builtInCatalog()));
        const Ship ship = decodeShip(encodeShip(shipOf(filledBox(Box::of(Cell(0)), blockOf("hull")))), heavy);
        QCOMPARE(ship.typeOf(blockOf("hull")).massKg, 500.0);
        QCOMPARE(ship.typeOf(blockOf("armor")).massKg, 8.0);
    }

    void refusesEveryCutAndEveryFlippedBit() {
        const QByteArray good = encodeShip(sampleShip());
        for (qsizetype size = 1; size < good.size(); ++size)
            QVERIFY_FAILS_WITH("cut short", decoded(good.first(size)));
        for (qsizetype bit = 0; bit < good.size() * 8; ++bit) {
            QByteArray flipped = good;
            flipped[bit / 8] = static_cast<char>(flipped[bit / 8] ^ 1 << bit % 8);
            QVERIFY_FAILS_WITH("damaged", decoded(flipped));
        }
        QVERIFY_FAILS_WITH("damaged", decoded(good + '\n'));
    }

    void saysThatAFileIsNewer() {
        const QByteArray good = encodeShip(sampleShip());
        ByteWriter newer{good.first(20)};
        newer.bytes[8] = currentVersion + 1;
        newer.put(checksumOf(newer.bytes));
        QVERIFY_FAILS_WITH("newer version of Hullwright, in format 6",
                           decoded(newer.bytes + good.sliced(24)));
        QVERIFY_FAILS_WITH("newer",
                           decoded(withSectionAdded(good, packSection("NEXT", SectionKind::Core, "x"))));
    }

    void keepsSectionsThatItDoesNotKnow() {
        const QByteArray file =
            withSectionAdded(encodeShip(sampleShip()), packSection("ZZZZ", SectionKind::Attachment, "later"));
        QCOMPARE(*decoded(file).attachments.at("ZZZZ"), std::string("later"));
        QCOMPARE(encodeShip(decoded(file)), file);
    }

    void refusesFalseCounts() {
        const auto claiming = [](std::size_t at, std::uint64_t count) {
            return withSectionChanged(encodeShip(sampleShip()), "HEAD",
                                      [&](std::string& head) { qToLittleEndian(count, &head[at]); });
        };
        QVERIFY_FAILS_WITH("about 5000000000 blocks", decoded(claiming(0, 5'000'000'000)));
        QVERIFY_FAILS_WITH("the limit is 2000000", decoded(claiming(8, 1ULL << 40)));
        QVERIFY_FAILS_WITH("BLKS", decoded(claiming(0, 3)));
        QVERIFY_FAILS_WITH("BLKS", decoded(claiming(8, 1'999'999)));
    }

    void refusesACompressionBombButKeepsAnAttachmentOfZeros() {
        Ship ship = shipOf();
        ship.attachments["ZERO"] = std::make_shared<const std::string>(20 << 20, '\0');
        QVERIFY(isSameShip(decoded(encodeShip(ship)), ship));

        QByteArray bomb = packSection("BOMB", SectionKind::Core, *ship.attachments["ZERO"]);
        bomb[4] = static_cast<char>(SectionKind::Attachment);
        QVERIFY_FAILS_WITH("past the limit", decoded(withSectionAdded(encodeShip(shipOf()), bomb)));
        QVERIFY_FAILS_WITH("past the limit",
                           decoded(withSectionChanged(encodeShip(sampleShip()), "BLKS",
                                                      [](std::string& s) { s.resize(20 << 20); })));
    }

    void refusesBlocksThatWouldFillTheMemory() {
        constexpr int sectionBytes = 16 << 20;
        const std::vector sections(platform::physicalMemoryBytes() / sectionBytes,
                                   packSection("BLKS", SectionKind::Core, QByteArray(sectionBytes, '\0')));
        QVERIFY_FAILS_WITH("MiB of memory", decoded(joinSections(sections)));
    }

    void neverWritesOrReadsAPartOfABlock() {
        Ship broken = sampleShip();
        broken.blocks.erase({15, 5, 15});
        QVERIFY_FAILS_WITH("not whole", decoded(encodeChange(Ship(broken.catalog), broken)));

        const QTemporaryDir folder;
        QCOMPARE(writeShip(broken, folder.filePath("a.ship")).size(), 1);
        QCOMPARE(readShip(folder.filePath("a.ship")).ship.blocks.cellCount(),
                 sampleShip().blocks.cellCount() - 6);
    }

    void aTornJournalGivesAllUpToTheTear() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.journal");
        JournalWriter writer(path);
        std::map<qsizetype, JournalEntry> entryBySize;
        JournalEntry entry{sampleShip(), "/ships/Fälke.ship", "", true, 1};
        const auto step = [&](const std::function<void(Ship&)>& change) {
            change(entry.ship);
            ++entry.timeMs;
            writer.write(entry);
            entryBySize[contentsOf(path).size()] = entry;
        };
        step([](Ship&) {});
        step([](Ship& ship) { ship.blocks.erase(Box::world().min); });
        step([](Ship& ship) { ship.attachments = {{"HANG", std::make_shared<const std::string>("x")}}; });
        step([](Ship& ship) { ship.blockSizeM = 0.5; });
        step([](Ship& ship) {
            ship.catalog = std::make_shared<const Catalog>(parseCatalog(
                R"([{"id": "drive", "mass_kg": 7}, {"id": "new", "mass_kg": 1}])", *ship.catalog));
        });
        step([](Ship& ship) { ship.blocks.set({16, 4, 16}, ship.catalog->block("new")); });

        const QByteArray whole = contentsOf(path);
        for (qsizetype size = entryBySize.begin()->first; size <= whole.size(); ++size) {
            const JournalEntry& expected = std::prev(entryBySize.upper_bound(size))->second;
            const QByteArray junk(size % 2 * 40, '\x01');
            const std::optional<JournalEntry> found =
                replayJournal(QByteArray(whole.first(size) + junk), builtInCatalog());
            QVERIFY(found && isSameShip(found->ship, expected.ship));
            QCOMPARE(found->timeMs, expected.timeMs);
            QCOMPARE(found->savePath, expected.savePath);
        }
        QVERIFY_FAILS_WITH("damaged at its start", replayJournal(whole.first(50), builtInCatalog()));
    }

    void journallingCostsWhatTheEditChanged() {
        const QTemporaryDir folder;
        const auto bytesOfOneEdit = [&](int side) {
            JournalEntry entry{shipOf(filledBox({Cell(0), Cell(side)}, blockOf("hull"))), {}, {}, true, 0};
            entry.ship.attachments["DATA"] = std::make_shared<const std::string>(side * 1000, 'x');
            JournalWriter writer(folder.filePath("a.journal"));
            writer.write(entry);
            const qsizetype before = contentsOf(folder.filePath("a.journal")).size();
            entry.ship.blocks.erase({3, 3, 3});
            writer.write(entry);
            return contentsOf(folder.filePath("a.journal")).size() - before;
        };
        QCOMPARE(bytesOfOneEdit(200), bytesOfOneEdit(15));
    }

    void aShipOfManyColoursIsTheSameWhenPackedQuickly() {
        OctreeBuilder builder;
        Dice dice(5);
        // Colours come again after the quick packing has stopped looking for repeats.
        Box{Cell(0), Cell(39)}.forEachCell(
            [&](const Cell& cell) { builder.set(cell, blockOf("hull").withColor(dice.between(0, 20'000))); });
        const Ship ship = shipOf(builder.finish());
        QVERIFY(decodeShip(encodeShip(ship, {}, shipfile::Packing::Quick), ship.catalog) == ship);
        QVERIFY(withChange(shipOf(), encodeChange(shipOf(), ship)) == ship);
    }

    void aLongJournalIsCheckpointed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.journal");
        JournalWriter writer(path);
        JournalEntry entry{shipOf(), {}, {}, true, 0};
        Dice dice(3);
        bool shrank = false;
        for (int step = 0; step < 400 && !shrank; ++step) {
            OctreeBuilder builder(entry.ship.blocks);
            cellsOf({step % 3, 0, 0}).forEachCell([&](const Cell& cell) {
                builder.set(cell, blockOf("hull").withColor(dice.between(0, 0xFFFFFF)));
            });
            entry.ship.blocks = builder.finish();
            const qint64 before = QFileInfo(path).size();
            writer.write(entry);
            shrank = QFileInfo(path).size() < before;
        }
        QVERIFY(shrank);
        entry.ship.blocks.erase(Cell(0));
        writer.write(entry);
        QVERIFY(replayJournal(contentsOf(path), builtInCatalog())->ship == entry.ship);
    }

    void aJournalHasOneHolderAtATime() {
        const QTemporaryDir folder;
        std::unique_ptr<JournalSlot> living = JournalSlot::create(folder.path());
        JournalWriter(living->journalPath()).write({sampleShip(), {}, {}, true, 0});
        QVERIFY(JournalSlot::claimAbandoned(folder.path()).empty());
        living.reset();
        const auto claimed = JournalSlot::claimAbandoned(folder.path());
        QCOMPARE(claimed.size(), 1U);
        QVERIFY(JournalSlot::claimAbandoned(folder.path()).empty());
        claimed.front()->discard();
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

QTEST_GUILESS_MAIN(ShipFileTest)
#include "ship_file_test.moc"
