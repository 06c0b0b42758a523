#include "core/formats/blueprint/export/matching.h"

#include "core/formats/blueprint/export/grid_motion.h"
#include "core/model/game/armor.h"
#include "core/model/octree_builder.h"

#include <deque>

namespace hw::blueprint {
namespace {

Placement frameInMeters(const Ship& ship, BodyId body, const CouplingBlock& block) {
    return Placement::scaling(glm::dvec3(ship.blockSizeM)) * ship.bodies().node(body).placement *
           block.frame(*ship.catalog);
}

} // namespace

Matching::Matching(const Outline& sourceOutline, const PlacedShip& placedSource, const Ship& gameShip,
                   Progress progress)
    : outline(sourceOutline), original(placedSource), ship(gameShip), keepers_(placedSource.bodies.size()) {
    for (const std::vector<Block>& anchors : original.anchors)
        spots_.emplace_back(anchors.size());
    for (const Body& body : ship.bodies().all()) {
        if (const Octree& blocks = ship.blocksOf(body.id); !blocks.empty()) {
            grids.push_back({body.id, gridSizeFor(ship.blockSizeM * body.scale), blocks});
            unclaimed_.push_back(blocks);
        }
    }
    matchGrids();
    for (std::size_t place = 0; place < grids.size(); ++place) {
        progress.report(place, grids.size());
        ExportGrid& grid = grids[place];
        if (!grid.source)
            continue;
        grid.motion = commonMotion(original.ship.blocksOf(original.bodies[*grid.source].value()),
                                   ship.gridOf(grid.body));
        matchInPlace(place, true);
    }
    matchMoved();
    for (std::size_t place = 0; place < grids.size(); ++place)
        matchInPlace(place, false);

    for (ExportGrid& grid : grids) {
        OctreeBuilder added(grid.blocks);
        for (std::size_t block = 0; grid.source && block < spots_[*grid.source].size(); ++block)
            if (const std::optional<Spot>& spot = spots_[*grid.source][block];
                spot && &grids[spot->grid] == &grid)
                added.set(spot->anchor, Block());
        grid.added = added.finish();
    }
}

/// By its name, or else by a block that only that grid had.
void Matching::matchGrids() {
    std::map<BodyId, std::size_t> unmatched;
    for (std::size_t source = 0; source < original.bodies.size(); ++source)
        if (const std::optional<BodyId> body = original.bodies[source])
            unmatched[*body] = source;
    const auto claim = [&](ExportGrid& grid, BodyId body) {
        if (const auto found = unmatched.find(body); !grid.source && found != unmatched.end()) {
            grid.source = found->second;
            keepers_[found->second] = &grid - grids.data();
            unmatched.erase(found);
        }
    };
    std::unordered_map<std::string_view, BodyId> byName;
    for (const Body& body : std::span(original.ship.bodies().all()).subspan(1))
        byName[body.name] = body.id;
    for (ExportGrid& grid : grids) {
        if (grid.body == mainBody)
            claim(grid, mainBody);
        else if (const auto named = byName.find(ship.bodies()[grid.body].name); named != byName.end())
            claim(grid, named->second);
    }
    std::unordered_map<TypeId, BodyId> holders;
    for (const auto& [body, source] : unmatched)
        for (std::size_t block = 0; block < original.anchors[source].size(); ++block)
            if (outline[{source, block}].entityId != 0 &&
                !catalog().settingsOf(originalOf({source, block}).type()).empty())
                holders[originalOf({source, block}).type()] = body;
    for (ExportGrid& grid : grids)
        for (const PlacedBrick& placed :
             grid.source || holders.empty() ? std::vector<PlacedBrick>() : grid.blocks.bricks())
            for (const Block block : placed.brick->palette())
                if (const auto holder = holders.find(block.type()); holder != holders.end())
                    claim(grid, holder->second);
}

const GameId& Matching::gameIdOf(Block block, GridSize size) const {
    const auto [entry, isNew] = gameIds_.try_emplace({catalog().plainOf(block.type()), block.shape(), size});
    if (isNew) {
        const BlockType& type = catalog()[block.type()];
        const std::optional<GameId> own = GameId::ofTypeId(type.id);
        // A catalogue may let the game's armour take any shape under its own id.
        const std::optional<Armor> armor = !own             ? Armor{type.id == "armor"}
                                           : type.allShapes ? Armor::of(*own)
                                                            : std::nullopt;
        entry->second = armor ? Armor{armor->heavy, block.shape(), size}.gameId() : own.value();
    }
    return entry->second;
}

/// Armour stays the same block through a change of shape or weight, and so keeps its skin.
bool Matching::isSameKind(Block before, GridSize sizeBefore, Block now, GridSize sizeNow) const {
    const GameId& was = gameIdOf(before, sizeBefore);
    const GameId& is = gameIdOf(now, sizeNow);
    return was == is || (Armor::of(was) && Armor::of(is)) || (sizeBefore != sizeNow && was.type == is.type);
}

/// Without `wantsSettings`, a block that has none takes over those of the one that stood in its place.
void Matching::matchInPlace(std::size_t place, bool wantsSettings) {
    const ExportGrid& grid = grids[place];
    if (!grid.source)
        return;
    const std::size_t source = *grid.source;
    OctreeReader reader(unclaimed_[place]);
    OctreeBuilder rest(unclaimed_[place]);
    for (std::size_t block = 0; block < spots_[source].size(); ++block) {
        const Block before = originalOf({source, block});
        if (!before || spots_[source][block])
            continue;
        const Cell anchor = grid.motion(catalog().cellsOf(outline[{source, block}].min, before)).min;
        const Block now = reader.get(anchor);
        if (now && now.isAnchor() &&
            catalog().settingsOf(now.type()) == (wantsSettings ? catalog().settingsOf(before.type()) : "") &&
            isSameKind(catalog().mapped(before, grid.motion.map), outline.ship.grids[source].size, now,
                       grid.size)) {
            spots_[source][block] = {place, anchor, now};
            rest.set(anchor, Block());
        }
    }
    unclaimed_[place] = rest.finish();
}

/// Settings go with their block, so they say where it went. Its own grid has the first claim.
void Matching::matchMoved() {
    for (const bool staying : {true, false}) {
        std::map<std::pair<std::size_t, std::string_view>, std::deque<BlockRef>> lost;
        for (std::size_t source = 0; source < spots_.size(); ++source)
            for (std::size_t block = 0; block < spots_[source].size(); ++block)
                if (const std::string_view settings =
                        catalog().settingsOf(originalOf({source, block}).type());
                    !spots_[source][block] && !settings.empty())
                    lost[{staying ? source : 0, settings}].push_back({source, block});
        for (std::size_t place = 0; place < grids.size() && !lost.empty(); ++place) {
            const std::size_t source = staying ? grids[place].source.value_or(SIZE_MAX) : 0;
            OctreeBuilder rest(unclaimed_[place]);
            unclaimed_[place].forEach(Box::world(), [&](const Cell& cell, Block block) {
                const auto found = lost.find({source, catalog().settingsOf(block.type())});
                if (!block.isAnchor() || found == lost.end() || found->second.empty())
                    return;
                spots_[found->second.front().grid][found->second.front().block] = {place, cell, block};
                found->second.pop_front();
                rest.set(cell, Block());
            });
            unclaimed_[place] = rest.finish();
        }
    }
}

bool Matching::isUnchanged(const ExportGrid& grid, const Cell& sourceCell) const {
    const Block before = original.ship.blocksOf(original.bodies[grid.source.value()].value()).get(sourceCell);
    return catalog().plain(catalog().mapped(before, grid.motion.map)).withPaint({}) ==
           catalog().plain(grid.blocks.get(grid.motion(sourceCell))).withPaint({});
}

Placement Matching::frameOf(const Spot& spot) const {
    return frameInMeters(ship, grids[spot.grid].body, {spot.anchor, spot.block});
}

Placement Matching::originalFrameOf(BlockRef ref) const {
    return frameInMeters(original.ship, original.bodies[ref.grid].value(),
                         {outline[ref].min, originalOf(ref)});
}

} // namespace hw::blueprint
