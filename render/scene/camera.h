#pragma once

#include "core/model/placement.h"

#include <glm/vec2.hpp>

#include <optional>

namespace hw {

class Ship;

enum class Projection : std::uint8_t { Perspective, Orthographic };

/// Blocks to fit into a view.
struct FramedBlocks {
    Octree blocks;
    Placement placement = {};
    /// In the blocks' own cells.
    Box shown = Box::world();
};

/// Where the picture is taken from. Space is in cells; pixels are logical, from the top left corner.
/// The default is the iso view of the origin.
class Camera {
public:
    /// An orthographic camera sees this far behind its eye, so zooming never cuts into the ship.
    static constexpr double orthographicReach = 250'000;

    Camera() { lookIso(); }

    void setViewportSize(const glm::dvec2& pixels);
    const glm::dvec2& viewportSize() const { return viewport_; }
    /// Things at the target's depth keep their size.
    void setProjection(Projection projection) { projection_ = projection; }
    Projection projection() const { return projection_; }
    bool isOrthographic() const { return projection_ == Projection::Orthographic; }

    /// Turns about the pivot, so that the ship follows a drag of this many pixels.
    void orbit(double dx, double dy);
    /// Slides, so that things at the target's depth follow a drag of this many pixels.
    void pan(double dx, double dy);
    /// Magnifies by `factor` (above 1 is closer), keeping what is under `pixel` in place.
    void zoomAt(const glm::dvec2& pixel, double factor, const std::optional<glm::dvec3>& point = {});
    /// Fits the cells into the view, from the present direction. An empty box frames the origin.
    void frame(const Box& box);
    /// Fits the blocks themselves, which fills the view better than their box does.
    void frame(const Octree& blocks, const Box& shown = Box::world()) { frameAll({{blocks, {}, shown}}); }
    void frameAll(const std::vector<FramedBlocks>& all);
    /// From that side of the ship. From above and below, the nose is at the top.
    void lookFrom(Direction side);
    /// From fore, starboard and above.
    void lookIso();
    /// In radians. At zero the camera is aft; yaw takes it toward starboard, and pitch up.
    void setAngles(double yaw, double pitch);
    /// The point to orbit about, whose depth also sets the speed of panning. The picture does not move.
    void setPivot(const glm::dvec3& pivot);
    /// Puts `target` in the middle of the view, `distance` cells away.
    void lookAt(const glm::dvec3& target, double distance);

    /// Turns the head by a mouse movement in pixels; the eye stays.
    void look(double dx, double dy);
    /// In cells, along the camera's own axes.
    void move(double toRight, double toUp, double toFront);

    glm::dvec3 eye() const { return target_ - forward() * distance_; }
    const glm::dvec3& target() const { return target_; }
    const glm::dvec3& pivot() const { return pivot_; }
    double distance() const { return distance_; }
    double yaw() const { return yaw_; }
    double pitch() const { return pitch_; }
    glm::dvec3 forward() const { return forward_; }
    glm::dvec3 right() const { return right_; }
    glm::dvec3 up() const { return up_; }
    /// The side of the ship that it looks from, where it looks exactly along an axis.
    std::optional<Direction> side() const;
    /// Half of the view's width and height: in cells if orthographic, else at a depth of one cell.
    glm::dvec2 halfExtent() const;

    /// Its direction has length one.
    Ray rayAt(const glm::dvec2& pixel) const;
    /// Nothing for a point behind the eye.
    std::optional<glm::dvec2> project(const glm::dvec3& point) const;
    double cellsPerPixel(const glm::dvec3& point) const;

    friend bool operator==(const Camera&, const Camera&) = default;

private:
    void fit(const std::vector<glm::dvec3>& points, const glm::dvec3& center, bool maySlide);

    glm::dvec3 target_{0};
    glm::dvec3 pivot_{0};
    glm::dvec2 viewport_{1280, 720};
    double distance_ = 36;
    double yaw_ = 0;
    double pitch_ = 0;
    /// These follow from the angles.
    glm::dvec3 forward_{0};
    glm::dvec3 right_{0};
    glm::dvec3 up_{0};
    Projection projection_ = Projection::Perspective;
};

/// Its visible bodies.
std::vector<FramedBlocks> visibleBlocksOf(const Ship& ship);

} // namespace hw
