#include "core/model/bodies/overlaps.h"

#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace hw {
namespace {

Box boxOfChanges(const Octree& before, const Octree& after) {
    if (before.empty() || after.empty())
        return before.bounds().united(after.bounds());
    Box box;
    for (const BrickChange& change : before.changesTo(after))
        box = box.united(cellsThatDiffer(change.before, change.after).translated(originOf(change.coord)));
    return box;
}

/// `tree` with `part` in place of what it had in `box`.
Octree withPartReplaced(const Octree& tree, const Box& box, const Octree& part) {
    return overlaid(without(tree, within(tree, box)), part);
}

} // namespace

Overlaps::Extent Overlaps::extentOf(BodyId id) const {
    const BodyTree::Node& node = ship_.bodies().node(id);
    const bool takesPart = among_ == Among::All || node.visible;
    return {node.host, takesPart ? node.toHost(ship_.blocksOf(id).bounds()) : Box()};
}

/// Lists the bodies that are new or lie otherwise than before, and returns the places that bodies have left.
std::vector<Overlaps::Extent> Overlaps::followBodies(const Ship& before, std::vector<BodyId>& moved) {
    const BodyTree& old = before.bodies();
    const BodyTree& now = ship_.bodies();
    std::vector<bool> stayed(old.size());
    std::size_t lastPlace = 0;
    for (const Body& body : now.all()) {
        entries_.resize(std::max<std::size_t>(entries_.size(), body.id + 1));
        const auto facts = [&](const BodyTree& tree) {
            const BodyTree::Node& node = tree.node(body.id);
            return std::tie(node.owner, node.host, node.toHost, node.visible);
        };
        if (old.contains(body.id) && old.placeOf(body.id) >= lastPlace && facts(old) == facts(now))
            stayed[lastPlace = old.placeOf(body.id)] = true;
        else
            moved.push_back(body.id);
    }
    std::vector<Extent> left;
    for (std::size_t place = 0; place < old.size(); ++place) {
        if (!stayed[place]) {
            left.push_back(extents_[place]);
            entries_[old.all()[place].id] = {};
        }
    }
    extents_.clear();
    for (const Body& body : now.all())
        extents_.push_back(extentOf(body.id));
    return left;
}

std::vector<BodyId> Overlaps::update(const Ship& ship) {
    const Ship before = std::exchange(ship_, ship);
    const BodyTree& bodies = ship.bodies();
    if (ship.catalog && ship.catalog != before.catalog)
        for (const BlockType& type : ship.catalog->types())
            reach_ = std::max({reach_, type.size.x, type.size.y, type.size.z});

    std::vector<BodyId> changed;
    std::vector<Extent> stirred;
    if (ship.sharedBodies() != before.sharedBodies())
        stirred = followBodies(before, changed);
    for (const BodyId id : changed)
        stirred.push_back(extents_[bodies.placeOf(id)]);
    for (const BodyId owner : ship.ownersThatDiffer(before)) {
        if (!bodies.contains(owner))
            continue;
        const Box edited = bodies.size() == 1 && entries_[mainBody].lost.empty()
                               ? Box()
                               : boxOfChanges(before.ownedBlocks(owner), ship.ownedBlocks(owner));
        for (const BodyId id : bodies.node(owner).sharers) {
            extents_[bodies.placeOf(id)] = extentOf(id);
            stirred.push_back({bodies.node(id).host, bodies.node(id).toHost(edited)});
            changed.push_back(id);
        }
    }
    for (const BodyId id : changed)
        if (entries_[id].lost.empty())
            entries_[id].kept = ship.blocksOf(id);

    // After a large change, such as the first, one pass over all bodies is cheaper than one for each place.
    if (stirred.size() > 64) {
        settleAll(changed);
        stirred.clear();
    }
    for (std::size_t place = 0; place < extents_.size() && !stirred.empty(); ++place) {
        const Extent& extent = extents_[place];
        const BodyId id = bodies.all()[place].id;
        // A body that has shrunk must let go of what lay beyond its present bounds.
        const bool hasLost = !entries_[id].lost.empty();
        Box region;
        for (const Extent& each : stirred)
            if (each.host == extent.host && (hasLost || each.cells.intersects(extent.cells)))
                region = region.united(each.cells);
        if (region.empty())
            continue;
        const Octree kept = entries_[id].kept;
        settle(id, region);
        if (!kept.isSameTree(entries_[id].kept))
            changed.push_back(id);
    }
    std::ranges::sort(changed);
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    return changed;
}

void Overlaps::settleAll(std::vector<BodyId>& changed) {
    const BodyTree& bodies = ship_.bodies();
    // By host, the cells of the later layers. Only what reaches into an earlier body's bounds is gathered.
    std::unordered_map<BodyId, Octree> later;
    for (std::size_t place = extents_.size(); place-- > 0;) {
        const auto& [host, cells] = extents_[place];
        const BodyId id = bodies.all()[place].id;
        const Motion& toHost = bodies.node(id).toHost;
        const Octree& blocks = ship_.blocksOf(id);
        Box shared;
        for (std::size_t earlier = 0; earlier < place && shared != cells; ++earlier)
            if (extents_[earlier].host == host && extents_[earlier].cells.intersects(cells))
                shared = shared.united(extents_[earlier].cells.intersected(cells));

        Octree& cover = later[host];
        // The smaller of the two is moved to the other.
        const Octree covered = cells.empty() ? Octree()
                               : blocks.brickCount() < cover.brickCount()
                                   ? movedCells(within(cover, movedCells(blocks, toHost)), toHost.inverse())
                                   : movedCells(within(cover, cells), toHost.inverse());
        const Octree lost = withWholeBlocks(within(blocks, covered), *ship_.catalog);
        if (!lost.empty() || !entries_[id].lost.empty()) {
            entries_[id] = {lost.empty() ? blocks : without(blocks, lost), lost};
            changed.push_back(id);
        }
        cover = overlaid(cover, movedCells(within(blocks, toHost.inverse()(shared)), toHost));
    }
}

void Overlaps::settle(BodyId id, const Box& hostCells) {
    const BodyTree& bodies = ship_.bodies();
    const Extent& extent = extents_[bodies.placeOf(id)];
    const Motion toHost = bodies.node(id).toHost;
    const Octree& blocks = ship_.blocksOf(id);
    Entry& entry = entries_[id];

    // A block that reaches into the region is decided anew, and that takes all of its cells.
    const Box decided = toHost.inverse()(hostCells.grown(reach_ - 1)).intersected(Box::world());
    const Octree own = within(blocks, toHost.inverse()(extent.cells).intersected(decided.grown(reach_ - 1)));
    const Box examined = toHost(own.bounds());
    Octree covered;
    for (std::size_t place = bodies.placeOf(id) + 1;
         place < extents_.size() && covered.cellCount() < own.cellCount(); ++place) {
        if (extents_[place].host != extent.host || !extents_[place].cells.intersects(examined))
            continue;
        const BodyId later = bodies.all()[place].id;
        const Motion& laterToHost = bodies.node(later).toHost;
        const Octree near = within(ship_.blocksOf(later), laterToHost.inverse()(examined));
        covered = overlaid(covered, within(own, movedCells(near, toHost.inverse() * laterToHost)));
    }
    if (covered.empty() && entry.lost.empty())
        return;
    const Octree lost = within(withWholeBlocks(covered, *ship_.catalog), decided);
    entry.lost = withPartReplaced(entry.lost, decided, lost);
    entry.kept = entry.lost.empty()
                     ? blocks
                     : withPartReplaced(entry.kept, decided, without(within(blocks, decided), lost));
}

} // namespace hw
