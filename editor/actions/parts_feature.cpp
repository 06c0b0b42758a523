#include "editor/actions/features.h"
#include "editor/panels/parts_panel.h"
#include "editor/shell/workbench.h"

namespace hw {

void installPartsFeature(Workbench& workbench) {
    workbench.addPanel({"parts", PartsPanel::tr("Parts"), PanelPlace::UpperRight, true, {}, "parts"},
                       new PartsPanel(workbench));
}

} // namespace hw
