#pragma once

#include <QCoreApplication>
#include <QDoubleSpinBox>

namespace hw {

/// Where a mirror plane lies, in steps of half a cell.
class PlanePositionBox : public QDoubleSpinBox {
    Q_DECLARE_TR_FUNCTIONS(hw::PlanePositionBox)

public:
    PlanePositionBox();

    int halfCells() const { return qRound(value() * 2); }
    void setHalfCells(int halfCells) { setValue(halfCells / 2.0); }
};

} // namespace hw
