#include "core/formats/blueprint/conversion/substitution.h"

#include "core/catalog/game_armor.h"
#include "core/formats/blueprint/conversion/stand_ins.h"
#include "core/model/shapes/nearest_pose.h"

namespace hw::blueprint {
namespace {

/// Where a stand-in of that extent may begin, to lie within our block's box or around it. The middle is
/// first.
std::vector<Cell> anchorsFor(const StandIn& standIn, const glm::ivec3& extent, const Box& box) {
    const glm::ivec3 spare = box.size() - extent;
    const Direction ahead = standIn.orientation.forward();
    std::vector<Cell> anchors{box.min};
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<int> steps{spare[axis] / 2, 0, spare[axis]};
        if (standIn.isAimed && axis == axisOf(ahead))
            steps = {isPositive(ahead) ? 0 : spare[axis]};
        steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
        std::vector<Cell> moved;
        for (const Cell& anchor : anchors)
            for (const int step : steps)
                moved.push_back(anchor + vectorOf(directionAlong(axis, true)) * step);
        anchors = std::move(moved);
    }
    return anchors;
}

class Substitution {
public:
    Substitution(const PendingGrid& grid, const Catalog& ours, Catalog& catalog, ConversionLog& log)
        : grid_(grid), ours_(ours), catalog_(catalog), log_(log) {}

    /// First goes all that needs no look at its neighbours, so that the rest can mount on it.
    Octree run(Progress progress) {
        std::unordered_map<Block, Block, BlockHash> becomes;
        for (const auto& [block, cells] : tallyBlocks(grid_.blocks))
            becomes[block] = inPlace(block, cells);
        const auto settled = [&](Block block) { return becomes.at(block) ? becomes.at(block) : block; };
        GridDraft draft(catalog_, grid_.size,
                        withBlocksChanged(grid_.blocks, settled, progress.stage(0, 0.5)));
        const std::function isOpen = [&](Block block) {
            return !becomes.at(block) && (block.isAnchor() || isFitting(ours_[block.type()]));
        };
        const std::vector<PlacedBrick> bricks = grid_.blocks.bricks();
        for (std::size_t i = 0; i < bricks.size(); ++i) {
            progress.stage(0.5, 1).report(i, bricks.size());
            bricks[i].brick->maskWhere(isOpen).forEach([&](int index) {
                replace(originOf(bricks[i].coord) + cellInBrick(index), bricks[i].brick->at(index), draft);
            });
        }
        return draft.blocks();
    }

private:
    Block asArmor(Block block, bool heavy, Pose pose) const {
        return catalog_.normalized(Block(catalog_.find(Armor{heavy}.typeId()), 0)
                                       .withPaint(block.paint())
                                       .withPose(nearestPose(pose, ShapeSet::SpaceEngineers)));
    }

    Block withSettingsOf(Block original, Block block) {
        return block.withType(catalog_.configured(block.type(), ours_.settingsOf(original.type())));
    }

    void count(Block block, const GameBlock* standIn, std::uint64_t cells) {
        if (block.isAnchor())
            log_.substituted[{ours_.plainOf(block.type()), standIn ? standIn->id.typeId().substr(3) : ""}] +=
                cells;
    }

    /// The block as armour, if that is what it is.
    Block ownArmor(Block block) {
        const BlockType& type = ours_[block.type()];
        const bool isPlate = type.id == "hull" || type.id == "armor";
        if (isPlate && block.isAnchor() && isIn(ShapeSet::SpaceEngineers, block.shape()))
            return catalog_.normalized(block);
        if (isPlate)
            return withSettingsOf(block, asArmor(block, type.id == "armor", block.pose()));
        const std::optional<GameId> id = GameId::ofTypeId(type.id);
        const std::optional<Armor> armor = id && !type.hasSeveralCells() ? Armor::of(*id) : std::nullopt;
        if (!armor)
            return {};
        const Pose pose{type.allShapes ? block.shape() : armor->shape, block.orientation()};
        return withSettingsOf(block, asArmor(block, armor->heavy, pose));
    }

    /// The block where it is the game's already, or else its twin for this grid.
    Block ownGameBlock(Block block, std::uint64_t cells) {
        const GameBlock* const game = ours_.gameBlock(block.type());
        if (!game)
            return grid_.sizeInGame.value_or(grid_.size) == grid_.size ? block : Block();
        // What the game itself saved on this grid stays, whatever the table says.
        const bool wasSavedHere = grid_.sizeInGame == grid_.size && !ours_.settingsOf(block.type()).empty();
        const std::optional<StandIn> twin =
            game->grid == grid_.size || wasSavedHere ? StandIn{game, {}} : twinOfType(*game);
        if (!twin)
            return {};
        if (!twin->game->dlc.empty())
            log_.paidBlocks.insert(game);
        if (twin->game == game)
            return block;
        const Block made =
            catalog_.normalized(block.withType(addGameType(catalog_, twin->game->id))
                                    .withOrientation(Orientation::of(block.orientation().rotation() *
                                                                     twin->orientation.rotation())));
        // A catalogue may have given either another size than the game's.
        if (catalog_.extentOf(made) != ours_.extentOf(block))
            return {};
        count(block, twin->game, cells);
        return withSettingsOf(block, made);
    }

    const std::optional<StandIn>& twinOfType(const GameBlock& game) {
        const auto [entry, isNew] = twins_.try_emplace(&game);
        if (isNew)
            entry->second = twinOnGrid(game, grid_.size);
        return entry->second;
    }

    /// Empty where that depends on its neighbours.
    Block inPlace(Block block, std::uint64_t cells) {
        const BlockType& type = ours_[block.type()];
        Block made = ownArmor(block);
        if (!made && type.isFromGame())
            if (const Block kept = ownGameBlock(block, cells))
                return kept;
        if (!made) {
            const bool hasStandIn = isFitting(type) || !standInsFor(type, {}, grid_.size).empty();
            if (type.kind == BlockKind::Glass || (hasStandIn && block.shape() == Shape::Cube))
                return {};
            // Halfway between the built-in hull and armour.
            constexpr double heavyFromKg = 1900;
            const bool heavy =
                type.kind == BlockKind::Structure && type.allShapes && type.massKg >= heavyFromKg;
            made = asArmor(block, heavy, block.pose());
            count(block, nullptr, cells);
        }
        log_.reshaped += isIn(ShapeSet::SpaceEngineers, block.shape()) ? 0 : cells;
        return made;
    }

    struct Choice {
        const GameBlock* game = nullptr;
        Cell anchor{0};
        Block block;
    };

    /// The first that has room and mounts, or else the first that has room. Our block's cells are empty.
    Choice choose(const std::vector<StandIn>& standIns, const Box& box, GridDraft& draft) {
        Choice unmounted;
        for (const StandIn& standIn : standIns) {
            const auto [type, isNew] = types_.try_emplace(standIn.game);
            if (isNew)
                type->second = addGameType(catalog_, standIn.game->id);
            const Block block = catalog_.normalized({type->second, 0, Shape::Cube, standIn.orientation});
            for (const Cell& anchor : anchorsFor(standIn, catalog_.extentOf(block), box)) {
                const Box cells = catalog_.cellsOf(anchor, block);
                bool hasRoom = Box::world().contains(cells);
                cells.forEachCell([&](const Cell& cell) { hasRoom = hasRoom && !draft.at(cell); });
                if (hasRoom && draft.wouldMount(anchor, block))
                    return {standIn.game, anchor, block};
                if (hasRoom && !unmounted.game)
                    unmounted = {standIn.game, anchor, block};
            }
        }
        return unmounted;
    }

    void replace(const Cell& cell, Block block, GridDraft& draft) {
        const BlockType& type = ours_[block.type()];
        const Box box = isFitting(type) ? Box::of(cell) : ours_.cellsOf(cell, block);
        const std::vector<StandIn> standIns = isFitting(type)
                                                  ? standInsAt(cell, draft, grid_.blocks.bounds().center())
                                                  : standInsFor(type, block.orientation(), grid_.size);
        box.forEachCell([&](const Cell& each) { draft.erase(each); });
        const Choice choice = choose(standIns, box, draft);
        count(block, choice.game, 1);
        // Armour takes the cells that are left over, except where it could be in a line of fire.
        if (!choice.game || (type.kind != BlockKind::Thruster && type.kind != BlockKind::Gun))
            box.forEachCell([&](const Cell& each) { draft.put(each, draft.cubeLike(block)); });
        if (!choice.game)
            return;
        const GameBlock* const before = ours_.gameBlock(block.type());
        const Block made = choice.block.withPaint(block.paint());
        const bool keepsType = before && before->id.type == choice.game->id.type && block.isAnchor();
        draft.put(choice.anchor, keepsType ? withSettingsOf(block, made) : made);
        log_.turned += !isFitting(type) && made.orientation() != block.orientation() ? 1 : 0;
    }

    const PendingGrid& grid_;
    const Catalog& ours_;
    Catalog& catalog_;
    ConversionLog& log_;
    std::map<const GameBlock*, std::optional<StandIn>> twins_;
    std::map<const GameBlock*, TypeId> types_;
};

} // namespace

Octree withGameBlocks(const PendingGrid& grid, const Catalog& ours, Catalog& catalog, ConversionLog& log,
                      Progress progress) {
    return Substitution(grid, ours, catalog, log).run(progress);
}

} // namespace hw::blueprint
