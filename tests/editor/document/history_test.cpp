#include "core/model/octree_algebra.h"
#include "core/platform/memory.h"
#include "editor/document/document.h"
#include "tests/editor/failing_allocation.h"
#include "tests/support/linux_only.h"
#include "tests/support/one_step.h"
#include "tests/support/ships.h"

#include <QScopeGuard>
#include <QTest>

#ifdef Q_OS_LINUX
#include <malloc.h>
#include <sys/resource.h>
#endif

using namespace hw;
using namespace hw::test;

class HistoryTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t megabyte = 1 << 20;

    /// Sixteen bricks with another colour in every cell, which take about 650 KB.
    static Octree noise(int seed) {
        std::vector<PlacedBrick> bricks;
        DenseBrick cells;
        const Block hull = blockOf("hull");
        for (int brick = 0; brick < 16; ++brick) {
            for (int cell = 0; cell < brickCells; ++cell)
                cells[cell] = hull.withColor((seed * 16 + brick) * brickCells + cell);
            bricks.push_back({{brick, 0, 0}, Brick::pack(cells)});
        }
        Octree tree;
        tree.setBricks(std::move(bricks));
        return tree;
    }

    static void repaint(Document& document, int first, int last) {
        for (int seed = first; seed <= last; ++seed)
            editInOneStep(document, QString::number(seed), {{EditMode::Set, noise(seed)}});
    }

    static void resize(Document& document, double metres) {
        GridProperties properties = document.grid().properties();
        properties.blockSizeM = metres;
        document.setProperties("Size", properties, "size");
    }

private slots:
    void theOldestStepsGoPastTheBudget() {
        Document document(shipOf(noise(0)));
        History& history = document.history();
        history.setBudget(4 * megabyte);
#ifdef Q_OS_LINUX
        const std::size_t heapBefore = mallinfo2().uordblks;
        repaint(document, 1, 30);
        QVERIFY(mallinfo2().uordblks < heapBefore + 5 * megabyte);
#else
        repaint(document, 1, 30);
#endif
        QCOMPARE(history.count(), 6);
        QCOMPARE(history.droppedCount(), 24);
        history.setIndex(0);
        QVERIFY(document.ship().blocks == noise(24) && document.isModified());
        history.setIndex(history.count());
        QVERIFY(document.ship().blocks == noise(30));
    }

    void theLastStepAndThoseToRedoStayAtAnyBudget() {
        Document document(shipOf(noise(0)));
        History& history = document.history();
        repaint(document, 1, 5);
        history.undo();
        history.setBudget(1);
        QCOMPARE(history.count(), 2);
        QCOMPARE(history.undoText() + history.redoText(), "45");
        repaint(document, 6, 6);
        history.undo();
        QVERIFY(document.ship().blocks == noise(4) && !history.canUndo());
        document.reset(shipOf(), {});
        QVERIFY(history.memoryBytes() == 0 && history.droppedCount() == 0);
    }

    void attachmentsAndSelectionsCountToo() {
        Document document(shipOf(noise(0)));
        for (const char letter : {'a', 'b', 'c'})
            document.setAttachments("Attach",
                                    {{"DATA", std::make_shared<const std::string>(megabyte, letter)}});
        QCOMPARE(document.history().memoryBytes() / megabyte, 2U);

        Document selecting(shipOf(filledBox({Cell(0), Cell(127)}, blockOf("hull"))));
        selecting.setSelection(selecting.ship().blocks);
        editInOneStep(selecting, "Erase", {{EditMode::Erase, filledBox(Box::of(Cell(0)), blockOf("hull"))}});
        const std::size_t small = selecting.history().memoryBytes();
        QVERIFY(small < 16'000);
        selecting.setSelection({});
        resize(selecting, 2);
        QVERIFY(selecting.history().memoryBytes() > small + 512 * sizeof(OctreeNode));
    }

    void stepsMergeButNotAcrossASave() {
        Document document(shipOf());
        resize(document, 2);
        resize(document, 3);
        document.markSaved("a.ship", document.revision());
        resize(document, 4);
        resize(document, 5);
        QCOMPARE(document.history().count(), 2);
        document.history().undo();
        QVERIFY(document.ship().blockSizeM == 3 && !document.isModified());
        document.history().undo();
        QCOMPARE(document.ship().blockSizeM, 1.0);
    }

    void underALimitTheHistoryLeavesRoom() {
#if defined(__SANITIZE_THREAD__) || defined(__SANITIZE_ADDRESS__)
        QSKIP("The sanitizers cannot run under a limit.");
#endif
        SKIP_UNLESS_LINUX("ulimit");
#ifdef Q_OS_LINUX
        Document document(shipOf(noise(0)));
        repaint(document, 1, 1);
        rlimit former{};
        getrlimit(RLIMIT_DATA, &former);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_DATA, &former); });
        rlimit limit{4096 * megabyte, former.rlim_max};
        setrlimit(RLIMIT_DATA, &limit);
        limit.rlim_cur -= platform::memoryLeftUnderLimit().value() - 48 * megabyte;
        setrlimit(RLIMIT_DATA, &limit);

        platform::MemoryReserve reserve(16 * megabyte);
        repaint(document, 2, 100);
        QVERIFY(document.history().count() > 10 && document.history().droppedCount() > 60);
        const std::uint64_t left = platform::memoryLeftUnderLimit().value();
        QVERIFY(left > 12 * megabyte);
        reserve.release();
        QVERIFY(platform::memoryLeftUnderLimit().value() > left + 15 * megabyte);
#endif
    }

    void anyFailedAllocationLeavesAWholeShipAndHistory_data() {
        QTest::addColumn<bool>("undoing");
        QTest::newRow("edit") << false;
        QTest::newRow("undo") << true;
    }
    void anyFailedAllocationLeavesAWholeShipAndHistory() {
        QFETCH(const bool, undoing);
        const Octree first = filledBox({Cell(0), Cell(3)}, blockOf("hull"));
        const Octree second = filledBox({Cell(0), Cell(17)}, blockOf("glass"));
        const Octree third = filledBox({Cell(0), Cell(20)}, blockOf("armor"));
        int failures = 0;
        for (bool failed = true; failed; ++failures) {
            Ship ship = shipOf();
            ship.attachments["DATA"] = std::make_shared<const std::string>("x");
            Document document(ship);
            editInOneStep(document, "first", {{EditMode::Set, first}});
            editInOneStep(document, "second", {{EditMode::Set, second}});
            std::vector<PlacedBrick> heard = second.bricks();
            connect(&document, &Document::committed, this, [&] { heard = document.ship().blocks.bricks(); });
            History& history = document.history();

            failed = false;
            try {
                const auto stop = qScopeGuard([] { allocationsBeforeFailure = -1; });
                allocationsBeforeFailure = failures;
                undoing ? history.setIndex(0)
                        : void(editInOneStep(document, "third", {{EditMode::Set, third}}));
            } catch (const std::bad_alloc&) {
                failed = true;
            }
            // An undo of two steps may stop between them.
            QVERIFY(failed ? history.index() == 2 || (undoing && history.index() == 1)
                           : history.index() == (undoing ? 0 : 3));
            const std::array states{Octree(), first, second, third};
            QVERIFY(document.ship().blocks == states.at(history.index()));
            QVERIFY(document.committedShip() == document.ship());
            Octree told;
            told.setBricks(heard);
            QVERIFY(told == document.ship().blocks);
            for (int index = history.count(); index >= 0; --index) {
                history.setIndex(index);
                QVERIFY(document.ship().blocks == states.at(index));
            }
        }
        QVERIFY(failures > 20);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "history_test.moc"
