#pragma once

#include "core/base/progress.h"
#include "core/model/ship.h"

#include <optional>

namespace hw {

/// What may be done to a whole ship after it is imported, in this order.
struct PostProcessing {
    bool smooth = false;
    std::optional<ShapeSet> fit = {};
    /// Hollow it to a wall of so many blocks.
    std::optional<int> wallThickness = {};
    std::optional<double> blockSizeM = {};
    /// Switch on a mirror plane across this axis, through the ship's middle.
    std::optional<int> mirrorAxis = {};
};

Ship postProcessed(Ship ship, const PostProcessing& steps, Progress progress = {});

} // namespace hw
