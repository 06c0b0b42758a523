#include "core/model/octree_algebra.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/document/jobs.h"
#include "editor/document/transaction.h"
#include "tests/support/one_step.h"
#include "tests/support/ships.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace hw;
using namespace hw::test;

class DocumentTest : public QObject {
    Q_OBJECT

    static std::vector<Edit> hullAt(const Cell& cell) {
        return {{EditMode::Set, filledBox(Box::of(cell), blockOf("hull"))}};
    }

private slots:
    void randomEditsUndosAndRedosFollowAPlainMap() {
        Dice dice(11);
        Document document(shipOf());
        Octree announced;
        connect(&document, &Document::changed, this, [&](const ShipChange& change) {
            for (const BrickChange& brick : change.blocks.at(0).bricks) {
                QVERIFY(sameBlocks(announced.brickAt(brick.coord), brick.before));
                announced.setBricks({{brick.coord, brick.after}});
            }
        });
        std::vector<BlockMap> states(1);
        for (int step = 0; step < 500; ++step) {
            if (dice.chance(0.4)) {
                document.history().setIndex(document.history().index() + dice.between(-3, 3));
            } else {
                const Box box = dice.boxIn({Cell(-3, -2, 13), Cell(3, 2, 18)});
                const Block block = dice.block();
                const bool erasing = dice.chance(0.4);
                BlockMap next = states[document.history().index()];
                box.forEachCell(
                    [&](const Cell& cell) { erasing ? void(next.erase(cell)) : void(next[cell] = block); });
                const bool differs = next != states[document.history().index()];
                if (differs) {
                    states.resize(document.history().index() + 1);
                    states.push_back(next);
                }
                QCOMPARE(editInOneStep(document, "step",
                                       {{erasing ? EditMode::Erase : EditMode::Set, filledBox(box, block)}}),
                         differs);
            }
            QVERIFY(toMap(document.ship().blocks) == states[document.history().index()]);
            QVERIFY(announced == document.ship().blocks);
        }
    }

    void aTransactionIsOneStepOrNone() {
        Document document(shipOf());
        {
            Transaction dropped(document);
            dropped.add(hullAt(Cell(9)));
            QCOMPARE(document.ship().blocks.cellCount(), 1U);
            QVERIFY(document.committedShip().blocks.empty());
        }
        QVERIFY(document.ship().blocks.empty() && !document.isModified());

        Transaction stroke(document);
        stroke.add(hullAt(Cell(0)));
        stroke.add(hullAt(Cell(1)));
        QVERIFY(stroke.commit("Place"));
        QCOMPARE(document.history().count(), 1);
        QCOMPARE(document.committedShip().blocks.cellCount(), 2U);
    }

    void blocksThatWentAroundTheRulesAreRefused() {
        Ship mirrored = shipOf();
        mirrored.symmetry[0] = {true, 0};
        Document document(mirrored);
        EditTarget changedByHand = document.target();
        changedByHand.grid.blocks.set(Cell(3), blockOf("hull"));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, document.commit("Place", {changedByHand, {}}));
        const EditTarget withoutPlanes{shipOf()};
        QVERIFY_THROWS_EXCEPTION(std::logic_error,
                                 document.commit("Place", {withoutPlanes, hullAt(Cell(3))}));
        QVERIFY(document.commit("Place", {document.target(), hullAt(Cell(3))}));
        QCOMPARE(document.ship().blocks.cellCount(), 2U);
    }

    void anUndoEndsTheOpenTransaction() {
        Document document(shipOf());
        editInOneStep(document, "first", hullAt(Cell(0)));
        Transaction stroke(document);
        stroke.add(hullAt(Cell(1)));
        document.history().undo();
        stroke.add(hullAt(Cell(2)));
        QVERIFY(!stroke.commit("late"));
        QVERIFY(document.ship().blocks.empty());
    }

    void onlyTheWrittenRevisionIsClean() {
        Document document(shipOf());
        editInOneStep(document, "first", hullAt(Cell(0)));
        const Document::Revision written = document.revision();
        editInOneStep(document, "during the save", hullAt(Cell(1)));
        document.markSaved("a.ship", written);
        QVERIFY(document.isModified());
        document.history().undo();
        QVERIFY(!document.isModified());
        document.history().undo();
        editInOneStep(document, "as deep in the history, but another", hullAt(Cell(5)));
        QVERIFY(document.isModified());
    }

    void theSelectionLosesErasedCellsUntilUndo() {
        Document document(shipOf(filledBox({Cell(0), Cell(1)}, blockOf("hull"))));
        document.setSelection(filledBox({Cell(0), Cell(9)}, blockOf("hull")));
        QCOMPARE(document.selection().cellCount(), 8U);
        editInOneStep(document, "erase", {{EditMode::Erase, hullAt(Cell(0)).front().cells}});
        QCOMPARE(document.selection().cellCount(), 7U);
        document.history().undo();
        QCOMPARE(document.selection().cellCount(), 8U);
    }

    void adoptedTypesOutliveAnUndo() {
        Document document(shipOf());
        editInOneStep(document, "first", hullAt(Cell(0)));
        auto foreign = std::make_shared<Catalog>();
        BlockType shield;
        shield.id = "shield";
        foreign->add(shield);
        const Octree adopted =
            document.adopt(Ship(foreign, filledBox(Box::of(Cell(0)), foreign->block("shield")))).blocks;
        document.history().undo();
        QCOMPARE(document.ship().typeOf(adopted.get(Cell(0))).id, "shield");
    }

    void newFiguresForATypeAreUnsavedWork() {
        Document document(shipOf(hullAt(Cell(0)).front().cells));
        auto catalog = std::make_shared<Catalog>(*document.ship().catalog);
        BlockType heavier = document.ship().typeOf(blockOf("hull"));
        heavier.massKg *= 2;
        catalog->add(heavier);
        document.setCatalog(catalog);
        QVERIFY(document.isModified());
    }

    void aJobThatFailsOrIsCancelledLeavesTheShipAlone() {
        Document document(shipOf());
        Jobs jobs;
        const QSignalSpy failures(&jobs, &Jobs::failed);
        editInJob(document, jobs, "Fill",
                  [](const Grid&, Progress) -> std::vector<Edit> { throw std::bad_alloc(); });
        jobs.finishAll();
        QCOMPARE(failures.size(), 1);
        QVERIFY(failures[0][1].toString().contains("memory"));

        QSemaphore gate;
        const auto slowly = [&](const Grid&, Progress) {
            gate.acquire();
            return hullAt(Cell(0));
        };
        editInJob(document, jobs, "Fill", slowly);
        QVERIFY(jobs.isEditingBlocked());
        jobs.cancel(jobs.activity()->id);
        gate.release();
        QTRY_VERIFY(!jobs.isEditingBlocked());
        QCOMPARE(failures.size(), 1);
        QCOMPARE(document.history().count(), 0);

        editInJob(document, jobs, "Fill", slowly);
        editInOneStep(document, "meanwhile", hullAt(Cell(7)));
        gate.release();
        jobs.finishAll();
        QCOMPARE(failures.size(), 2);
        QVERIFY(document.ship().blocks == hullAt(Cell(7)).front().cells);
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
