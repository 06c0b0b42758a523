#pragma once

class QToolBar;

namespace hw {

class Workbench;

inline constexpr int maxBrushRadius = 32;

/// The current tool's name, and those options that it has.
void addToolOptionWidgets(QToolBar& bar, Workbench& workbench);

} // namespace hw
