#pragma once

class QDockWidget;
class QMainWindow;

namespace hw {

/// While the panel is a tab, which shows its title, its title bar is only a slim grip with a button to close
/// it.
void dropTitleUnderTab(QDockWidget& dock, QMainWindow& window);

} // namespace hw
