#pragma once

#include <QCoreApplication>

namespace hw {

class Workbench;

/// The questions that some commands ask before they run. Each returns at once, and runs its command on OK.
class ShapingDialogs {
    Q_DECLARE_TR_FUNCTIONS(hw::ShapingDialogs)

public:
    explicit ShapingDialogs(Workbench& workbench) : workbench_(workbench) {}

    void hollow();
    void replaceColor();
    void replaceType();

private:
    QString scopeNote() const;

    Workbench& workbench_;
    int wallThickness_ = 1;
};

} // namespace hw
