#include "editor/shell/format_prompt.h"
#include "editor/shell/ship_files.h"
#include "tests/window/editor_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

/// Those of a format that the editor has never heard of.
struct NewOptions {
    bool packed = false;
    int level = 3;
    std::optional<double> scale = {};
    Direction side = Direction::Up;
    std::string title = "none";

    friend bool operator==(const NewOptions&, const NewOptions&) = default;
};

NewOptions answersAfter(const std::function<void(const QDialog&)>& fillIn) {
    QWidget parent;
    std::optional<NewOptions> answers;
    askFormatOptions(parent, "New",
                     {FormatOption::toggle("packed", &NewOptions::packed, "Packed"),
                      FormatOption::integer("level", &NewOptions::level, 0, 9, "Level"),
                      FormatOption::number("scale", "S", &NewOptions::scale, 0.5, 2, "Scale"),
                      FormatOption::choice("side", &NewOptions::side,
                                           {{"up", Direction::Up}, {"aft", Direction::Aft}}, "Side"),
                      FormatOption::text("title", "TEXT", &NewOptions::title, "Title")},
                     [&](const FormatOptions& options) { answers = options.as<NewOptions>(); });
    QDialog& dialog = *parent.findChild<QDialog*>();
    fillIn(dialog);
    dialog.accept();
    return answers.value();
}

} // namespace

class FormatPromptTest : public QObject {
    Q_OBJECT

private slots:
    void untouchedFieldsKeepTheFormatsDefaults() {
        QVERIFY(answersAfter([](const QDialog&) {}) == NewOptions());
    }

    void eachKindOfOptionCanBeSet() {
        const NewOptions answers = answersAfter([](const QDialog& dialog) {
            dialog.findChild<QCheckBox*>("packed")->click();
            dialog.findChild<QDoubleSpinBox*>("level")->setValue(0);
            dialog.findChild<QDoubleSpinBox*>("scale")->setValue(0.5);
            dialog.findChild<QComboBox*>("side")->setCurrentText("aft");
            dialog.findChild<QLineEdit*>("title")->setText("K-17");
        });
        QVERIFY((answers == NewOptions{true, 0, 0.5, Direction::Aft, "K-17"}));
    }

    void exportBlocksOffersWhatNoFeatureExports() {
        const EditorDriver editor;
        QStringList offered;
        for (const Format& format : editor.workbench().files().unclaimedExports())
            offered << format.extension;
        QVERIFY(offered.contains("vox") && offered.contains("csv"));
        QVERIFY(!offered.contains("ship") && !offered.contains("sbc") && !offered.contains("glb"));
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(FormatPromptTest)
#include "format_prompt_test.moc"
