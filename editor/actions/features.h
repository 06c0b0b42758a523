#pragma once

// A feature adds its actions, panels, tools and viewport layers to the workbench. Each has one file here.

namespace hw {

class Workbench;

void installFileFeature(Workbench& workbench);
void installToolFeature(Workbench& workbench);
void installBlockFeature(Workbench& workbench);
void installSelectionFeature(Workbench& workbench);
void installShapingFeature(Workbench& workbench);
void installPartsFeature(Workbench& workbench);
void installAsymmetryFeature(Workbench& workbench);
void installSymmetryFeature(Workbench& workbench);
void installHistoryFeature(Workbench& workbench);
void installSectionFeature(Workbench& workbench);
void installCameraFeature(Workbench& workbench);
void installDisplayFeature(Workbench& workbench);
void installMeshFeature(Workbench& workbench);
void installBlueprintFeature(Workbench& workbench);
void installHangarFeature(Workbench& workbench);
void installEngineeringFeature(Workbench& workbench);
void installCatalogFeature(Workbench& workbench);
void installRecoveryFeature(Workbench& workbench);
void installHelpFeature(Workbench& workbench);

/// All of the above, in that order, which is also that of the panels' tabs.
void installFeatures(Workbench& workbench);

} // namespace hw
