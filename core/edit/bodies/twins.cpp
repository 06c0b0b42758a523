#include "core/edit/bodies/twins.h"

#include "core/edit/bodies/body_names.h"
#include "core/edit/bodies/branches.h"

#include <algorithm>

namespace hw {
namespace {

/// A mirror plane of a body's grid.
struct BodyPlane {
    BodyId body = mainBody;
    int axis = 0;
    /// In that body's stored cells.
    double position = 0;
};

struct Twin {
    BodyId id = mainBody;
    /// Takes the body to this twin, with all joints at zero.
    Placement reflection;
};

/// With all joints at zero, so that twins may be posed apart.
Placement restFrameOf(const BodyTree& bodies, BodyId id) {
    Placement frame;
    for (; id != mainBody; id = bodies[id].parent)
        frame = bodies[id].inParent(0) * frame;
    return frame;
}

Placement restPlacementOf(const BodyTree& bodies, BodyId id) {
    return restFrameOf(bodies, id) * Placement::scaling(glm::dvec3(bodies[id].scale)) *
           Placement::of({mirrorMap(bodies.node(id).mirror)});
}

Placement reflectionIn(const BodyTree& bodies, const BodyPlane& plane) {
    Placement reflection = Placement::of({AxisMap::mirror(plane.axis)});
    reflection.position[plane.axis] = 2 * plane.position;
    const Placement cells = restPlacementOf(bodies, plane.body);
    return cells * reflection * cells.inverse();
}

/// Those of the body's parent, and then those of the main body.
std::vector<BodyPlane> planesFor(const Ship& ship, BodyId id) {
    std::vector<BodyPlane> planes;
    const auto add = [&](BodyId holder) {
        const Symmetry symmetry = ship.gridOf(holder).symmetry;
        for (int axis = 0; axis < 3; ++axis)
            if (symmetry[axis].enabled)
                planes.push_back({holder, axis, symmetry[axis].halfCells / 2.0});
    };
    if (ship.bodies()[id].parent != mainBody)
        add(ship.bodies()[id].parent);
    if (id != mainBody)
        add(mainBody);
    return planes;
}

std::optional<BodyId> twinIn(const BodyTree& bodies, BodyId id, const Placement& reflection) {
    const Placement image = reflection * restPlacementOf(bodies, id);
    for (const BodyId other : bodies.sharersOf(id))
        if (other != mainBody && !bodies.isInBranch(other, id) && !bodies.isInBranch(id, other) &&
            restPlacementOf(bodies, other).isNear(image))
            return other;
    return std::nullopt;
}

/// The body itself comes first.
std::vector<Twin> twinsOf(const Ship& ship, BodyId id) {
    std::vector<Twin> twins{{id, {}}};
    for (const BodyPlane& plane : planesFor(ship, id)) {
        const Placement reflection = reflectionIn(ship.bodies(), plane);
        for (std::size_t i = 0, count = twins.size(); i < count; ++i)
            if (const std::optional<BodyId> twin = twinIn(ship.bodies(), twins[i].id, reflection);
                twin && std::ranges::count(twins, *twin, &Twin::id) == 0)
                twins.push_back({*twin, reflection * twins[i].reflection});
    }
    return twins;
}

std::vector<Socket> reflectedSockets(std::vector<Socket> sockets, const AxisMap& map) {
    for (Socket& socket : sockets) {
        socket.position = map(socket.position) + 0.0;
        socket.orientation =
            Orientation::from(map(socket.orientation.forward()), map(socket.orientation.up()))
                .value_or(Orientation());
    }
    return sockets;
}

/// Gives `body` the pivot, joint and sockets of `model`, reflected along its own `axes`.
void reflectFittings(Body& body, const Body& model, unsigned axes) {
    const AxisMap map = mirrorMap(axes);
    body.pivot = map(model.pivot) + 0.0;
    body.sockets = reflectedSockets(model.sockets, map);
    body.joint = model.joint;
    if (!body.joint)
        return;
    // In a mirror, a turn goes the other way round.
    const bool turnsBack = body.joint->kind == Joint::Kind::Hinge && map.isReflection();
    body.joint->axis = turnsBack ? opposite(map(body.joint->axis)) : map(body.joint->axis);
}

/// A linked copy that had the model's pivot and joint gets its new ones, and keeps its own pose.
void followJoint(Body& copy, const Body& before, const Body& after, unsigned axes) {
    const auto unposed = [](const Body& model, unsigned reflected) {
        Body body;
        reflectFittings(body, {.pivot = model.pivot, .joint = model.joint}, reflected);
        if (body.joint)
            body.joint->value = 0;
        return std::pair(body.pivot, body.joint);
    };
    if (unposed(copy, 0) != unposed(before, axes))
        return;
    const double value =
        copy.joint && after.joint && copy.joint->kind == after.joint->kind ? copy.joint->value : 0;
    std::tie(copy.pivot, copy.joint) = unposed(after, axes);
    if (copy.joint)
        copy.joint->value = std::max(copy.joint->min, std::min(value, copy.joint->max));
}

/// With all joints at zero, as twins are.
bool liesOnOneSide(const Ship& ship, std::span<const Body> bodies, const BodyPlane& plane) {
    const Placement toPlane = restPlacementOf(ship.bodies(), plane.body).inverse();
    Bounds bounds;
    for (const Body& body : bodies)
        bounds = bounds.united(
            (toPlane * restPlacementOf(ship.bodies(), body.id))(Bounds::of(ship.blocksOf(body.id).bounds())));
    return !bounds.empty() && (bounds.low[plane.axis] > plane.position - 1e-6 ||
                               bounds.high[plane.axis] < plane.position + 1e-6);
}

/// Reflects a linked copy along its own `axes`. `pose` is where it then is in its parent.
void reflectCopy(Body& copy, unsigned axes, const Placement& pose) {
    setRestPose(copy, pose * Placement::of({mirrorMap(axes)}));
    reflectFittings(copy, Body(copy), axes);
    copy.mirror ^= axes;
}

BodyId addImage(Ship& ship, BodyId top, const BodyPlane& plane) {
    const Ship before = ship;
    const BodyTree& was = before.bodies();
    const Placement reflection = reflectionIn(was, plane);
    const BodyId parent = twinIn(was, was[top].parent, reflection).value_or(was[top].parent);
    const BodyId image = addBranch(ship, before, top, parent, Link::ToOriginals);

    const unsigned axes = 1U << plane.axis;
    std::vector<Body> bodies = ship.bodies().all();
    for (Body& body : std::span(bodies).subspan(ship.bodies().placeOf(image), was.node(top).branchSize))
        reflectCopy(body, axes,
                    body.id == image ? restFrameOf(was, parent).inverse() * reflection * restFrameOf(was, top)
                                     : Placement::of({mirrorMap(axes)}) * body.inParent(0));
    ship.setBodies(std::move(bodies));
    return image;
}

} // namespace

BodyId addMirroredBranch(Ship& ship, BodyId top, int axis, double position) {
    return addImage(ship, top, {mainBody, axis, position});
}

void addTwins(Ship& ship, BodyId top, Planes planes) {
    std::vector<BodyId> placed{top};
    for (const BodyPlane& plane : planesFor(ship, top)) {
        if (planes == Planes::OfParent && plane.body != ship.bodies()[top].parent)
            continue;
        for (std::size_t i = 0, count = placed.size(); i < count; ++i) {
            const BodyId id = placed[i];
            const BodyId parent = ship.bodies()[id].parent;
            const Placement reflection = reflectionIn(ship.bodies(), plane);
            // A twin on a parent that is on one side alone would hang in the air.
            const bool hasSupport = parent == plane.body || twinIn(ship.bodies(), parent, reflection) ||
                                    !liesOnOneSide(ship, ship.bodies().branch(parent).first(1), plane);
            if (const std::optional<BodyId> twin = twinIn(ship.bodies(), id, reflection))
                placed.push_back(*twin);
            else if (hasSupport && liesOnOneSide(ship, ship.bodies().branch(id), plane))
                placed.push_back(addImage(ship, id, plane));
        }
    }
}

void addToCopiesOfParent(Ship& ship, BodyId id) {
    const BodyTree& tree = ship.bodies();
    const Body& model = tree[id];
    std::vector<BodyId> parents = tree.sharersOf(model.parent);
    std::erase(parents, model.parent);
    if (parents.empty())
        return;
    const std::vector<BodyId> ids = freeIds(tree, parents.size());
    BodyNames names(tree);
    std::vector<Body> bodies = tree.all();
    for (std::size_t i = 0; i < parents.size(); ++i) {
        Body& copy = bodies.emplace_back(model);
        copy.id = ids[i];
        copy.parent = parents[i];
        copy.name = names.take(model.name);
        copy.copyOf = tree.node(id).owner;
        copy.mirror = tree.node(id).mirror;
        const unsigned axes = tree.node(model.parent).mirror ^ tree.node(copy.parent).mirror;
        reflectCopy(copy, axes, Placement::of({mirrorMap(axes)}) * model.inParent(0));
    }
    ship.setBodies(std::move(bodies));
    ship.requireWithinLimits();
}

std::vector<BodyId> inCopiesOfParent(const BodyTree& bodies, BodyId id) {
    const auto inParentsCells = [&](BodyId child) {
        return bodies.node(bodies[child].parent).placement.inverse() * bodies.node(child).placement;
    };
    std::vector<BodyId> found;
    for (const BodyId other : bodies.sharersOf(id))
        if (other != mainBody && bodies[other].parent != bodies[id].parent &&
            bodies.areLinked(bodies[other].parent, bodies[id].parent) &&
            inParentsCells(other).isNear(inParentsCells(id)))
            found.push_back(other);
    return found;
}

std::vector<BodyId> withTwins(const Ship& ship, BodyId id) {
    std::vector<BodyId> ids;
    std::ranges::transform(twinsOf(ship, id), std::back_inserter(ids), &Twin::id);
    return ids;
}

void changeBody(Ship& ship, const Body& changed) {
    const BodyTree& tree = ship.bodies();
    const Body& before = tree[changed.id];
    const auto axesTo = [&](BodyId other) { return tree.node(other).mirror ^ tree.node(changed.id).mirror; };
    std::vector<Body> bodies = tree.all();
    for (const BodyId id : tree.sharersOf(changed.id)) {
        Body& sharer = bodies[tree.placeOf(id)];
        if (changed.sockets != before.sockets)
            sharer.sockets = reflectedSockets(changed.sockets, mirrorMap(axesTo(id)));
        if (id != mainBody && !tree.node(id).locked)
            followJoint(sharer, before, changed, axesTo(id));
    }

    const auto pose = [](const Body& body) {
        return std::tie(body.position, body.turn, body.pivot, body.joint);
    };
    const Placement frame = restFrameOf(tree, changed.parent) * changed.inParent(0);
    for (const auto& [id, reflection] : twinsOf(ship, changed.id)) {
        if (id == changed.id || pose(changed) == pose(before))
            continue;
        Body& twin = bodies[tree.placeOf(id)];
        setRestPose(twin, restFrameOf(tree, twin.parent).inverse() * reflection * frame *
                              Placement::of({mirrorMap(axesTo(id))}));
        reflectFittings(twin, changed, axesTo(id));
    }
    bodies[tree.placeOf(changed.id)] = changed;
    ship.setBodies(std::move(bodies));
}

} // namespace hw
