#pragma once

#include "core/mesh/color/srgb.h"

#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

// The light that both the shaders and the ray caster use. It is fixed to the ship, and gives each of the
// six directions a brightness of its own. Colours are scaled as sRGB, so a lit deck shows the colour chosen.

namespace hw::lighting {

/// Toward the key light: above, fore and a little to port, so that the iso view sees the shadows.
inline const glm::vec3 keyDirection = glm::normalize(glm::vec3(-0.33F, 0.78F, -0.53F));
inline constexpr float keyStrength = 0.33F;
inline constexpr float ambientBase = 0.62F;
inline const glm::vec3 ambientSlope{0.04F, 0.11F, 0.F};
/// Added on faces that look to port or starboard.
inline constexpr float ambientAbeam = 0.03F;

inline constexpr float glassOpacity = 0.42F;
/// How far an edge goes toward its ink: black, or grey on paint too dark to be darkened.
inline constexpr float edgeStrength = 0.26F;
inline constexpr float darkPaint = 0.16F;
inline constexpr float inkOnDarkPaint = 0.42F;
/// Block edges fade in as a cell grows from the first to the second size, in logical pixels.
inline constexpr float edgesFromPixels = 4;
inline constexpr float edgesFullPixels = 14;

inline float ambientOn(const glm::vec3& normal) {
    return ambientBase + glm::dot(ambientSlope, normal) + ambientAbeam * std::abs(normal.x);
}
inline float keyOn(const glm::vec3& normal) {
    return keyStrength * std::max(glm::dot(keyDirection, normal), 0.F);
}

} // namespace hw::lighting
