#include "editor/features/feature.h"
#include "editor/features/preferences/ui/preferences_dialog.h"
#include "editor/shell/workbench.h"

namespace hw {

Feature preferencesFeature() {
    return {[](Workbench& workbench) {
        workbench.actions().add(
            {"edit.preferences", PreferencesDialog::tr("Pre&ferences…"), Menu::Edit, 99, "Ctrl+,",
             "preferences"},
            [&workbench] {
                PreferencesDialog(workbench.preferences(), workbench.actions(), &workbench.window()).exec();
            });
    }};
}

} // namespace hw
