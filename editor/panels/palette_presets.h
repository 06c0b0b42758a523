#pragma once

#include "core/io/palette_file.h"

namespace hw {

std::vector<Palette> presetPalettes();

} // namespace hw
