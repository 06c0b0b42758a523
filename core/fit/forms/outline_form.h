#pragma once

#include "core/fit/forms/form.h"

namespace hw {

/// A flat polygon turned about its closing edge, the one from its last corner to its first.
Form revolvedForm(const Ring& outline, double degrees);
/// A flat polygon pulled along `reach`, and made `taper` times as large about its centre of area.
Ring farEndOf(const Ring& outline, const glm::dvec3& reach, double taper);
/// Whether the corners do not all lie on one line.
bool spansArea(const Ring& outline);

} // namespace hw
