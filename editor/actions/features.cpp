#include "editor/actions/features.h"

#include <initializer_list>

namespace hw {

void installFeatures(Workbench& workbench) {
    for (const auto install :
         {installFileFeature, installToolFeature, installBlockFeature, installSelectionFeature,
          installShapingFeature, installPartsFeature, installAsymmetryFeature, installSymmetryFeature,
          installHistoryFeature, installSectionFeature, installCameraFeature, installDisplayFeature,
          installMeshFeature, installBlueprintFeature, installHangarFeature, installEngineeringFeature,
          installCatalogFeature, installRecoveryFeature, installHelpFeature})
        install(workbench);
}

} // namespace hw
