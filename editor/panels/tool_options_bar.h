#pragma once

#include <QToolBar>

namespace hw {

class Workbench;

inline constexpr int maxBrushRadius = 32;

/// The current tool's name, and those options that it has.
class ToolOptionsBar : public QToolBar {
    Q_OBJECT

public:
    explicit ToolOptionsBar(Workbench& workbench);

private:
    void offer(int option, QAction* action);
    void addBrushRadius();

    Workbench& workbench_;
};

} // namespace hw
