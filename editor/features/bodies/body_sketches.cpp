#include "editor/features/bodies/body_sketches.h"

#include "core/operations/body_operations.h"
#include "editor/tools/move_gizmo.h"

namespace hw {
namespace {

constexpr Color activeBodyColor = 0x4CC2FF;
constexpr Color socketColor = 0x58E0A0;
constexpr std::size_t mostSocketsShown = 200;

void addCornerMarks(Sketch& sketch, const Bounds& bounds) {
    const glm::dvec3 size = bounds.high - bounds.low;
    const double length = std::min({size.x, size.y, size.z, std::max({size.x, size.y, size.z}) / 2}) / 3;
    for (int corner = 0; corner < 8; ++corner) {
        for (int axis = 0; axis < 3; ++axis) {
            const glm::dvec3 inward(vectorOf(directionAlong(axis, (corner >> axis & 1) == 0)));
            sketch.addLine(bounds.corner(corner), bounds.corner(corner) + inward * length,
                           {activeBodyColor, 0.9F, 2});
        }
    }
}

} // namespace

Sketch sketchActiveBody(const Ship& ship, BodyId id) {
    const BodyTree& bodies = ship.bodies();
    Sketch sketch;
    if (const Bounds bounds = Bounds::of(ship.blocksOf(id).bounds());
        id != mainBody && !bounds.empty() && bodies.node(id).visible) {
        Sketch marks;
        addCornerMarks(marks, {bounds.low - 0.1, bounds.high + 0.1});
        sketch.add(marks, bodies.node(id).placement);
        if (const std::optional<Joint>& joint = bodies[id].joint) {
            const glm::dvec3 axis(vectorOf(joint->axis));
            const glm::dvec3 half =
                bodies.ownCells(id).basis * axis * (bounds.halfSize()[axisOf(joint->axis)] + 2);
            sketch.addLine(bodies.pivotOf(id) - half, bodies.pivotOf(id) + half,
                           {hotHandleColor, 0.8F, 1.5F, true});
        }
    }
    std::size_t room = mostSocketsShown;
    for (const Body& body : id == mainBody ? bodies.branch(id).first(1) : bodies.branch(id)) {
        Sketch own;
        for (std::size_t i = 0; i < body.sockets.size() && room > 0 && bodies.node(body.id).visible;
             ++i, --room) {
            const auto& [name, position, orientation] = body.sockets[i];
            const Ink ink{socketColor, 1, 2, true};
            const double length = 2 / std::min(body.scale, 1.0);
            own.addArrow(position, position + length * glm::dvec3(vectorOf(orientation.forward())),
                         length / 3, ink);
            own.addLine(position, position + length / 3 * glm::dvec3(vectorOf(orientation.up())), ink);
        }
        sketch.add(own, bodies.ownCells(body.id));
    }
    return sketch;
}

Placement jointFrameOf(const BodyTree& bodies, BodyId id) {
    const Body& body = bodies[id];
    return bodies.node(body.parent).frame * body.inParent(0) * Placement{body.pivot * body.scale};
}

Sketch sketchJoint(const Ship& ship, BodyId id, double size) {
    const Body& body = ship.bodies()[id];
    if (!body.joint)
        return {};
    const Joint& joint = *body.joint;
    const glm::dvec3 axis(vectorOf(joint.axis));
    const Ink ink{hotHandleColor, 1, 2.5F, true};
    const Ink faint{hotHandleColor, 0.5F, 1.5F, true};
    Sketch own;
    if (joint.kind == Joint::Kind::Slider) {
        own.addLine(axis * joint.min, axis * joint.max, ink);
        own.addArrow(axis * joint.value, axis * (joint.value + size / 2), size / 5, ink);
    } else {
        // The arc starts toward the body's blocks, so that it shows where they can go.
        glm::dvec3 arm = middleOfBody(ship, id) - body.pivot;
        arm[axisOf(joint.axis)] = 0;
        if (glm::length(arm) < 0.25)
            arm = vectorOf(axisOf(joint.axis) == 2 ? Direction::Up : Direction::Fore);
        const auto pointAt = [&](double degrees) {
            return rotationAbout(joint.axis, degrees) * glm::normalize(arm) * size;
        };
        constexpr int steps = 48;
        const double span = std::min(joint.max - joint.min, 360.0);
        for (int step = 0; step < steps; ++step)
            own.addLine(pointAt(joint.min + span * step / steps),
                        pointAt(joint.min + span * (step + 1) / steps), ink);
        for (const double limit : {joint.min, joint.max})
            own.addLine(glm::dvec3(0), pointAt(limit), faint);
        own.addArrow(glm::dvec3(0), pointAt(joint.value), size / 5, ink);
        own.addLine(-axis * size / 2.0, axis * size / 2.0, faint);
    }
    Sketch sketch;
    sketch.add(own, jointFrameOf(ship.bodies(), id));
    return sketch;
}

} // namespace hw
