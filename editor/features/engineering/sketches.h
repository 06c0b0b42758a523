#pragma once

#include "core/analysis/report.h"
#include "render/scene/sketch.h"

// What the viewport shows of the figures and the checks.

namespace hw {

inline constexpr Color troubleColor = 0xFF4D40;
inline constexpr Color airColor = 0x35D0E8;

/// The centre of mass, and for one direction of travel the line of thrust and the turn that it causes.
Sketch sketchBalance(const Ship& ship, const Figures& figures, Direction travel);
/// Where an edit would take the centre of mass.
Sketch sketchShift(const Ship& ship, const Figures& before, const Figures& after);
/// Plumes and lines of fire. Of thousands, the blocked ones and some others.
Sketch sketchClearLines(const std::vector<ClearLine>& lines, const std::vector<RigidGrid>& grids);
Sketch sketchLeak(const Leak& leak);

} // namespace hw
