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

/// A cell among a body's stored ones.
struct AirSpot {
    BodyId body = mainBody;
    Cell cell{0};

    Cell inShip(const Ship& ship) const;
};

/// Of the air in one cell. In a ship of the game each grid has air of its own; in any other, only the main
/// one.
AirTrace traceAirAt(const Ship& ship, AirSpot spot, Progress progress);
/// Of the air that touches a block, such as a cockpit, in the RigidGrid of `host`.
AirTrace traceAirBeside(const Ship& ship, BodyId host, const Box& block, Progress progress);

} // namespace hw
