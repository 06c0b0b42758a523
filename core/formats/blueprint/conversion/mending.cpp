#include "core/formats/blueprint/conversion/mending.h"

#include "core/formats/blueprint/conversion/bridges.h"
#include "core/formats/blueprint/conversion/stand_ins.h"
#include "core/model/game/game_joints.h"
#include "core/model/shapes/nearest_pose.h"

namespace hw::blueprint {
namespace {

/// Two neighbouring cells of different pieces.
struct Seam {
    Cell cell;
    Direction side;

    Cell next() const { return cell + vectorOf(side); }
    Seam reversed() const { return {next(), opposite(side)}; }
};

class Mender {
public:
    Mender(GridDraft& draft, PieceSets& sets, const Octree& ours, ConversionLog& log)
        : draft_(draft), sets_(sets), ours_(ours), log_(log) {}

    /// The slighter changes are tried at all seams before the next.
    void run(const Octree& blocks, Progress progress) {
        std::vector<Seam> seams;
        blocks.forEach(Box::world(), [&](const Cell& cell, Block) {
            if (sets_.isInLargest(cell))
                return;
            for (const Direction side : allDirections)
                if (const Seam seam{cell, side}; isOpen(seam))
                    seams.push_back(seam);
        });
        for (const auto change :
             {&Mender::turn, &Mender::fillOut, &Mender::fillOutBoth, &Mender::plateOver}) {
            for (const Seam& seam : seams) {
                progress.throwIfCancelled();
                if (isOpen(seam) && !(this->*change)(seam))
                    (this->*change)(seam.reversed());
            }
        }
    }

    /// The type of ours that the game's block in the cell stands in for. What a user chose from the game's
    /// own blocks is left as it is, and so are blocks of several cells.
    const BlockType* standsInFor(const Cell& cell) {
        const Block before = ours_.get(cell);
        const Block now = draft_.at(cell);
        const Catalog& catalog = draft_.catalog();
        const bool isStandIn = before && !catalog[before.type()].isFromGame() && !draft_.isArmor(before) &&
                               !draft_.isArmor(now) && !catalog[now.type()].hasSeveralCells() &&
                               !couplingOfBase(catalog[now.type()].id) &&
                               !couplingOfHead(catalog[now.type()].id);
        return isStandIn ? &catalog[before.type()] : nullptr;
    }

private:
    bool isOpen(const Seam& seam) {
        const std::optional<std::uint32_t> next =
            draft_.at(seam.next()) ? sets_.setAt(seam.next()) : std::nullopt;
        return next && sets_.setAt(seam.cell).value_or(*next) != *next;
    }

    /// Whether `block` in the seam's cell would be joined to `next`, and to all that the cell is joined to
    /// now.
    bool closes(const Seam& seam, Block block, Block next) {
        const Block now = draft_.at(seam.cell);
        return draft_.joins(block, seam.side, next) &&
               std::ranges::all_of(allDirections, [&](Direction side) {
                   const Block beside = draft_.at(seam.cell + vectorOf(side));
                   return !draft_.joins(now, side, beside) || draft_.joins(block, side, beside);
               });
    }

    void change(const Cell& cell, Block block, std::uint64_t& counter) {
        draft_.put(cell, block);
        sets_.joinAround(cell, sets_.setAt(cell).value(), draft_);
        ++counter;
    }

    bool turn(const Seam& seam) {
        const BlockType* const type = standsInFor(seam.cell);
        const Block now = draft_.at(seam.cell);
        // A slanted pane would leave its plane.
        if (!type || ours_.get(seam.cell).shape() != Shape::Cube)
            return false;
        const BlockKind kind = draft_.catalog()[now.type()].kind;
        const bool turnsFreely = isFitting(*type) || kind == BlockKind::Device;
        for (int index = 0; index < Orientation::count; ++index) {
            const Block turned = now.withOrientation(Orientation::fromIndex(index));
            if ((turnsFreely || turned.orientation().forward() == now.orientation().forward()) &&
                closes(seam, turned, draft_.at(seam.next()))) {
                change(seam.cell, turned, log_.turned);
                return true;
            }
        }
        return false;
    }

    /// The game's poses that hold all of this one, the least first. The last is the cube.
    const std::vector<Pose>& fullerThan(Pose pose) {
        const auto [entry, isNew] = fuller_.try_emplace(pose.index());
        if (isNew) {
            for (const Shape shape : shapesOf(ShapeSet::SpaceEngineers))
                for (const Pose other : posesOf(shape))
                    if ((occupancyOf(pose) & ~occupancyOf(other)).none())
                        entry->second.push_back(other);
            std::ranges::stable_sort(entry->second, {}, [](Pose each) { return solidOf(each).volumeUnits; });
        }
        return entry->second;
    }

    /// The least armour that closes the seam against `next`, if the cell holds armour.
    Block fullerAt(const Seam& seam, Block next) {
        const Block now = draft_.at(seam.cell);
        if (draft_.isArmor(now))
            for (const Pose pose : fullerThan(now.pose()))
                if (closes(seam, now.withPose(pose), next))
                    return now.withPose(pose);
        return {};
    }

    bool fillOut(const Seam& seam) {
        const Block fuller = fullerAt(seam, draft_.at(seam.next()));
        if (fuller)
            change(seam.cell, fuller, log_.filledOut);
        return !fuller.empty();
    }

    bool fillOutBoth(const Seam& seam) {
        const Block next = draft_.at(seam.next());
        const Block fuller = draft_.isArmor(next) ? fullerAt(seam, draft_.cubeLike(next)) : Block();
        if (!fuller || fuller == draft_.at(seam.cell))
            return false;
        change(seam.cell, fuller, log_.filledOut);
        return fillOut(seam.reversed());
    }

    /// A window or a lamp is worth less than the piece that hangs from it.
    bool plateOver(const Seam& seam) {
        const BlockType* const type = standsInFor(seam.cell);
        const Block cube = draft_.cubeLike(draft_.at(seam.cell));
        if (!type || !isFitting(*type) || !closes(seam, cube, draft_.at(seam.next())))
            return false;
        change(seam.cell, cube, log_.filledOut);
        return true;
    }

    GridDraft& draft_;
    PieceSets& sets_;
    const Octree& ours_;
    ConversionLog& log_;
    std::map<int, std::vector<Pose>> fuller_;
};

} // namespace

Octree mendedBlocks(const PendingGrid& grid, const CatalogPtr& catalog, const Octree& ours,
                    const Octree& loose, ConversionLog& log, Progress progress) {
    PieceSets sets(Grid(catalog, grid.blocks), grid.size, loose, progress.stage(0, 0.5));
    if (sets.count() < 2)
        return grid.blocks;
    GridDraft draft(*catalog, grid.size, grid.blocks);
    Mender mender(draft, sets, ours, log);
    mender.run(grid.blocks, progress);
    std::uint64_t added = bridgePieces(draft, sets, {}, progress);
    added += bridgePieces(
        draft, sets, [&](const Cell& cell) { return mender.standsInFor(cell) != nullptr; }, progress);
    if (added > 0) {
        log.bridgeBlocks += added;
        log.remark(BodyRemark::Bridged, grid.body);
    }
    return draft.blocks();
}

} // namespace hw::blueprint
