#pragma once

#include "core/model/block.h"

namespace hw {

/// Red, green and blue in 0..1, with no change of colour space.
inline glm::vec3 channelsOf(Color color) {
    return glm::vec3(color >> 16 & 255, color >> 8 & 255, color & 255) / 255.0F;
}
/// The inverse; values outside 0..1 are clamped.
Color colorOfChannels(const glm::vec3& channels);

glm::vec3 linearOf(Color color);
Color colorOfLinear(const glm::vec3& linear);

} // namespace hw
