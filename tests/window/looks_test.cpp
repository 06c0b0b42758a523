#include "core/look/look.h"
#include "core/operations/import_export.h"
#include "editor/features/picture/ui/picture_panel.h"
#include "editor/shell/figure_slider.h"
#include "editor/shell/paint_editor.h"
#include "editor/viewport/viewport.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QApplication>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

Ship deck() {
    return shipOf(filledBox({{-4, 0, -4}, {3, 1, 3}}, blockOf("hull")));
}

bool deckIsRed(const EditorDriver& editor) {
    const QColor seen = editor.colorAt(editor.pixelOf({0, 1, 0}, Direction::Up));
    return seen.red() > seen.green() + 80;
}

void enterCode(QWidget& within, const QString& code) {
    auto* field = within.findChild<ColorCodeField*>();
    field->setText(code);
    emit field->editingFinished();
}

void activate(QComboBox& choice, int row) {
    choice.setCurrentIndex(row);
    emit choice.activated(row);
}

} // namespace

class LooksTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishIsPaintedAndPickedLikeAColour() {
        EditorDriver editor;
        editor.load(deck());
        auto& finish = editor.widget<QComboBox>("finish");
        activate(finish, indexOf(Finish::Metal));
        editor.keys("P");
        editor.click(editor.pixelOf({2, 1, 0}, Direction::Up));
        QCOMPARE(editor.blocks().get({2, 1, 0}).finish(), Finish::Metal);
        editor.click(editor.pixelOf({0, 1, 2}, Direction::Up), Qt::AltModifier);
        QCOMPARE(finish.currentIndex(), indexOf(Finish::Matte));
    }

    void finishesAndReplaceColourPreviewAndCanBeCancelled() {
        EditorDriver editor;
        editor.load(deck());
        for (const bool accepts : {false, true}) {
            editor.onNextDialog([&](QDialog& dialog) {
                enterCode(dialog, "#ff0000");
                QTRY_COMPARE(editor.blocks().get(Cell(0)).color(), 0xFF0000U);
                QVERIFY(!editor.document().isModified());
                dialog.done(accepts ? QDialog::Accepted : QDialog::Rejected);
            });
            editor.trigger("ship.replaceColor");
            QTRY_VERIFY(!editor.hasUnusedAnswers() && !QApplication::activeModalWidget());
            QCOMPARE(deckIsRed(editor), accepts);
        }
        for (const bool accepts : {false, true}) {
            editor.onNextDialog([&](QDialog& dialog) {
                dialog.findChild<FigureSlider*>("glow")->findChild<QDoubleSpinBox*>()->setValue(9);
                QCOMPARE(lookOf(editor.document().ship()).finishes.glowStrength, 9.0);
                dialog.done(accepts ? QDialog::Accepted : QDialog::Rejected);
            });
            editor.trigger("ship.finishes");
            QTRY_VERIFY(!editor.hasUnusedAnswers() && !QApplication::activeModalWidget());
            QCOMPARE(lookOf(editor.document().ship()).finishes.glowStrength, accepts ? 9.0 : 4.0);
        }
        QCOMPARE(editor.document().history().count(), 2);
    }

    void aLiveryIsMadePreviewedSwitchedAndUndone() {
        EditorDriver editor;
        editor.load(deck());
        editor.trigger("livery.new");
        QTRY_COMPARE(editor.widget<QListWidget>("liveryPaints").count(), 1);
        enterCode(editor.widget<QWidget>("liveries"), "#ff0000");
        QVERIFY(deckIsRed(editor));
        QVERIFY(editor.blocks() == deck().blocks);
        auto& list = editor.widget<QListWidget>("liveryList");
        list.item(1)->setText(" Red  <one> ");
        list.item(1)->setText("");
        QCOMPARE(list.item(1)->text(), "Red <one>");

        editor.clickItem("liveries", "liveryList", "Own paint");
        QVERIFY(!deckIsRed(editor));
        const int steps = editor.document().history().count();
        emit list.itemEntered(list.item(1));
        QVERIFY(deckIsRed(editor));
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(list.viewport(), &leave);
        QVERIFY(!deckIsRed(editor));
        QCOMPARE(editor.document().history().count(), steps);

        editor.trigger("edit.undo");
        QVERIFY(deckIsRed(editor));
        editor.trigger("livery.delete");
        QVERIFY(!deckIsRed(editor));
        QVERIFY(editor.document().ship().attachments.empty());
    }

    void aDeviceGetsAModelFromAFile() {
        EditorDriver editor;
        editor.load(shipOf(filledBox(Box::of(Cell(0)), blockOf("door"))));
        const QString path = editor.scratchPath("model.ship");
        writeShip(shipOf(filledBox({Cell(0), Cell(3)}, blockOf("hull").withColor(0xFF0000))), path);
        editor.onNextDialog([](QDialog& dialog) { QTimer::singleShot(0, &dialog, &QDialog::accept); });
        editor.answerWithPath(path);
        editor.trigger("catalog.model");
        QTRY_VERIFY(editor.document().isModified());
        const QColor seen = editor.colorAt(editor.pixelOf(Cell(0), Direction::Up));
        QVERIFY(seen.red() > seen.green() + 150);
    }

    void thePictureRefinesWhileEditingGoesOnAndStopsAtAnyTime() {
        EditorDriver editor;
        editor.load(deck());
        const PictureRefiner& refiner = editor.widget<PicturePanel>().refiner();
        QVERIFY(refiner.image().isNull());
        editor.widget<QComboBox>("pictureSamples").setCurrentIndex(4);
        editor.trigger("panel.picture");
        QTRY_VERIFY_WITH_TIMEOUT(refiner.samples() >= 2, 30'000);
        editor.click(editor.pixelOf({0, 1, 0}, Direction::Up));
        QVERIFY(editor.blocks().get({0, 2, 0}));
        QCOMPARE(refiner.samples(), 0);

        activate(editor.widget<QComboBox>("background"), static_cast<int>(Background::Transparent));
        QTRY_VERIFY_WITH_TIMEOUT(refiner.samples() >= 2 && refiner.image().hasAlphaChannel(), 30'000);
        editor.trigger("picture.stop");
        const int samples = refiner.samples();
        editor.workbench().jobs().finishAll(true);
        QCOMPARE(refiner.samples(), samples);

        const QString path = editor.scratchPath("traced.png");
        editor.answerWithPath(path);
        editor.trigger("picture.save");
        editor.settle();
        QCOMPARE(QImage(path), refiner.image());
        QCOMPARE(qAlpha(QImage(path).pixel(0, 0)), 0);
        // Neither an edit that is undone nor the exposure costs any samples.
        editor.trigger("edit.undo");
        editor.trigger("edit.undo");
        editor.trigger("edit.redo");
        const QImage before = refiner.image();
        editor.widget<FigureSlider>("exposure").findChild<QDoubleSpinBox*>()->setValue(-1);
        QTRY_VERIFY(refiner.image() != before);
        editor.trigger("picture.stop");
        QCOMPARE(refiner.samples(), samples);
        QTRY_VERIFY_WITH_TIMEOUT(refiner.samples() > samples, 30'000);
    }

    void camerasAreSavedWithTheShipAndATurntableIsWritten() {
        EditorDriver editor;
        editor.load(deck());
        Viewport& viewport = editor.workbench().viewport();
        const glm::dvec3 eye = viewport.camera().eye();
        editor.onNextDialog([](QDialog& dialog) { dialog.accept(); });
        editor.trigger("picture.saveCamera");
        QTRY_COMPARE(namesOf(lookOf(editor.document().ship()).cameras), QStringList("Camera 1"));
        editor.keys("Ctrl+5");
        activate(editor.widget<QComboBox>("savedCameras"), 0);
        QVERIFY(glm::distance(viewport.camera().eye(), eye) < 1e-6);

        editor.onNextDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("frames")->setValue(3);
            dialog.findChild<QSpinBox*>("samples")->setValue(1);
            dialog.findChild<QComboBox*>("size")->setCurrentIndex(0);
            QTimer::singleShot(0, &dialog, &QDialog::accept);
        });
        editor.answerWithPath(editor.scratchPath("turn.png"));
        editor.trigger("picture.turntable");
        QTRY_COMPARE_WITH_TIMEOUT(QImage(editor.scratchPath("turn-0003.png")).size(), QSize(640, 360),
                                  30'000);
        editor.trigger("picture.deleteCamera");
        QVERIFY(lookOf(editor.document().ship()).cameras.empty());
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(LooksTest)
#include "looks_test.moc"
