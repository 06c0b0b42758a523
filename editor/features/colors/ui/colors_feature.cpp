#include "editor/features/colors/ui/colors_panel.h"
#include "editor/features/feature.h"
#include "editor/shell/workbench.h"

namespace hw {

Feature colorsFeature() {
    return {[](Workbench& workbench) {
        workbench.addPanel(
            {.id = "colors", .title = ColorsPanel::tr("Colours"), .place = PanelPlace::LowerRight},
            new ColorsPanel(workbench));
    }};
}

} // namespace hw
