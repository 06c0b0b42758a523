#include "editor/document/document.h"
#include "editor/features/feature.h"
#include "editor/features/shaping/shaping_commands.h"
#include "editor/features/shaping/stretch_tool.h"
#include "editor/features/shaping/ui/shaping_dialogs.h"
#include "editor/shell/workbench.h"

namespace hw {
namespace {

/// The commands that reshape or recolour the ship.
class ShapingFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(hw::ShapingFeature)

public:
    explicit ShapingFeature(Workbench& workbench)
        : workbench_(workbench), commands_(workbench.tools()), dialogs_(workbench) {
        add({"ship.smooth", tr("&Smooth"), Menu::Ship, 20, "Shift+H", "smooth",
             tr("Put slopes and corners on the steps of the selection, or of the whole ship.")},
            [this] { commands_.smooth(); });
        add({"ship.hollow", tr("&Hollow…"), Menu::Ship, 20, "H", "hollow",
             tr("Keep only an airtight wall of the selection, or of the whole ship.")},
            [this] { dialogs_.hollow(); });
        add({"ship.fillInside",
             tr("&Fill Inside"),
             Menu::Ship,
             20,
             {},
             {},
             tr("Fill the closed rooms of the selection, or of the whole ship, with the chosen block.")},
            [this] { commands_.fillInside(); });
        add({"ship.replaceColor", tr("Replace C&olour…"), Menu::Ship, 21},
            [this] { dialogs_.replaceColor(); });
        add({"ship.replaceType", tr("Replace Block &Type…"), Menu::Ship, 21},
            [this] { dialogs_.replaceType(); });
    }

private:
    void add(ActionSpec spec, std::function<void()> run) {
        spec.enabledWhen = [this] { return !workbench_.document().committedGrid().blocks.empty(); };
        workbench_.actions().add(std::move(spec), std::move(run));
    }

    Workbench& workbench_;
    ShapingCommands commands_;
    ShapingDialogs dialogs_;
};

} // namespace

Feature shapingFeature() {
    return {Workbench::install<ShapingFeature>, {stretchTool()}};
}

} // namespace hw
