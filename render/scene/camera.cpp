#include "render/scene/camera.h"

#include "core/model/bodies/posed.h"
#include "core/model/ship.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace hw {
namespace {

constexpr double quarterTurn = std::numbers::pi / 2;
/// A vertical field of view of 40 degrees.
constexpr double tanHalfView = 0.36397023426620234;
constexpr double orbitRadiansPerPixel = 0.007;
constexpr double lookRadiansPerPixel = 0.0035;
constexpr double nearestTarget = 0.5;
constexpr double farthestTarget = 400'000;

/// Exact at quarter turns, so that the axis views look exactly along an axis.
double snapped(double sine) {
    return std::abs(sine) < 1e-12 ? 0 : sine;
}

void addCorners(const Box& box, std::vector<glm::dvec3>& points) {
    for (int bits = 0; bits < 8; ++bits)
        points.emplace_back(box.min + box.size() * glm::ivec3(bits & 1, bits >> 1 & 1, bits >> 2));
}

/// The boxes of an octree's upper levels hug a ship far better than its bounds do.
void addOutlinePoints(const OctreeNode* node, const Box& shown, int smallest,
                      std::vector<glm::dvec3>& points) {
    const Box box = node ? node->bounds.intersected(shown) : Box();
    if (box.empty())
        return;
    if (const glm::ivec3 size = box.size(); !node->brick && std::max({size.x, size.y, size.z}) > smallest) {
        for (const auto& child : node->children)
            addOutlinePoints(child.get(), shown, smallest, points);
        return;
    }
    addCorners(box, points);
}

} // namespace

void Camera::setViewportSize(const glm::dvec2& pixels) {
    viewport_ = {std::max(pixels.x, 1.0), std::max(pixels.y, 1.0)};
}

glm::dvec2 Camera::halfExtent() const {
    const double height = tanHalfView * (isOrthographic() ? distance_ : 1);
    return {height * viewport_.x / viewport_.y, height};
}

void Camera::setAngles(double yaw, double pitch) {
    yaw_ = std::remainder(yaw, 4 * quarterTurn);
    pitch_ = std::clamp(pitch, -quarterTurn, quarterTurn);
    const double sine = snapped(std::sin(yaw_));
    const double cosine = snapped(std::cos(yaw_));
    const double level = snapped(std::cos(pitch_));
    forward_ = {-sine * level, -std::sin(pitch_), -cosine * level};
    right_ = {cosine, 0, -sine};
    up_ = glm::cross(right_, forward_);
}

void Camera::orbit(double dx, double dy) {
    const glm::dvec3 arm = target_ - pivot_;
    const glm::dvec3 held(glm::dot(arm, right()), glm::dot(arm, up()), glm::dot(arm, forward()));
    setAngles(yaw_ - dx * orbitRadiansPerPixel, pitch_ + dy * orbitRadiansPerPixel);
    target_ = pivot_ + held.x * right() + held.y * up() + held.z * forward();
}

void Camera::pan(double dx, double dy) {
    const double scale = cellsPerPixel(target_);
    move(-dx * scale, dy * scale, 0);
}

void Camera::zoomAt(const glm::dvec2& pixel, double factor, const std::optional<glm::dvec3>& point) {
    if (!(factor > 0))
        return;
    if (point && !isOrthographic())
        setPivot(*point);
    const Ray ray = rayAt(pixel);
    const glm::dvec3 fixed =
        ray.at(glm::dot(target_ - ray.origin, forward()) / glm::dot(ray.direction, forward()));
    const double distance = std::clamp(distance_ / factor, nearestTarget, farthestTarget);
    lookAt(fixed + (target_ - fixed) * (distance / distance_), distance);
}

void Camera::frame(const Box& box) {
    const Box cells = box.empty() ? Box{{-8, -1, -8}, {7, 0, 7}} : box;
    std::vector<glm::dvec3> points;
    addCorners(cells, points);
    fit(points, cells.center(), false);
}

void Camera::frameAll(const std::vector<FramedBlocks>& all) {
    Bounds bounds;
    for (const auto& [blocks, placement, shown] : all)
        bounds = bounds.united(placement(Bounds::of(blocks.bounds().intersected(shown))));
    const glm::dvec3 size = bounds.empty() ? glm::dvec3(0) : bounds.high - bounds.low;
    std::vector<glm::dvec3> points;
    for (const auto& [blocks, placement, shown] : all) {
        const std::size_t first = points.size();
        const double smallest = std::max({size.x, size.y, size.z}) / 24 / placement.scale();
        addOutlinePoints(blocks.root(), shown,
                         static_cast<int>(std::min<double>(smallest, limits::worldSide)), points);
        for (glm::dvec3& point : std::span(points).subspan(first))
            point = placement(point);
    }
    if (points.empty())
        frame(cellsAround(bounds));
    else
        fit(points, bounds.center(), true);
}

void Camera::fit(const std::vector<glm::dvec3>& points, const glm::dvec3& center, bool maySlide) {
    constexpr double filled = 0.9;
    double distance = 0;
    glm::dvec3 target = center;
    for (const bool across : {true, false}) {
        const glm::dvec3 axis = across ? right_ : up_;
        const double slope = tanHalfView * filled * (across ? viewport_.x / viewport_.y : 1);
        // How far the view must reach to either side at the centre's depth.
        double low = std::numeric_limits<double>::max();
        double high = -low;
        for (const glm::dvec3& point : points) {
            const double widening = isOrthographic() ? 0 : slope * glm::dot(point - center, forward_);
            low = std::min(low, glm::dot(point - center, axis) + widening);
            high = std::max(high, glm::dot(point - center, axis) - widening);
        }
        const double middle = maySlide ? (low + high) / 2 : 0;
        distance = std::max(distance, std::max(high - middle, middle - low) / slope);
        target += axis * middle;
    }
    lookAt(target, distance);
    pivot_ = center;
}

void Camera::lookFrom(Direction side) {
    constexpr std::array<std::array<double, 2>, 6> quarters{
        {{1, 0}, {-1, 0}, {0, 1}, {2, -1}, {0, 0}, {2, 0}}};
    setAngles(quarters[indexOf(side)][0] * quarterTurn, quarters[indexOf(side)][1] * quarterTurn);
    pivot_ = target_;
}

std::optional<Direction> Camera::side() const {
    const Direction nearest = nearestDirection(-forward_);
    return std::abs(forward_[axisOf(nearest)]) > 1 - 1e-9 ? std::optional(nearest) : std::nullopt;
}

void Camera::lookIso() {
    setAngles(1.5 * quarterTurn, quarterTurn / 3);
    pivot_ = target_;
}

void Camera::setPivot(const glm::dvec3& pivot) {
    pivot_ = pivot;
    if (isOrthographic())
        return;
    const glm::dvec3 from = eye();
    distance_ = std::clamp(glm::dot(pivot - from, forward()), nearestTarget, farthestTarget);
    target_ = from + forward() * distance_;
}

void Camera::lookAt(const glm::dvec3& target, double distance) {
    target_ = pivot_ = target;
    distance_ = std::clamp(distance, nearestTarget, farthestTarget);
}

void Camera::look(double dx, double dy) {
    const glm::dvec3 from = eye();
    setAngles(yaw_ - dx * lookRadiansPerPixel, pitch_ + dy * lookRadiansPerPixel);
    target_ = pivot_ = from + forward() * distance_;
}

void Camera::move(double toRight, double toUp, double toFront) {
    const glm::dvec3 step = toRight * right() + toUp * up() + toFront * forward();
    target_ += step;
    pivot_ += step;
}

Ray Camera::rayAt(const glm::dvec2& pixel) const {
    const glm::dvec2 place = (pixel / viewport_ * 2.0 - 1.0) * halfExtent();
    const glm::dvec3 aside = place.x * right() - place.y * up();
    if (isOrthographic())
        return {target_ + aside - forward() * orthographicReach, forward()};
    return {eye(), glm::normalize(forward() + aside)};
}

std::optional<glm::dvec2> Camera::project(const glm::dvec3& point) const {
    const glm::dvec3 arm = point - eye();
    const double depth = isOrthographic() ? 1 : glm::dot(arm, forward());
    if (depth <= 0)
        return std::nullopt;
    const glm::dvec2 place(glm::dot(arm, right()), -glm::dot(arm, up()));
    return (place / (halfExtent() * depth) + 1.0) / 2.0 * viewport_;
}

double Camera::cellsPerPixel(const glm::dvec3& point) const {
    const double depth = isOrthographic() ? 1 : std::max(glm::dot(point - eye(), forward()), 1e-3);
    return 2 * halfExtent().y * depth / viewport_.y;
}

std::vector<FramedBlocks> visibleBlocksOf(const Ship& ship) {
    std::vector<FramedBlocks> all;
    for (const Body& body : ship.bodies().all())
        if (const BodyTree::Node& node = ship.bodies().node(body.id); node.visible)
            all.push_back({ship.blocksOf(body.id), node.placement});
    return all;
}

} // namespace hw
