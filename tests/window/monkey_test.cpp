#include "core/storage/codec/ship_codec.h"
#include "editor/document/jobs.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QMessageBox>
#include <QTest>

using namespace hw;
using namespace hw::test;

/// Seeded random use of the whole window. `HULLWRIGHT_MONKEY_SEEDS=50` runs more than the usual two seeds.
class MonkeyTest : public QObject {
    Q_OBJECT

    template <class List>
    static auto anyOf(Dice& dice, const List& list) {
        return list[dice.between(0, static_cast<int>(list.size()) - 1)];
    }

    static QPointF anyPixel(Dice& dice, const QWidget& widget) {
        const double spread = dice.chance(0.8) ? 0.2 : 0.5;
        return {widget.width() * dice.real(0.5 - spread, 0.5 + spread),
                widget.height() * dice.real(0.5 - spread, 0.5 + spread)};
    }

    static void useMouse(EditorDriver& editor, Dice& dice) {
        const Viewport& viewport = editor.workbench().viewport();
        const auto modifiers =
            anyOf(dice, QList<Qt::KeyboardModifiers>{
                            {}, {}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
        const auto button = anyOf(dice, QList{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::LeftButton,
                                              Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
        const QPointF from = anyPixel(dice, viewport);
        const QPointF to = from + QPointF(dice.real(-60, 60), dice.real(-60, 60));
        editor.press(from, modifiers, button);
        if (dice.chance(0.6))
            editor.moveTo(to, modifiers);
        if (dice.chance(0.15))
            dice.chance(0.5) ? useAction(editor, dice) : editor.keys("Esc");
        editor.release(dice.chance(0.6) ? to : from, modifiers, button);
    }

    static void useAction(EditorDriver& editor, Dice& dice) {
        const auto [spec, action] = anyOf(dice, editor.workbench().actions().entries());
        // These leave the ship, and its history with it, or start another program.
        static const QRegularExpression leaving(
            "^(file\\.(new|quit|close|openInWindow)|sample\\.|help\\.welcome)|folder",
            QRegularExpression::CaseInsensitiveOption);
        if (action->isEnabled() && !spec.id.contains(leaving))
            editor.trigger(spec.id);
    }

    static void usePanel(EditorDriver& editor, Dice& dice) {
        QDockWidget* const dock = anyOf(dice, editor.workbench().panels()).dock;
        dock->show();
        dock->raise();
        if (dice.chance(0.15)) {
            dock->setFloating(!dock->isFloating());
        } else if (dice.chance(0.15)) {
            dock->setFloating(false);
            editor.window().addDockWidget(anyOf(dice, QList{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea}),
                                          dock);
        } else if (const auto lists = dock->findChildren<QAbstractItemView*>(); !lists.isEmpty()) {
            QWidget* const list = anyOf(dice, lists)->viewport();
            QTest::mouseClick(list, Qt::LeftButton, {}, {dice.between(1, 250), dice.between(1, 100)});
        }
    }

    /// Dialogs are accepted as they stand, but for those that would touch files.
    static void answerAnyDialog(Dice& dice) {
        if (QWidget* const popup = QApplication::activePopupWidget())
            popup->close();
        auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        if (const auto* box = qobject_cast<QMessageBox*>(dialog))
            QVERIFY2(!box->text().contains("Internal error"), qPrintable(box->text()));
        const bool accepts = !dialog->inherits("QFileDialog") && !dialog->inherits("QMessageBox") &&
                             !dialog->inherits("hw::PictureDialog") &&
                             !dialog->inherits("hw::BlueprintDialog") && dice.chance(0.7);
        QMetaObject::invokeMethod(dialog, accepts ? &QDialog::accept : &QDialog::reject,
                                  Qt::QueuedConnection);
    }

private slots:
    void undoingEverythingGivesTheStartingShip_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("HULLWRIGHT_MONKEY_SEEDS"));
             ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void undoingEverythingGivesTheStartingShip() {
        QFETCH(int, seed);
        Dice dice(seed);
        Dice answers(seed);
        EditorDriver editor;
        editor.load(shipOf(dice.blocksIn({{-4, 0, -7}, {4, 3, 7}}, 0.8)));
        const QByteArray start = encodeShip(editor.document().ship());
        QTimer dialogs;
        connect(&dialogs, &QTimer::timeout, this, [&] { answerAnyDialog(answers); });
        dialogs.start(20);

        QStringList notices;
        connect(&editor.workbench().tools(), &ToolBox::notice, this,
                [&](const QString& text) { notices << text; });
        const QStringList keys{"Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Esc", "Return", "Left",
                               "Up",     "Del",    "R",      "2",   "F"};
        std::vector<ToolInfo> tools = editor.workbench().tools().infos();
        std::erase_if(tools, [](const ToolInfo& tool) { return tool.group < 0; });
        int mostSteps = 0;
        // A monkey that undoes much, or looks away from the ship, gets longer.
        for (int step = 0; step < (mostSteps > 10 ? 500 : 4000); ++step) {
            const double roll = dice.real(0, 1);
            if (roll < 0.4)
                useMouse(editor, dice);
            else if (roll < 0.5)
                editor.trigger("tool." + anyOf(dice, tools).id);
            else if (roll < 0.75)
                useAction(editor, dice);
            else if (roll < 0.9)
                editor.keys(anyOf(dice, keys));
            else if (roll < 0.93)
                editor.scroll(anyPixel(dice, editor.workbench().viewport()), dice.between(-2, 2));
            else
                usePanel(editor, dice);
            editor.workbench().jobs().finishAll();
            QVERIFY(QTest::qWaitFor([] { return !QApplication::activeModalWidget(); }));
            mostSteps = std::max(mostSteps, editor.document().history().count());
        }
        QVERIFY2(notices.filter("Internal error").isEmpty(), qPrintable(notices.join('\n')));
        QVERIFY(mostSteps > 10);

        editor.workbench().tools().cancel();
        History& history = editor.document().history();
        history.setIndex(history.count());
        const QByteArray end = encodeShip(editor.document().ship());
        history.setIndex(0);
        QVERIFY(encodeShip(editor.document().ship()) == start);
        history.setIndex(history.count());
        QVERIFY(encodeShip(editor.document().ship()) == end);
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
