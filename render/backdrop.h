#pragma once

#include <cstdint>

namespace hw {

enum class Backdrop : std::uint8_t { Studio, Space, Transparent };
enum class Theme : std::uint8_t { Dark, Light };

} // namespace hw
