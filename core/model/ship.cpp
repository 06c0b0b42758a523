#include "core/model/ship.h"

#include <algorithm>
#include <unordered_map>

namespace hw {
namespace {

void addTo(Ship::Totals& totals, const Octree& blocks, std::uint64_t times) {
    totals.blocks += blocks.blockCount() * times;
    totals.cells += blocks.cellCount() * times;
    totals.bricks += blocks.brickCount() * times;
}

} // namespace

/// Unsigned sums wrap around, so a sign of -1 takes away.
void Ship::count(BodyId owner, int sign) {
    addTo(otherTotals_, others_[owner],
          bodies_->node(owner).sharers.size() * static_cast<std::uint64_t>(sign));
}

void Ship::setBodies(BodyTreePtr bodies) {
    if (bodies == bodies_)
        return;
    for (const BodyId owner : bodies_->owners())
        if (!bodies->contains(owner) || (*bodies)[owner].copyOf) {
            others_.set(owner, {});
            endLoft(owner);
        }
    bodies_ = std::move(bodies);
    otherTotals_ = {};
    for (const BodyId owner : bodies_->owners())
        count(owner, 1);
}

void Ship::setBodies(std::vector<Body> bodies) {
    if (bodies != bodies_->all())
        setBodies(std::make_shared<const BodyTree>(std::move(bodies), bodies_->isolated()));
}

void Ship::setBody(const Body& body) {
    std::vector<Body> bodies = bodies_->all();
    bodies[bodies_->placeOf(body.id)] = body;
    setBodies(std::move(bodies));
}

const Octree& Ship::blocksOf(BodyId id) const {
    return ownedBlocks(bodies_->node(id).owner);
}

void Ship::setBlocks(BodyId id, Octree tree) {
    const BodyId owner = bodies_->node(id).owner;
    if (lofts_->contains(owner) && tree != ownedBlocks(owner))
        endLoft(owner);
    if (owner == mainBody) {
        blocks = std::move(tree);
        return;
    }
    count(owner, -1);
    others_.set(owner, std::move(tree));
    count(owner, 1);
}

Grid Ship::gridOf(BodyId id) const {
    const Body& owner = bodies()[bodies_->node(id).owner];
    Grid grid = *this;
    if (owner.id != mainBody) {
        grid.blocks = others_[owner.id];
        grid.blockSizeM = blockSizeM * owner.scale;
        grid.symmetry = owner.symmetry;
    }
    return grid;
}

void Ship::setGrid(BodyId id, const Grid& grid) {
    const Body& owner = bodies()[bodies_->node(id).owner];
    if (owner.id == mainBody) {
        blockSizeM = grid.blockSizeM;
        symmetry = grid.symmetry;
    } else if (const bool resized = grid.blockSizeM != blockSizeM * owner.scale;
               resized || grid.symmetry != owner.symmetry) {
        Body changed = owner;
        changed.scale = resized ? grid.blockSizeM / blockSizeM : owner.scale;
        changed.symmetry = grid.symmetry;
        setBody(changed);
    }
    shapeSet = grid.shapeSet;
    setBlocks(id, grid.blocks);
}

const std::shared_ptr<const Lofts>& Ship::noLofts() {
    static const auto none = std::make_shared<const Lofts>();
    return none;
}

const Loft* Ship::loftOf(BodyId id) const {
    const auto found = lofts_->find(bodies_->node(id).owner);
    return found == lofts_->end() ? nullptr : &found->second;
}

void Ship::setLoft(BodyId id, Loft loft) {
    auto all = std::make_shared<Lofts>(*lofts_);
    (*all)[bodies_->node(id).owner] = std::move(loft);
    lofts_ = std::move(all);
}

void Ship::endLoft(BodyId owner) {
    if (!lofts_->contains(owner))
        return;
    auto rest = std::make_shared<Lofts>(*lofts_);
    rest->erase(owner);
    lofts_ = std::move(rest);
}

std::vector<BodyId> Ship::ownersThatDiffer(const Ship& other) const {
    std::vector<BodyId> ids = others_.differencesTo(other.others_);
    if (!blocks.isSameTree(other.blocks))
        ids.insert(ids.begin(), mainBody);
    return ids;
}

Ship::Totals Ship::totals() const {
    Totals totals = otherTotals_;
    addTo(totals, blocks, bodies_->node(mainBody).sharers.size());
    return totals;
}

void Ship::requireWithinLimits() const {
    const Totals all = totals();
    hw::requireWithinLimits(static_cast<double>(all.cells), static_cast<double>(all.bricks));
}

bool anyBlockOf(const Ship& ship, const std::function<bool(Block)>& test) {
    for (const BodyId owner : ship.bodies().owners())
        for (const PlacedBrick& placed : ship.blocksOf(owner).bricks())
            if (std::ranges::any_of(placed.brick->palette(), std::cref(test)))
                return true;
    return false;
}

void changeBlocks(Ship& ship, const std::function<Block(Block)>& change, Progress progress) {
    for (const BodyId owner : ship.bodies().owners())
        ship.setBlocks(owner, withBlocksChanged(ship.blocksOf(owner), change, progress));
}

std::vector<BlockTally> tallyBlocks(const Ship& ship) {
    std::unordered_map<Block, std::size_t, BlockHash> places;
    std::vector<BlockTally> all;
    for (const BodyId owner : ship.bodies().owners()) {
        for (const BlockTally& tally : tallyBlocks(ship.blocksOf(owner))) {
            if (places.try_emplace(tally.block, all.size()).second)
                all.push_back({tally.block});
            all[places[tally.block]].cells += tally.cells;
        }
    }
    std::ranges::stable_sort(all, std::greater(), &BlockTally::cells);
    return all;
}

bool operator==(const Ship& a, const Ship& b) {
    return a.properties() == b.properties() && a.attachments == b.attachments && a.bodies() == b.bodies() &&
           *a.lofts_ == *b.lofts_ && std::ranges::all_of(a.ownersThatDiffer(b), [&](BodyId id) {
               return a.ownedBlocks(id) == b.ownedBlocks(id);
           });
}

} // namespace hw
