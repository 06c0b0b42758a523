#include "editor/features/symmetry/ui/plane_position_box.h"

#include "core/base/limits.h"

namespace hw {

PlanePositionBox::PlanePositionBox() {
    setToolTip(tr("A half puts the plane through the middle of a cell, for an odd width.\n"
                  "A whole number puts it between cells, for an even width."));
    setRange(limits::minCoordinate, limits::maxCoordinate);
    setDecimals(1);
    setSingleStep(0.5);
    setKeyboardTracking(false);
}

} // namespace hw
