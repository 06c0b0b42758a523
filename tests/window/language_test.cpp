#include "core/model/octree_algebra.h"
#include "core/operations/import_export.h"
#include "core/report/display_names.h"
#include "core/report/language.h"
#include "core/report/quantities.h"
#include "core/storage/failure.h"
#include "editor/shell/ship_files.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QDialogButtonBox>
#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QTest>

using namespace hw;
using namespace hw::test;

class LanguageTest : public QObject {
    Q_OBJECT

    static QString countShownFor(const Box& box) {
        const EditorDriver editor;
        editor.load(shipOf(filledBox(box, blockOf("hull"))));
        return editor.widget<QLabel>("statusShip").text().section(" · ", 0, 0);
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void pluralsFollowTheLanguage() {
        QCOMPARE(countShownFor(Box::of(Cell(0))), "1 block");
        QCOMPARE(countShownFor({Cell(0), Cell(1)}), "8 blocks");
        useLanguage("de_AT");
        QCOMPARE(countShownFor(Box::of(Cell(0))), "1 Block");
        QCOMPARE(countShownFor({Cell(0), Cell(1)}), "8 Blöcke");
    }

    /// A string can be in the .ts file and still stay English, where lupdate and the program name its
    /// context differently.
    void noCommandOrBlockStaysEnglishInChinese() {
        useLanguage("zh_CN");
        const EditorDriver editor;
        const QRegularExpression han("\\p{Han}");
        for (const auto& [spec, action] : editor.workbench().actions().entries()) {
            QVERIFY2(action->text().contains(han), qPrintable(spec.id));
            QVERIFY2(spec.description.isEmpty() || spec.description.contains(han), qPrintable(spec.id));
        }
        for (const BlockType& type : editor.document().ship().catalog->types())
            QVERIFY2(displayName(type).contains(han), type.id.c_str());
    }

    void errorsAndQtsOwnDialogsAreTranslated() {
        useLanguage("de");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().remove('&'),
                 "Abbrechen");
        try {
            readShip("nowhere.ship");
            QFAIL("a missing file was read");
        } catch (const FileError& error) {
            QVERIFY2(error.cause().contains("Datei"), error.what());
        }
    }

    void figuresHaveTheUsersDecimalSign() {
        const QLocale before;
        QLocale::setDefault(QLocale(QLocale::German));
        const QStringList shown{forceText(1170), positionText({0.5, 2, -1.25})};
        QLocale::setDefault(before);
        QCOMPARE(shown, (QStringList{"1,17 kN", "0,5; 2; -1,25 m"}));
    }

    void theLongestLanguageFitsASmallScreen() {
        useLanguage("de");
        const EditorDriver editor;
        for (const Workbench::Panel& panel : editor.workbench().panels())
            panel.dock->show();
        editor.settle();
        QCOMPARE(editor.window().size(), QSize(1280, 720));
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(LanguageTest)
#include "language_test.moc"
