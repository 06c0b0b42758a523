#pragma once

#include "core/fit/forms/form.h"
#include "core/model/loft.h"

namespace hw {

/// The loft's cross-section at `z`, which lies between its ends.
Station sectionOf(const Loft& loft, double z);
/// Its corners, and the points of its arcs. Each quarter is so many straight pieces.
Ring ringOf(const Station& station, int pieces);
/// The rings of its stations, and enough between them to follow its curves.
std::vector<Ring> ringsOf(const Loft& loft, int pieces);
Form formOf(const Loft& loft);

} // namespace hw
