#pragma once

#include "render/backdrop.h"

namespace hw {

/// Sets the whole application's style and palette.
void applyTheme(Theme theme);

} // namespace hw
