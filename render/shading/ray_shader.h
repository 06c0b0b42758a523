#pragma once

#include "core/model/bodies/layers.h"
#include "render/picture.h"
#include "render/scene/scene_octree.h"

#include <glm/vec4.hpp>

namespace hw {

/// Works out the colour along one ray, to match what the viewport draws at rest. Any thread may use it.
class RayShader {
public:
    RayShader(const std::vector<RigidGrid>& grids, const PictureOptions& options, const Camera& camera);

    /// Premultiplied, and clear where the ray meets nothing. Rays with different numbers, of which a pixel
    /// should have four in a row, feel for nearby blocks in different directions.
    glm::vec4 colorAlong(Ray ray, unsigned number) const;

private:
    struct ShadedGrid : RigidGrid {
        Placement fromShip;
        /// What casts shadows.
        Octree opaque;
        Box shown;
    };
    /// Where a ray meets a grid.
    struct Spot {
        const ShadedGrid* in;
        Hit hit;
        /// In the grid's cells, and in the ship's.
        glm::dvec3 point;
        glm::dvec3 inShip;
    };
    enum class Among { All, Opaque };

    /// With a `reach`, blocks that are further away may be passed over.
    std::optional<Spot> trace(const Ray& ray, Among among, std::optional<double> reach = {}) const;
    glm::vec3 surfaceColor(const Spot& spot, unsigned number) const;
    float keyLightAt(const glm::dvec3& point) const;
    float opennessAt(const glm::dvec3& point, const glm::dvec3& normal, unsigned number) const;
    float edgeAt(const Spot& spot, const Box& cells) const;
    glm::vec4 markingAt(const Hit& hit, const glm::dvec3& point) const;

    CatalogPtr catalog_;
    std::vector<ShadedGrid> grids_;
    /// By place in `grids_`.
    SceneOctree octree_;
    bool blockEdges_;
    Camera camera_;
};

} // namespace hw
