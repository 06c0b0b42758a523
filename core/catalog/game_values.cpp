#include "core/catalog/game_values.h"

#include <cmath>

namespace hw::blueprint {
namespace {

/// A mask is ordinary HSV less this.
constexpr glm::dvec3 maskOffset{0, 0.8, 0.45};

} // namespace

Color colorOfMask(const glm::dvec3& mask) {
    const auto share = [](double value) { return value > 0 ? std::min(value, 1.0) : 0.0; };
    const double sextant = 6 * share(mask.x - std::floor(mask.x));
    const double saturation = share(mask.y + maskOffset.y);
    const double value = share(mask.z + maskOffset.z);
    const auto channel = [&](double phase) {
        const double at = std::fmod(phase + sextant, 6);
        return static_cast<Color>(std::lround(255 * value * (1 - saturation * share(std::min(at, 4 - at)))));
    };
    return channel(5) << 16 | channel(3) << 8 | channel(1);
}

glm::dvec3 maskOfColor(Color color) {
    const glm::dvec3 rgb(color >> 16 & 255, color >> 8 & 255, color & 255);
    const double high = std::max({rgb.r, rgb.g, rgb.b});
    const double range = high - std::min({rgb.r, rgb.g, rgb.b});
    if (range == 0)
        return glm::dvec3(0, 0, high / 255) - maskOffset;
    int top = 0;
    while (rgb[top] != high)
        ++top;
    const double sextant = 2 * top + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / range;
    return glm::dvec3(std::fmod(sextant + 6, 6) / 6, range / high, high / 255) - maskOffset;
}

} // namespace hw::blueprint
