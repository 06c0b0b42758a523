#include "core/operations/body_operations.h"

#include "core/edit/bodies/body_names.h"
#include "core/edit/bodies/twins.h"
#include "core/edit/edit.h"
#include "core/edit/halves.h"
#include "core/edit/selection.h"
#include "core/model/bodies/posed.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"
#include "core/storage/failure.h"

#include <QCoreApplication>

namespace hw {
namespace {

struct BodyOperationText {
    Q_DECLARE_TR_FUNCTIONS(BodyOperationText)
};

QString nameOfBody(const Ship& ship, BodyId id) {
    return QString::fromStdString(ship.bodies()[id].name);
}

/// Gives `body` a new parent, where it stays in space.
void handTo(Body& body, BodyId parent, const BodyTree& bodies) {
    if (body.parent != parent)
        setRestPose(body,
                    bodies.node(parent).frame.inverse() * bodies.node(body.parent).frame * body.inParent(0));
    body.parent = parent;
}

/// The sockets of `body`, as the parent would hold them. `motion` takes its own cells to the parent's.
void addSockets(Body& parent, const Body& body, const Motion& motion) {
    BodyNames names;
    for (const Socket& socket : parent.sockets)
        names.take(socket.name);
    for (const Socket& socket : body.sockets)
        parent.sockets.push_back({names.take(socket.name), Placement::of(motion)(socket.position),
                                  Orientation::of(motion.map * socket.orientation.rotation())});
}

void mergeOne(Ship& ship, BodyId id, Progress progress) {
    const BodyTreePtr tree = ship.sharedBodies();
    const BodyId parent = (*tree)[id].parent;
    requireUnlocked(ship, parent);
    const std::optional<Motion> motion =
        (tree->node(parent).placement.inverse() * tree->node(id).placement).asMotion();
    if (!motion && !ship.blocksOf(id).empty())
        throw FileError(
            BodyOperationText::tr("“%1” does not lie on the lattice of “%2”. To merge them, give it "
                                  "the same block size, and move and turn it by whole blocks and "
                                  "quarter turns.")
                .arg(nameOfBody(ship, id), nameOfBody(ship, parent)));
    std::vector<Body> bodies = tree->all();
    for (Body& body : bodies)
        if (body.parent == id)
            handTo(body, parent, *tree);
    if (motion) {
        requireInWorld((*motion)(ship.blocksOf(id).bounds()));
        const Octree blocks = movedBlocks(ship.blocksOf(id), *ship.catalog, *motion, progress);
        ship.setBlocks(parent, applyEdits(ship.gridOf(parent), {{EditMode::Set, blocks}}, {}));
        addSockets(bodies[tree->placeOf(parent)], (*tree)[id],
                   Motion{mirrorMap(tree->node(parent).mirror)} * *motion *
                       Motion{mirrorMap(tree->node(id).mirror)});
    }
    ship.setBodies(std::move(bodies));
    removeBranches(ship, {id});
}

} // namespace

void requireUnlocked(const Ship& ship, BodyId id) {
    if (ship.bodies().node(id).locked)
        throw FileError(
            BodyOperationText::tr("“%1” is locked. Unlock it in the Outliner.").arg(nameOfBody(ship, id)));
}

BodyOutcome newBody(Ship ship, BodyId parent, const std::string& name) {
    const BodyTree& tree = ship.bodies();
    const Body body{.id = freeIds(tree, 1).front(),
                    .name = BodyNames(tree).take(name),
                    .parent = parent,
                    .scale = tree[parent].scale,
                    .symmetry = tree.node(parent).mirror == 0 ? ship.gridOf(parent).symmetry : Symmetry()};
    std::vector<Body> bodies = tree.all();
    bodies.push_back(body);
    // It could not be seen otherwise.
    const bool endsIsolation = tree.isolated() == mainBody;
    ship.setBodies(
        std::make_shared<const BodyTree>(std::move(bodies), endsIsolation ? std::nullopt : tree.isolated()));
    return {std::move(ship), body.id};
}

BodyOutcome bodyFromSelection(Ship ship, BodyId parent, const Octree& cells, const std::string& name,
                              Progress progress) {
    requireUnlocked(ship, parent);
    const Grid grid = ship.gridOf(parent);
    const Octree blocks = selectedBlocks(grid, cells);
    if (blocks.empty())
        return {std::move(ship)};
    bool isPaired = true;
    Octree taken = blocks;
    for (int axis = 0; axis < 3; ++axis) {
        const MirrorPlane& plane = grid.symmetry[axis];
        if (!plane.enabled)
            continue;
        const Octree image = mirrored(taken, *grid.catalog, axis, plane, progress.step(axis, 4));
        const bool isAcross = sideOfPlane(axis, plane, true).intersects(blocks.bounds()) &&
                              sideOfPlane(axis, plane, false).intersects(blocks.bounds());
        isPaired = isPaired && (isAcross || within(grid.blocks, image) == image);
        if (!isAcross)
            taken = overlaid(taken, image);
    }

    BodyOutcome outcome = newBody(std::move(ship), parent, name);
    Ship& after = outcome.ship;
    const BodyId id = outcome.active.value_or(mainBody);
    // Its origin goes under its middle, so that it stays in place when it gets finer blocks.
    const Motion toOwn{mirrorMap(after.bodies().node(parent).mirror)};
    const Box box = toOwn(blocks.bounds());
    const Cell foot(box.min.x + box.size().x / 2, box.min.y, box.min.z + box.size().z / 2);
    Body body = after.bodies()[id];
    body.position = glm::dvec3(foot) * body.scale;
    for (int axis = 0; axis < 3; ++axis) {
        MirrorPlane& plane = body.symmetry[axis];
        plane.halfCells -= 2 * foot[axis];
        if (!plane.enabled || plane.halfCells != middlePlane(box.translated(-foot), axis).halfCells)
            plane = {};
    }
    after.setBody(body);
    after.setBlocks(id, movedBlocks(blocks, *grid.catalog, Motion{{}, -foot} * toOwn, progress.step(3, 4)));
    if (isPaired)
        addTwins(after, id);
    after.setBlocks(parent, without(grid.blocks, isPaired ? taken : blocks));
    return outcome;
}

BodyOutcome placeBranch(Ship ship, const Ship& source, BodyId top, BodyId parent, const Placement& frame,
                        Link link) {
    const BodyId id = addBranch(ship, source, top, parent, link);
    Body body = ship.bodies()[id];
    setRestPose(body, ship.bodies().node(parent).frame.inverse() * frame);
    ship.setBody(body);
    addTwins(ship, id);
    return {std::move(ship), id};
}

BodyOutcome mirroredCopy(Ship ship, BodyId id) {
    const MirrorPlane plane = ship.blocks.empty() ? ship.symmetry[0] : switchedOnPlane(ship, 0);
    addMirroredBranch(ship, id, 0, plane.halfCells / 2.0);
    return {std::move(ship)};
}

BodyOutcome deleteBody(Ship ship, BodyId id) {
    const std::vector<BodyId> tops = withTwins(ship, id);
    for (const BodyId top : tops)
        for (const Body& body : ship.bodies().branch(top))
            requireUnlocked(ship, body.id);
    const BodyId parent = ship.bodies()[id].parent;
    removeBranches(ship, tops);
    return {std::move(ship), parent};
}

BodyOutcome mergeIntoParent(Ship ship, BodyId id, Progress progress) {
    const BodyId parent = ship.bodies()[id].parent;
    const std::vector<BodyId> merged = withTwins(ship, id);
    for (std::size_t i = 0; i < merged.size(); ++i) {
        requireUnlocked(ship, merged[i]);
        mergeOne(ship, merged[i], progress.step(i, merged.size()));
    }
    return {std::move(ship), parent};
}

BodyOutcome reparentBody(Ship ship, BodyId id, BodyId parent, std::optional<BodyId> next) {
    if (next == id)
        return {std::move(ship)};
    std::vector<Body> bodies = ship.bodies().all();
    Body body = ship.bodies()[id];
    handTo(body, parent, ship.bodies());
    std::erase_if(bodies, [&](const Body& other) { return other.id == id; });
    bodies.insert(std::ranges::find_if(bodies, [&](const Body& other) { return other.id == next; }), body);
    ship.setBodies(std::move(bodies));
    return {std::move(ship)};
}

BodyOutcome poseBody(Ship ship, const Body& changed) {
    requireUnlocked(ship, changed.id);
    const bool moves = changed.position != ship.bodies()[changed.id].position;
    changeBody(ship, changed);
    if (moves)
        addTwins(ship, changed.id);
    return {std::move(ship)};
}

BodyOutcome setBlockSize(Ship ship, BodyId id, double metres) {
    requireUnlocked(ship, id);
    Grid grid = ship.gridOf(id);
    // With no blocks to stay with, the planes stay in space.
    if (grid.blocks.empty() && id != mainBody)
        for (MirrorPlane& plane : grid.symmetry)
            if (plane.enabled)
                plane.halfCells = static_cast<int>(
                    std::clamp<double>(std::round(plane.halfCells * grid.blockSizeM / metres),
                                       2 * limits::minCoordinate, 2 * limits::maxCoordinate));
    grid.blockSizeM = metres;
    ship.setGrid(id, grid);
    return {std::move(ship)};
}

BodyOutcome isolateBody(Ship ship, std::optional<BodyId> id) {
    ship.setBodies(std::make_shared<const BodyTree>(ship.bodies().all(), id));
    return {std::move(ship)};
}

Body turnedAbout(Body body, const glm::dmat3& rotation, const glm::dvec3& point) {
    setRestPose(body, Placement{point - rotation * point, rotation} * body.inParent(0));
    return body;
}

glm::dvec3 middleOfBody(const Ship& ship, BodyId id) {
    return mirrorMap(ship.bodies().node(id).mirror)(ship.blocksOf(id).bounds().center()) + 0.0;
}

glm::dvec3 handleOfBody(const Ship& ship, BodyId id) {
    const Body& body = ship.bodies()[id];
    return body.joint || body.pivot != glm::dvec3(0) ? body.pivot : middleOfBody(ship, id);
}

} // namespace hw
