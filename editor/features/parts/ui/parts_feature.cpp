#include "editor/features/feature.h"
#include "editor/features/parts/ui/parts_panel.h"
#include "editor/shell/workbench.h"

namespace hw {

Feature partsFeature() {
    return {[](Workbench& workbench) {
        workbench.addPanel({"parts", PartsPanel::tr("Parts"), PanelPlace::UpperRight, true, {}, "parts"},
                           new PartsPanel(workbench));
    }};
}

} // namespace hw
