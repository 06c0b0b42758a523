#pragma once

#include "core/model/ship.h"
#include "render/scene/sketch.h"

#include <QString>

namespace hw {

class Progress;

/// Where the air goes, ready to be shown.
struct AirTrace {
    QString message;
    Sketch sketch;
    /// The cells worth looking at.
    Box view;
    bool leaks = false;
};

/// Of the air in one cell.
AirTrace traceAirAt(const Ship& ship, const Cell& spot, Progress progress);
/// Of the air that touches a block, such as a cockpit.
AirTrace traceAirBeside(const Ship& ship, const Box& block, Progress progress);

} // namespace hw
