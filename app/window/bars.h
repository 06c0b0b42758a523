#pragma once

class QMainWindow;

namespace hw {

class ActionRegistry;
class Workbench;

void addMenus(QMainWindow& window, const ActionRegistry& actions);
void addToolBars(QMainWindow& window, Workbench& workbench);

} // namespace hw
