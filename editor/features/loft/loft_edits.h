#pragma once

#include "core/model/loft.h"

namespace hw {

enum class SectionPreset { Box, Chamfered, Round, Diamond };

/// The same size, in another form.
Station withPreset(Station station, SectionPreset preset);
/// Whether the station is as `withPreset` would leave it, or such a one that was resized.
bool hasPreset(const Station& station, SectionPreset preset);
/// It fills the box, and narrows to a nose at the fore end.
Loft firstLoft(const Bounds& box, SectionPreset preset, bool curved);

/// Stretches the section across x or y to reach from `low` to `high`.
void stretchStation(Station& station, int axis, double low, double high);
/// Corners that coincide with it go along, and so do its mirror images about the `mirrored` axes.
void moveCorner(Station& station, int corner, const glm::dvec2& to, const std::array<bool, 2>& mirrored);
/// It stops a cell short of its neighbours.
void slideStation(Loft& loft, std::size_t station, double z);
/// In the middle of the run that starts at that station.
void splitRun(Loft& loft, std::size_t run);

} // namespace hw
