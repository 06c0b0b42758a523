#include "editor/document/ship_change.h"

namespace hw {

ShipChange ShipChange::between(const Ship& from, const Ship& to) {
    ShipChange change{{}, ShipProperties::of(from), ShipProperties::of(to)};
    for (const BodyId body : from.ownersThatDiffer(to))
        if (std::vector<BrickChange> bricks = from.ownedBlocks(body).changesTo(to.ownedBlocks(body));
            !bricks.empty())
            change.blocks.push_back({body, std::move(bricks)});
    return change;
}

ShipChange ShipChange::reversed() const {
    ShipChange back{blocks, after, before};
    for (OfBody& each : back.blocks)
        for (BrickChange& change : each.bricks)
            std::swap(change.before, change.after);
    return back;
}

Ship ShipChange::appliedTo(Ship ship) const {
    static_cast<GridProperties&>(ship) = after;
    ship.attachments = after.attachments;
    ship.setBodies(after.bodies);
    for (const auto& [body, changes] : blocks) {
        if (!after.bodies->contains(body) || ship.bodies()[body].copyOf)
            continue;
        std::vector<PlacedBrick> bricks;
        bricks.reserve(changes.size());
        for (const BrickChange& brick : changes)
            bricks.push_back({brick.coord, brick.after});
        Octree tree = ship.blocksOf(body);
        tree.setBricks(std::move(bricks));
        ship.setBlocks(body, std::move(tree));
    }
    ship.setLofts(after.lofts);
    return ship;
}

} // namespace hw
