#pragma once

#include "core/analysis/figures.h"

namespace hw {

/// Gives the figures their `game`, and the thrust and the demand for power that the game would.
void applyGameRules(Figures& figures, const Ship& ship, const ShipSums& sums,
                    const std::optional<Planet>& planet);

} // namespace hw
