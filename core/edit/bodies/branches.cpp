#include "core/edit/bodies/branches.h"

#include "core/edit/bodies/body_names.h"
#include "core/model/transform.h"

#include <algorithm>

namespace hw {
namespace {

/// The planes of the body's grid, in its own cells.
Symmetry ownPlanesOf(const Ship& ship, BodyId id) {
    Symmetry planes = ship.gridOf(id).symmetry;
    for (int axis = 0; axis < 3; ++axis)
        if ((ship.bodies().node(id).mirror >> axis & 1) != 0)
            planes[axis].halfCells = -planes[axis].halfCells;
    return planes;
}

std::optional<BodyId> ownerOfEqualBlocks(const Ship& ship, const Octree& blocks, double scale) {
    for (const BodyId owner : ship.bodies().owners()) {
        const Octree& own = ship.ownedBlocks(owner);
        if (owner != mainBody && !own.empty() && own.cellCount() == blocks.cellCount() &&
            ship.bodies()[owner].scale == scale && own == blocks)
            return owner;
    }
    return std::nullopt;
}

/// Links bodies anew, so that the first of each set of sharers that it is given owns their blocks.
class Relinker {
public:
    explicit Relinker(const Ship& source) : source_(source) {}

    /// `body` takes the place of the source's body `was`.
    void link(Body& body, BodyId was) {
        const BodyTree::Node& node = source_.bodies().node(was);
        const auto [heir, isFirst] = heirs_.try_emplace(node.owner, body.id, node.mirror);
        body.copyOf = isFirst ? std::nullopt : std::optional(heir->second.first);
        body.mirror = node.mirror ^ heir->second.second;
        if (isFirst) {
            body.symmetry = ownPlanesOf(source_, was);
            blocks_.emplace_back(body.id, ownBlocksOf(source_, was));
            if (const Loft* const loft = source_.loftOf(was))
                lofts_.emplace(body.id, loft->mirrored(node.mirror));
        }
    }

    void finish(Ship& ship, std::vector<Body> bodies) const {
        Ship result = ship;
        result.setBodies(std::move(bodies));
        for (const auto& [id, blocks] : blocks_)
            result.setBlocks(id, blocks);
        if (!lofts_.empty()) {
            auto all = std::make_shared<Lofts>(lofts_);
            all->insert(result.lofts()->begin(), result.lofts()->end());
            result.setLofts(std::move(all));
        }
        result.requireWithinLimits();
        ship = std::move(result);
    }

private:
    const Ship& source_;
    /// By former owner: the new one, and how it was mirrored.
    std::unordered_map<BodyId, std::pair<BodyId, unsigned>> heirs_;
    std::vector<std::pair<BodyId, Octree>> blocks_;
    Lofts lofts_;
};

} // namespace

Octree ownBlocksOf(const Ship& ship, BodyId id) {
    return movedBlocks(ship.blocksOf(id), *ship.catalog, {mirrorMap(ship.bodies().node(id).mirror)});
}

void setRestPose(Body& body, const Placement& inParent) {
    body.position = tidied(inParent.position);
    // The same turn may have other numbers, and the user's should stay.
    if (!Placement{{}, rotationOf(body.turn)}.isNear({{}, inParent.basis}))
        body.turn = turnOf(inParent.basis);
}

BodyId addBranch(Ship& ship, const Ship& source, BodyId top, BodyId parent, Link link) {
    const BodyTree& from = source.bodies();
    const std::vector<BodyId> ids = freeIds(ship.bodies(), from.node(top).branchSize);
    const auto copyOf = [&](BodyId id) { return ids[from.placeOf(id) - from.placeOf(top)]; };
    BodyNames names(ship.bodies());
    Relinker relinker(source);
    std::vector<Body> bodies = ship.bodies().all();
    for (const Body& original : from.branch(top)) {
        Body& copy = bodies.emplace_back(original);
        copy.id = copyOf(original.id);
        copy.parent = original.id == top ? parent : copyOf(original.parent);
        copy.name = names.take(original.name);
        copy.locked = false;
        copy.hidden = copy.hidden && original.id != top;
        copy.mirror = from.node(original.id).mirror;
        copy.copyOf = link == Link::ToOriginals ? from.node(original.id).owner
                      : link == Link::None
                          ? std::optional<BodyId>()
                          : ownerOfEqualBlocks(ship, source.blocksOf(original.id), copy.scale);
        if (!copy.copyOf)
            relinker.link(copy, original.id);
    }
    relinker.finish(ship, std::move(bodies));
    return ids.front();
}

void removeBranches(Ship& ship, const std::vector<BodyId>& tops) {
    const BodyTree& tree = ship.bodies();
    std::vector<bool> goes(tree.size());
    for (const BodyId top : tops)
        std::fill_n(goes.begin() + static_cast<std::ptrdiff_t>(tree.placeOf(top)), tree.node(top).branchSize,
                    true);
    goes.front() = false;
    Relinker relinker(ship);
    std::vector<Body> bodies;
    for (const Body& body : tree.all()) {
        if (goes[tree.placeOf(body.id)])
            continue;
        Body& kept = bodies.emplace_back(body);
        const BodyTree::Node& node = tree.node(body.id);
        if (goes[tree.placeOf(node.owner)])
            relinker.link(kept, body.id);
        else if (body.copyOf && goes[tree.placeOf(*body.copyOf)])
            std::tie(kept.copyOf, kept.mirror) = std::pair(node.owner, node.mirror);
    }
    relinker.finish(ship, std::move(bodies));
}

void unlinkBody(Ship& ship, BodyId id) {
    const Ship before = ship;
    const BodyTree& tree = before.bodies();
    const BodyId owner = tree.node(id).owner;
    std::vector<Body> bodies = tree.all();
    Relinker others(before);
    for (const BodyId sharer : tree.node(owner).sharers) {
        Body& body = bodies[tree.placeOf(sharer)];
        if (sharer != id && owner == id)
            others.link(body, sharer);
        else if (sharer != id && body.copyOf == id)
            std::tie(body.copyOf, body.mirror) = std::pair(owner, tree.node(sharer).mirror);
    }
    if (owner != id)
        others.link(bodies[tree.placeOf(id)], id);
    others.finish(ship, std::move(bodies));
}

Ship pieceWithBranch(const Ship& ship, BodyId top) {
    Ship piece(ship.catalog);
    piece.blockSizeM = ship.blockSizeM;
    if (const std::span<const Body> branch = ship.bodies().branch(top);
        std::ranges::count(branch, Body().name, &Body::name) > 0)
        piece.setBody({.name = BodyNames(ship.bodies()).take(Body().name)});
    const BodyId added = addBranch(piece, ship, top, mainBody, Link::None);
    Body body = piece.bodies()[added];
    setRestPose(body, ship.bodies().node(ship.bodies()[top].parent).frame * body.inParent(0));
    piece.setBody(body);
    return piece;
}

BodyId topOfPiece(const Ship& piece) {
    const std::vector<Body>& bodies = piece.bodies().all();
    const bool onlyHolds = piece.blocks.empty() && bodies[0].sockets.empty() && bodies.size() > 1 &&
                           piece.bodies().node(bodies[1].id).branchSize == bodies.size() - 1;
    return onlyHolds ? bodies[1].id : mainBody;
}

Ship shipOfBranch(const Ship& ship, BodyId top) {
    const BodyTree& tree = ship.bodies();
    const double scale = tree[top].scale;
    const glm::dvec3 shift = glm::floor(tree[top].pivot);
    const auto idOf = [&](BodyId id) { return static_cast<BodyId>(tree.placeOf(id) - tree.placeOf(top)); };
    Relinker relinker(ship);
    std::vector<Body> bodies;
    for (const Body& original : tree.branch(top)) {
        Body& body = bodies.emplace_back(original);
        body.id = idOf(original.id);
        body.parent = original.id == top ? mainBody : idOf(original.parent);
        body.scale = original.scale / scale;
        body.position = original.position / scale - (body.parent == mainBody ? shift : glm::dvec3(0));
        if (body.joint && body.joint->kind == Joint::Kind::Slider)
            for (double* const length : {&body.joint->min, &body.joint->max, &body.joint->value})
                *length /= scale;
        relinker.link(body, original.id);
    }
    Body& main = bodies.front();
    main = {.name = main.name, .pivot = main.pivot - shift, .sockets = main.sockets};
    for (Socket& socket : main.sockets)
        socket.position -= shift;

    Ship result(ship.catalog);
    result.blockSizeM = ship.blockSizeM * scale;
    result.shapeSet = ship.shapeSet;
    relinker.finish(result, std::move(bodies));
    if (shift != glm::dvec3(0)) {
        // Its copies below it must not move with its cells.
        unlinkBody(result, mainBody);
        result.setBlocks(mainBody, translated(result.blocks, -Cell(shift)));
    }
    return result;
}

} // namespace hw
