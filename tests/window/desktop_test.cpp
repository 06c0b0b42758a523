#include "core/model/octree_algebra.h"
#include "editor/features/colors/ui/colors_panel.h"
#include "editor/shell/icons.h"
#include "editor/shell/preferences.h"
#include "editor/shell/ship_files.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "tests/support/linux_only.h"
#include "tests/support/paths.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDirIterator>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QProcess>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>

using namespace hw;
using namespace hw::test;

/// The habits of a desktop program: layout, shortcuts, search, help and preferences.
class DesktopTest : public QObject {
    Q_OBJECT

    static QString textOfFile(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

private slots:
    void theWelcomePageOpensASampleThatSaveDoesNotOwn() {
        EditorDriver editor(EditorDriver::Settings::Fresh, EditorDriver::Page::Welcome);
        auto& samples = editor.widget<QListWidget>("samples");
        QVERIFY(samples.isVisible());
        QTRY_VERIFY(!samples.item(0)->icon().isNull());
        QTest::mouseClick(samples.viewport(), Qt::LeftButton, {},
                          samples.visualItemRect(samples.item(0)).center());
        QTRY_VERIFY(editor.blocks().blockCount() > 100);
        QVERIFY(!samples.isVisible() && editor.widget<QDockWidget>("blocks").isVisible());
        QVERIFY(editor.document().origin().savePath.isEmpty());
        QCOMPARE(editor.window().size(), QSize(1280, 720));
    }

    void theLayoutIsRememberedAndCanBeReset() {
        {
            EditorDriver editor;
            const QSize view = editor.workbench().viewport().size();
            QVERIFY(view.width() * view.height() > 1280 * 720 / 2);
            editor.trigger("panel.blocks");
            editor.window().addDockWidget(Qt::LeftDockWidgetArea, &editor.widget<QDockWidget>("history"));
            QVERIFY(editor.window().close());
        }
        EditorDriver editor(EditorDriver::Settings::Kept);
        auto& history = editor.widget<QDockWidget>("history");
        QVERIFY(!editor.widget<QDockWidget>("blocks").isVisible());
        QCOMPARE(editor.window().dockWidgetArea(&history), Qt::LeftDockWidgetArea);
        editor.trigger("window.reset");
        QVERIFY(editor.widget<QDockWidget>("blocks").isVisible());
        QCOMPARE(editor.window().dockWidgetArea(&history), Qt::RightDockWidgetArea);
    }

    void everyPanelFitsASmallScreenAtOnce() {
        EditorDriver editor;
        for (const Workbench::Panel& panel : editor.workbench().panels())
            panel.dock->show();
        editor.settle();
        QCOMPARE(editor.window().size(), QSize(1280, 720));
    }

    void actionsHaveUniqueIdsAndShortcutsAndRealIcons() {
        EditorDriver editor;
        const ActionRegistry& actions = editor.workbench().actions();
        for (const auto& [spec, action] : actions.entries()) {
            QVERIFY2(actions.find(spec.id) == action, qPrintable(spec.id));
            QVERIFY2(spec.icon.isEmpty() || !icon(spec.icon).pixmap(24).isNull(), qPrintable(spec.id));
            QVERIFY2(action->toolTip().contains(action->shortcut().toString().toHtmlEscaped()),
                     qPrintable(spec.id));
            for (const QKeySequence& shortcut : action->shortcuts())
                QVERIFY2(actions.usersOf(shortcut).size() == 1, qPrintable(spec.id));
        }
    }

    void controlsHaveAccessibleNamesAndButtonsHaveTooltips() {
        EditorDriver editor;
        QStringList faults;
        for (const Workbench::Panel& panel : editor.workbench().panels()) {
            for (QWidget* control : panel.dock->widget()->findChildren<QWidget*>()) {
                const QWidget* const parent = control->parentWidget();
                const bool isPart = parent->inherits("QAbstractSpinBox") || parent->inherits("QComboBox") ||
                                    parent->inherits("QAbstractItemView") ||
                                    control->window() != &editor.window();
                if (isPart || !(control->focusPolicy() & Qt::TabFocus) || control->inherits("QScrollArea"))
                    continue;
                const QString where =
                    panel.spec.id + "/" + control->metaObject()->className() + " " + control->objectName();
                if (QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty())
                    faults << where + " has no name";
                if (control->inherits("QAbstractButton") && control->toolTip().isEmpty())
                    faults << where + " has no tooltip";
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theCommandSearchRunsWhatWasTyped() {
        EditorDriver editor;
        editor.onNextDialog([](QDialog& dialog) {
            auto* const search = dialog.findChild<QLineEdit*>();
            QTest::keyClicks(search, "down mirror up");
            QTest::keyClick(search, Qt::Key_Return);
        });
        editor.keys("Ctrl+K");
        QTRY_VERIFY(editor.document().ship().symmetry[1].enabled);
    }

    void aChangedShortcutShowsItsClashAndIsRemembered() {
        {
            EditorDriver editor;
            QString clash;
            editor.onNextDialog([&](QDialog& dialog) {
                auto* const list = dialog.findChild<QTreeWidget*>();
                auto* const keys = dialog.findChild<QKeySequenceEdit*>();
                list->setCurrentItem(list->findItems("Orthographic", Qt::MatchExactly).value(0));
                for (const char* sequence : {"Ctrl+S", "F9"}) {
                    keys->setKeySequence(QKeySequence(sequence));
                    emit keys->editingFinished();
                    clash += list->currentItem()->text(2) + ";";
                }
                dialog.reject();
            });
            editor.trigger("edit.preferences");
            QCOMPARE(clash, "Save;;");
        }
        EditorDriver editor(EditorDriver::Settings::Kept);
        editor.keys("F9");
        QVERIFY(editor.workbench().viewport().camera().isOrthographic());
    }

    void aNewCommandLeavesAKeyThatTheUserGaveToAnother() {
        {
            const EditorDriver editor;
            QVERIFY(editor.workbench().actions().usersOf(QKeySequence("J")).size() == 1);
            QSettings().setValue("shortcuts/view.orthographic", "J");
        }
        EditorDriver editor(EditorDriver::Settings::Kept);
        editor.keys("J");
        QVERIFY(editor.workbench().viewport().camera().isOrthographic());
    }

    void returnInTheShortcutSearchChangesNothing() {
        EditorDriver editor;
        editor.onNextDialog([](QDialog& dialog) {
            dialog.findChild<QTabWidget*>()->setCurrentIndex(1);
            auto* const search = dialog.findChild<QLineEdit*>("shortcutSearch");
            QTest::keyClicks(search, "undo");
            QTest::keyClick(search, Qt::Key_Return);
            dialog.reject();
        });
        editor.trigger("edit.preferences");
        for (const auto& [spec, action] : editor.workbench().actions().entries())
            QCOMPARE(action->shortcuts(), ActionRegistry::defaultShortcuts(spec));
    }

    void typingInANumberFieldReplacesItsNumber() {
        EditorDriver editor;
        auto& layer = editor.widget<QSpinBox>("sectionLayer");
        layer.setValue(64);
        layer.setFocus(Qt::MouseFocusReason);
        editor.settle();
        QTest::keyClicks(&layer, "20\r");
        QCOMPARE(layer.value(), 20);
    }

    void theThemeChangesTheWindowAndTheView() {
        EditorDriver editor;
        QVERIFY(editor.colorAt({5, 5}).lightness() < 110);
        editor.onNextDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("theme")->setCurrentText("Light");
            dialog.reject();
        });
        editor.trigger("edit.preferences");
        QVERIFY(editor.colorAt({5, 5}).lightness() > 150);
        QVERIFY(QApplication::palette().window().color().lightness() > 200);
        QVERIFY(editor.widget<QListWidget>("samples").palette().text().color().lightness() < 100);
        QCOMPARE(Preferences().values().theme, Theme::Light);
    }

    void savesAPictureOfAnySizeWithATransparentBackground() {
        EditorDriver editor;
        editor.load(shipOf(filledBox({Cell(0), Cell(3)}, blockOf("hull").withColor(0xD02020))));
        editor.settle();
        editor.onNextDialog([](QDialog& dialog) {
            dialog.findChildren<QSpinBox*>().at(0)->setValue(2500);
            dialog.findChildren<QSpinBox*>().at(1)->setValue(300);
            dialog.findChild<QCheckBox*>()->setChecked(true);
            dialog.accept();
        });
        editor.answerWithPath(editor.scratchPath("wide"));
        editor.keys("F12");
        const QImage picture(editor.scratchPath("wide.png"));
        QCOMPARE(picture.size(), QSize(2500, 300));
        QCOMPARE(picture.pixelColor(3, 3).alpha(), 0);
        const QColor middle = picture.pixelColor(1240, 160);
        QVERIFY(middle.alpha() == 255 && middle.red() > 2 * middle.green());
    }

    void aPaletteFileIsListedFromThenOn() {
        const QTemporaryDir folder;
        writePalette({"Navy", {0x102030, 0x405060}}, folder.filePath("navy.gpl"));
        {
            EditorDriver editor;
            const int presets = editor.widget<QComboBox>("paletteChoice").count();
            for (int time = 0; time < 2; ++time) {
                editor.answerWithPath(folder.filePath("navy.gpl"));
                editor.trigger("color.openPalette");
            }
            QCOMPARE(editor.widget<QComboBox>("paletteChoice").count(), presets + 1);
        }
        EditorDriver editor(EditorDriver::Settings::Kept);
        editor.widget<QComboBox>("paletteChoice").setCurrentText("Navy");
        editor.clickItem("colors", "swatches", "#405060");
        editor.click(editor.pixelOfGround(0, 0));
        QCOMPARE(editor.blocks().get(Cell(0)).color(), 0x405060U);
        editor.trigger("color.forgetPalette");
        QCOMPARE(editor.widget<QComboBox>("paletteChoice").findText("Navy"), -1);
        editor.widget<QComboBox>("paletteChoice").setCurrentIndex(0);
        QTRY_COMPARE(editor.widget<QListWidget>("swatches").count(), 1);
    }

    void theManualOpensOfflineAndItsLinksHold() {
        EditorDriver editor;
        editor.trigger("help.tutorial");
        QVERIFY(editor.widget<QTextBrowser>().toPlainText().contains("mirror plane"));
        const QRegularExpression link(R"(\]\(([^)#:]+)(#[^)]*)?\))");
        for (QDirIterator pages(":/manual", {"*.md"}); pages.hasNext();) {
            const QString page = pages.next();
            QVERIFY2(page.endsWith("/index.md") || textOfFile(":/manual/index.md").contains(pages.fileName()),
                     qPrintable(page + " is not in the index"));
            for (const QRegularExpressionMatch& match : link.globalMatch(textOfFile(page)))
                QVERIFY2(QFile::exists(":/manual/" + match.captured(1)),
                         qPrintable(page + ": " + match.captured(1)));
        }
    }

    void theManualPageNamesEveryOption() {
        QProcess program;
        program.start(programPath(), {"--help"});
        QVERIFY(program.waitForFinished());
        const QString page = textOfFile(sourcePath("packaging/linux/hullwright.1")).remove('\\');
        int options = 0;
        for (const QRegularExpressionMatch& option :
             QRegularExpression("--[a-z-]+").globalMatch(program.readAll())) {
            QVERIFY2(page.contains(option.captured()), qPrintable(option.captured()));
            ++options;
        }
        QVERIFY(options > 10);
    }

    void withoutOpenGL33TheEditorSaysSo() {
        SKIP_UNLESS_LINUX("Mesa's variables and a session without a display");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("MESA_GL_VERSION_OVERRIDE", "2.1");
        environment.insert("LC_ALL", "C.UTF-8");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(programPath());
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT((said += program.readAllStandardError()).contains("needs OpenGL 3.3"),
                                 20'000);
        QVERIFY(!program.waitForFinished(500));
        program.kill();
        program.waitForFinished();

        program.setProcessEnvironment({});
        program.start("env", {"-i", programPath()});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 1);
        QVERIFY(program.readAllStandardError().contains("no display"));
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(DesktopTest)
#include "desktop_test.moc"
