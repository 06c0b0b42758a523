#pragma once

#include <QObject>

namespace hw {

class Workbench;

/// Makes Return and Esc work wherever the keyboard is in the window. In a field they hand it back to the
/// viewport, so that the next key is a shortcut again, and Esc stops a job that is changing the ship.
class KeyboardReturn : public QObject {
public:
    explicit KeyboardReturn(Workbench& workbench);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workbench& workbench_;
};

} // namespace hw
