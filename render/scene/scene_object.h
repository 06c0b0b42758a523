#pragma once

#include "core/model/ship.h"

#include <glm/mat3x3.hpp>

#include <variant>

class QImage;

namespace hw {

using SceneObjectId = std::uint64_t;

/// Triangles, lit and seen from both sides.
struct SceneMesh {
    /// Three a triangle.
    std::vector<glm::vec3> corners;
};

/// The ship that is being edited, as it is in each frame.
struct OwnShip {
    friend bool operator==(OwnShip, OwnShip) = default;
};

/// Objects with the same pointer share one set of buffers. An image fills the square from (-0.5, -0.5, 0)
/// to (0.5, 0.5, 0), upright seen from +Z; the placement gives it its size.
using SceneContent = std::variant<OwnShip, std::shared_ptr<const Ship>, std::shared_ptr<const SceneMesh>,
                                  std::shared_ptr<const QImage>>;

struct SceneObject {
    /// Unique in its list.
    SceneObjectId id = 0;
    SceneContent content;
    /// To the cells of the edited ship.
    Placement placement;
    /// Of a mesh.
    Color color = 0x8FB4D8;
    /// Of a mesh or an image.
    float opacity = 0.5F;
    /// Draws a box around it.
    bool selected = false;

    friend bool operator==(const SceneObject&, const SceneObject&) = default;
};

/// Compared by identity: pass the same pointer while nothing changes. Null is no objects.
using SceneObjects = std::shared_ptr<const std::vector<SceneObject>>;

struct ObjectHit {
    SceneObjectId id = 0;
    double distance = 0;
};

} // namespace hw
