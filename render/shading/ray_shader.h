#pragma once

#include "render/picture.h"

#include <glm/vec4.hpp>

namespace hw {

/// Works out the colour along one ray, to match what the viewport draws at rest. Any thread may use it.
class RayShader {
public:
    RayShader(const Ship& ship, const PictureOptions& options, const Camera& camera);

    /// Premultiplied, and clear where the ray meets nothing. Rays with different numbers, of which a pixel
    /// should have four in a row, feel for nearby blocks in different directions.
    glm::vec4 colorAlong(Ray ray, unsigned number) const;

private:
    glm::vec3 surfaceColor(const Hit& hit, const glm::dvec3& point, unsigned number) const;
    float keyLightAt(const glm::dvec3& point) const;
    float opennessAt(const glm::dvec3& point, const glm::dvec3& normal, unsigned number) const;
    float edgeAt(const Hit& hit, const glm::dvec3& point, const Box& cells) const;
    glm::vec4 markingAt(const Hit& hit, const glm::dvec3& point) const;

    const Ship& ship_;
    /// What casts shadows.
    Octree opaque_;
    Box shown_;
    bool blockEdges_;
    Camera camera_;
};

} // namespace hw
