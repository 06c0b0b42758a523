#pragma once

#include "render/backdrop.h"

namespace hw {

/// The amber of warnings in either theme, as a style sheet writes it. The fill goes behind text.
inline constexpr const char* warningEdge = "#e8a02b";
inline constexpr const char* warningFill = "rgba(232, 160, 43, 60)";

/// Sets the whole application's style and palette.
void applyTheme(Theme theme);

} // namespace hw
