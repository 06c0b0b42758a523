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

void requireUnlocked(const Ship& ship, BodyId id) {
    if (ship.bodies().node(id).locked)
        throw FileError(
            BodyOperationText::tr("“%1” is locked. Unlock it in the Outliner.").arg(nameOfBody(ship, id)));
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
    requireBlocksUnlocked(ship, parent);
    const std::optional<Motion> motion =
        (tree->node(parent).placement.inverse() * tree->node(id).placement).asMotion();
    if (!motion && !(ship.blocksOf(id).empty() && (*tree)[id].sockets.empty()))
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

/// Moves the body and its linked copies so that blocks `ratio` times as large stay at the same handle, and
/// their children so that they stay on those blocks.
void scaleInPlace(Ship& ship, BodyId id, double ratio) {
    const BodyTree& tree = ship.bodies();
    std::vector<Body> bodies = tree.all();
    for (Body& body : std::span(bodies).subspan(1)) {
        if (tree.areLinked(body.parent, id)) {
            const glm::dvec3 arm = rotationOf(body.turn) * handleOfBody(ship, body.id) * body.scale;
            body.position = tidied((body.position + arm) * ratio - arm);
        }
        if (tree.areLinked(body.id, id))
            body.position = tidied(body.position + rotationOf(body.turn) * handleOfBody(ship, body.id) *
                                                       body.scale * (1 - ratio));
    }
    ship.setBodies(std::move(bodies));
}

BodyId addEmptyBody(Ship& ship, BodyId parent, const std::string& name) {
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
    return body.id;
}

} // namespace

void requireBlocksUnlocked(const Ship& ship, BodyId id) {
    for (const BodyId sharer : ship.bodies().sharersOf(id))
        requireUnlocked(ship, sharer);
}

BodyOutcome newBody(Ship ship, BodyId parent, const std::string& name) {
    const BodyId id = addEmptyBody(ship, parent, name);
    addToCopiesOfParent(ship, id);
    return {std::move(ship), id};
}

Ship withHalvesAsTwins(Ship ship, BodyId id) {
    const BodyTree::Node node = ship.bodies().node(id);
    if (id == mainBody || node.branchSize > 1 || node.sharers.size() != 1 || node.locked)
        return ship;
    const Grid whole = ship.gridOf(id);
    Grid part = whole;
    for (int axis = 0; axis < 3; ++axis) {
        const MirrorPlane& plane = whole.symmetry[axis];
        const Octree half = within(part.blocks, sideOfPlane(axis, plane, true));
        if (plane.enabled && !half.empty() && 2 * half.bounds().min[axis] > plane.halfCells &&
            overlaid(half, mirrored(half, *part.catalog, axis, plane)) == part.blocks) {
            part.blocks = half;
            part.symmetry[axis] = {};
        }
    }
    if (part.blocks == whole.blocks)
        return ship;
    Ship split = ship;
    split.setGrid(id, part);
    addTwins(split, id);
    // The twins stand in for the other halves only if the planes are the ship's too.
    const Bounds before = boundsOf(ship, id);
    Bounds after;
    for (const BodyId twin : split.bodies().node(id).sharers)
        after = after.united(boundsOf(split, twin));
    const bool isSame = split.totals().cells == ship.totals().cells &&
                        glm::distance(before.low, after.low) + glm::distance(before.high, after.high) < 1e-6;
    return isSame ? split : ship;
}

BodyOutcome bodyFromSelection(Ship ship, BodyId parent, const Octree& cells, const std::string& name,
                              Progress progress) {
    requireBlocksUnlocked(ship, parent);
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

    const BodyId id = addEmptyBody(ship, parent, name);
    // Its origin goes under its middle, so that it stays in place when it gets finer blocks.
    const Motion toOwn{mirrorMap(ship.bodies().node(parent).mirror)};
    const Box box = toOwn(blocks.bounds());
    const Cell foot(box.min.x + box.size().x / 2, box.min.y, box.min.z + box.size().z / 2);
    Body body = ship.bodies()[id];
    body.position = glm::dvec3(foot) * body.scale;
    for (int axis = 0; axis < 3; ++axis) {
        MirrorPlane& plane = body.symmetry[axis];
        plane.halfCells -= 2 * foot[axis];
        if (!plane.enabled || plane.halfCells != middlePlane(box.translated(-foot), axis).halfCells)
            plane = {};
    }
    ship.setBody(body);
    ship.setBlocks(id, movedBlocks(blocks, *grid.catalog, Motion{{}, -foot} * toOwn, progress.step(3, 4)));
    if (isPaired)
        addTwins(ship, id, Planes::OfParent);
    // The blocks leave every linked copy of the parent, so each of those gets them back.
    for (const BodyId made : std::vector(ship.bodies().node(id).sharers))
        addToCopiesOfParent(ship, made);
    ship.setBlocks(parent, without(grid.blocks, isPaired ? taken : blocks));
    return {std::move(ship), id};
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
    if (Ship split = withHalvesAsTwins(ship, id); split.bodies().size() > ship.bodies().size())
        return {std::move(split)};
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
    std::vector<BodyId> merged = withTwins(ship, id);
    // The parent's linked copies get the blocks too, and must not have them twice.
    for (const BodyId twin : std::vector(merged))
        for (const BodyId other : inCopiesOfParent(ship.bodies(), twin))
            if (std::ranges::count(merged, other) == 0)
                merged.push_back(other);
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
    for (const BodyId twin : withTwins(ship, changed.id))
        requireUnlocked(ship, twin);
    if (changed.sockets != ship.bodies()[changed.id].sockets)
        requireBlocksUnlocked(ship, changed.id);
    const bool moves = changed.position != ship.bodies()[changed.id].position;
    changeBody(ship, changed);
    if (moves)
        addTwins(ship, changed.id);
    return {std::move(ship)};
}

BodyOutcome setBlockSize(Ship ship, BodyId id, double metres) {
    requireBlocksUnlocked(ship, id);
    Grid grid = ship.gridOf(id);
    // With no blocks to stay with, the planes stay in space.
    if (grid.blocks.empty() && id != mainBody)
        for (MirrorPlane& plane : grid.symmetry)
            if (plane.enabled)
                plane.halfCells = static_cast<int>(
                    std::clamp<double>(std::round(plane.halfCells * grid.blockSizeM / metres),
                                       2 * limits::minCoordinate, 2 * limits::maxCoordinate));
    if (ship.bodies().node(id).owner != mainBody && !grid.blocks.empty())
        scaleInPlace(ship, id, metres / grid.blockSizeM);
    grid.blockSizeM = metres;
    ship.setGrid(id, grid);
    return {std::move(ship)};
}

BodyOutcome renameBody(Ship ship, BodyId id, const std::string& name) {
    const std::string stem = ship.bodies()[id].name + " ";
    Body renamed = ship.bodies()[id];
    renamed.name = name;
    ship.setBody(renamed);
    BodyNames names(ship.bodies());
    std::vector<Body> bodies = ship.bodies().all();
    for (Body& body : bodies)
        if (body.id != id && ship.bodies().areLinked(body.id, id) && name + " " != stem &&
            body.name.starts_with(stem) &&
            body.name.find_first_not_of("0123456789", stem.size()) == std::string::npos)
            body.name = names.take(name);
    ship.setBodies(std::move(bodies));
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
