#pragma once

#include <QWidget>

#include <array>

namespace hw {

class PlanePositionBox;
class Workbench;

/// Turns the three mirror planes on and off, and places them.
class SymmetryPanel : public QWidget {
    Q_OBJECT

public:
    /// `actionIds` get a button each, below the planes.
    SymmetryPanel(Workbench& workbench, const QStringList& actionIds);

private:
    void showPlanes();

    Workbench& workbench_;
    std::array<PlanePositionBox*, 3> positions_{};
};

} // namespace hw
