#pragma once

#include "core/formats/palette/palette_file.h"

namespace hw {

std::vector<Palette> presetPalettes();

} // namespace hw
