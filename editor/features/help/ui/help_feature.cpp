#include "editor/features/feature.h"
#include "editor/features/help/ui/command_palette.h"
#include "editor/features/help/ui/manual_pane.h"
#include "editor/shell/workbench.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace hw {
namespace {

/// The commands that are about the editor rather than the ship.
class HelpFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(HelpFeature)

public:
    explicit HelpFeature(Workbench& workbench) : manual_(new ManualPane) {
        workbench.setSidePage(manual_);
        ActionRegistry& actions = workbench.actions();
        QWidget* const window = &workbench.window();
        actions.add({"help.commands",
                     tr("&Find a Command…"),
                     Menu::Help,
                     0,
                     "Ctrl+K; Ctrl+Shift+P",
                     "search",
                     tr("Search all commands by name."),
                     {},
                     true},
                    [&actions, window] { CommandPalette(actions, window).exec(); });
        actions.add({"help.manual", tr("&Manual"), Menu::Help, 10, "F1", "help", {}, {}, true},
                    [this] { manual_->showPage("index.md"); });
        actions.add({"help.tutorial",
                     tr("&Tutorial"),
                     Menu::Help,
                     10,
                     {},
                     "help",
                     tr("Draft a corvette in ten minutes."),
                     {},
                     true},
                    [this] { manual_->showPage("tutorial.md"); });
        actions.add({"help.about", tr("&About Hullwright"), Menu::Help, 20}, [window] {
            const QStringList paragraphs{"<b>Hullwright " + QCoreApplication::applicationVersion() + "</b>",
                                         tr("An editor for block-built spaceships, under the MIT licence."),
                                         tr("Built with Qt, Assimp, Draco, GLM, GLU, libzip, meshoptimizer, "
                                            "stb, tinygltf, zlib and zstd."),
                                         tr("The German and Chinese texts are model-translated.")};
            QMessageBox::about(window, tr("About Hullwright"), "<p>" + paragraphs.join("</p><p>") + "</p>");
        });
    }

private:
    ManualPane* manual_;
};

} // namespace

Feature helpFeature() {
    return {Workbench::install<HelpFeature>};
}

} // namespace hw
