#pragma once

#include "core/mesh/color/srgb.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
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

/// A point is looked up this many texels of the shadow map above its face, or faces would shade themselves.
inline constexpr double shadowLift = 1.5;

inline constexpr float glassOpacity = 0.42F;
/// How far an edge goes toward its ink: black, or grey on paint too dark to be darkened.
inline constexpr float edgeStrength = 0.26F;
inline constexpr float darkPaint = 0.16F;
inline constexpr float inkOnDarkPaint = 0.42F;
/// Block edges fade in as a cell grows from the first to the second size, in logical pixels.
inline constexpr float edgesFromPixels = 4;
inline constexpr float edgesFullPixels = 14;

/// Dark paint is a little warmer on this side, which tells apart slopes that are equally bright.
inline const glm::vec3 warmDirection{0.7F, 0.F, -0.7F};
/// A second highlight, which follows the camera so that finishes show from any side. In its right, up and
/// back.
inline const glm::vec3 fillInView = glm::normalize(glm::vec3(-0.5F, 0.72F, 0.48F));

inline float keyOn(const glm::vec3& normal) {
    return keyStrength * std::max(glm::dot(keyDirection, normal), 0.F);
}

/// One point of a face, as resources/shaders/paint.glsl and faces.frag shade it.
struct Face {
    Paint paint;
    bool isLight = false;
    glm::vec3 normal{0};
    /// The line of sight, of unit length.
    glm::vec3 sight{0};
    /// From 0 in the key light's shadow to 1.
    float lit = 1;
};
struct Shaded {
    glm::vec3 color;
    /// The light on the face, for its marking.
    float light;
};
/// `view` has the camera's right, up and back.
Shaded shade(const Face& face, const Finishes& finishes, const glm::mat3& view);

} // namespace hw::lighting
