#include "core/edit/halves.h"
#include "core/edit/hollow.h"
#include "core/edit/selection.h"
#include "core/model/octree_algebra.h"
#include "core/storage/codec/ship_codec.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QDialog>
#include <QLineEdit>
#include <QTest>

using namespace hw;
using namespace hw::test;

/// One ship from start to finish, with the mouse and the keys alone. Each step builds on the last.
class ShipJobTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        editor_ = std::make_unique<EditorDriver>();
        emptyShip_ = encodeShip(editor_->document().ship());
    }

    void draftsAWingedHullUnderSymmetry() {
        editor_->keys("Shift+X");
        editor_->scroll(editor_->pixelOfGround(0, 0), -5);
        editor_->keys("B");
        drawSolid(editor_->pixelOfGround(0, 20), editor_->pixelOfGround(4, -11), 9);
        editor_->keys("W");
        editor_->trigger("option.plainCubes");
        drawSolid(at({0, 0, -11}, Direction::Fore), at({4, 7, -11}, Direction::Fore), 9);
        drawSolid(at({4, 2, 14}, Direction::Starboard), at({4, 2, 3}, Direction::Starboard), 6);
        QVERIFY(blocks().bounds() == Box({{-10, 0, -20}, {10, 8, 20}}));
    }

    void slopesTheNoseAndWings() {
        editor_->keys("Shift+H");
        QCOMPARE(blocks().get({0, 8, -12}).shape(), Shape::Slope);
        QCOMPARE(blocks().get({0, 1, -20}).shape(), Shape::Slope);
        QCOMPARE(blocks().get({10, 2, 12}).shape(), Shape::Slope);
        QVERIFY(blocks().bounds().size() == Cell(21, 9, 41));
    }

    void hollowsIt() {
        answerWithKeys("1");
        editor_->keys("H");
        waitForAnswer();
        QVERIFY(enclosedCells(blocks()).bounds() == Box({{-3, 1, -17}, {3, 7, 19}}));
    }

    void furnishesADeck() {
        editor_->keys("K");
        editor_->keys("Ctrl+5");
        editor_->keys("O");
        cutDownTo(1);
        editor_->keys("A");
        choose("Cockpit");
        editor_->click(at({0, 0, -14}));

        cutDownTo(7);
        choose("Hull");
        editor_->keys("B");
        drawSolid(at({2, 0, 19}), at({2, 0, -7}), 7);
        drawSolid(at({0, 0, -8}), at({3, 0, -8}), 7);

        cutDownTo(1);
        choose("Door");
        editor_->keys("A");
        editor_->click(at({0, 1, -8}));
        QCOMPARE(typeAt({0, 1, -14}), "cockpit");
        QCOMPARE(typeAt({0, 1, -8}), "door");
        QVERIFY(blocks().get({-2, 7, 5}) && blocks().get({2, 1, 5}) && !blocks().get({0, 1, 5}));
        editor_->keys("K");
    }

    void addsWindows() {
        editor_->keys("Ctrl+4");
        choose("Glass");
        editor_->keys("L");
        editor_->trigger("mode.replace");
        editor_->drag(at({4, 6, -9}, Direction::Starboard), at({4, 6, 1}, Direction::Starboard));
        QCOMPARE(blocksWhere(blocks(), [](Block block) { return block == blockOf("glass"); }).cellCount(),
                 22U);
    }

    void savesAnEnginePodAsAPart() {
        editor_->keys("Ctrl+5");
        choose("Armour");
        editor_->keys("B");
        editor_->keys("M");
        drawSolid(editor_->pixelOfGround(14, -6), editor_->pixelOfGround(16, -2), 3);
        editor_->keys("Ctrl+2");
        choose("Thruster");
        editor_->keys("A");
        editor_->click(at({15, 1, -2}, Direction::Aft));

        editor_->keys("S");
        editor_->trigger("selectBy.connection");
        editor_->click(at({14, 2, -2}, Direction::Aft));
        QCOMPARE(editor_->document().selection().cellCount(), 46U);
        answerWithKeys("Pod");
        editor_->keys("Ctrl+G");
        waitForAnswer();
        editor_->keys("Del");
        QCOMPARE(blocks().bounds().size().x, 21);
    }

    void placesItMirroredWithBothExhaustsAft() {
        editor_->keys("Ctrl+5");
        editor_->clickItem("parts", "partList", "Pod");
        editor_->settle();
        editor_->click(at({8, 2, 13}));
        editor_->keys("Esc");
        for (const int x : {-8, 8}) {
            QCOMPARE(typeAt({x, 4, 16}), "thruster");
            QCOMPARE(blocks().get({x, 4, 16}).orientation().forward(), Direction::Aft);
        }
    }

    void paintsStripes() {
        auto& code = editor_->widget<QLineEdit>("colorCode");
        QTest::mouseClick(&code, Qt::LeftButton);
        QTest::keyClick(&code, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&code, "#d02020");
        QTest::keyClick(&code, Qt::Key_Return);
        editor_->trigger("tool.paint");
        editor_->drag(at({3, 8, -10}), at({3, 8, 19}));
        QCOMPARE(stripes().cellCount(), 2U * 30);
        const QColor seen = editor_->colorAt(at({-3, 8, 0}));
        QVERIFY(seen.red() > 2 * seen.green());
    }

    void lengthensTheHullBySix() {
        editor_->keys("X");
        editor_->drag(at({1, 8, -4}), at({1, 8, 2}));
        QVERIFY(blocks().bounds().size() == Cell(21, 9, 47));
        QCOMPARE(stripes().cellCount(), 2U * 36);
        QCOMPARE(typeAt({-8, 4, 22}), "thruster");
        QVERIFY(enclosedCells(blocks()).get({0, 1, 25}));
    }

    void undoesAndRedoesEverythingToTheSameBytes() {
        const QByteArray finished = encodeShip(editor_->document().ship());
        const int steps = editor_->document().history().count();
        for (int step = 0; step < steps; ++step)
            editor_->keys("Ctrl+Z");
        QCOMPARE(encodeShip(editor_->document().ship()), emptyShip_);
        for (int step = 0; step < steps; ++step)
            editor_->keys("Ctrl+Shift+Z");
        QCOMPARE(encodeShip(editor_->document().ship()), finished);
    }

    void cleanup() { QVERIFY(asymmetricBlocks(editor_->document().ship()).empty()); }
    void cleanupTestCase() { editor_.reset(); }

private:
    const Octree& blocks() const { return editor_->blocks(); }
    QPointF at(const Cell& cell, Direction side = Direction::Up) const {
        return editor_->pixelOf(cell, side);
    }
    void choose(const QString& type) const { editor_->clickItem("blocks", "blockTypes", type); }

    QString typeAt(const Cell& cell) const {
        const Block block = blocks().get(cell);
        return block ? QString::fromStdString(editor_->document().ship().typeOf(block).id) : QString();
    }

    Octree stripes() const {
        return blocksWhere(blocks(), [](Block block) { return block.color() == 0xD02020; });
    }

    void drawSolid(const QPointF& from, const QPointF& to, int height) const {
        editor_->drag(from, to);
        for (int layer = 1; layer < height; ++layer)
            editor_->keys("Up");
        editor_->keys("Return");
    }

    void cutDownTo(int layer) const {
        const int above = editor_->document().section().layer - layer;
        for (int step = 0; step < std::abs(above); ++step)
            editor_->keys(above > 0 ? "PgDown" : "PgUp");
    }

    void answerWithKeys(const QString& text) const {
        editor_->onNextDialog([text](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), text);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
    }

    void waitForAnswer() const {
        QTRY_VERIFY(!editor_->hasUnusedAnswers());
        editor_->settle();
    }

    std::unique_ptr<EditorDriver> editor_;
    QByteArray emptyShip_;
};

HULLWRIGHT_WINDOW_TEST_MAIN(ShipJobTest)
#include "ship_job_test.moc"
