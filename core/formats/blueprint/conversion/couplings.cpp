#include "core/formats/blueprint/conversion/couplings.h"

#include "core/formats/blueprint/conversion/joint_layouts.h"
#include "core/formats/blueprint/conversion/nearest_block.h"
#include "core/formats/blueprint/links.h"
#include "core/model/game/game_joints.h"

namespace hw::blueprint {
namespace {

/// The slider with as much of its travel as fits, in ship's cells, and as near its pose as may be.
Joint cutTo(double travel, Joint slider) {
    if (slider.max - slider.min <= travel * (1 + 1e-9))
        return slider;
    slider.min =
        std::min(std::clamp(slider.value - travel / 2, slider.min, slider.max - travel), slider.value);
    slider.max = std::max(slider.min + travel, slider.value);
    return slider;
}

class Coupler {
public:
    Coupler(std::vector<PendingGrid>& grids, const std::shared_ptr<Catalog>& catalog, ConversionLog& log)
        : grids_(grids), catalog_(*catalog), log_(log), shipCellM_(metersOf(grids.front().size)) {
        for (const PendingGrid& grid : grids) {
            drafts_.emplace_back(catalog_, grid.size, grid.blocks);
            placedByUser_.push_back(couplingBlocksIn(Grid(catalog, grid.blocks)));
        }
    }

    void run(Progress progress) {
        for (std::size_t index = 1; index < grids_.size(); ++index) {
            progress.report(index, grids_.size());
            couple(index);
        }
        for (std::size_t index = 0; index < grids_.size(); ++index)
            grids_[index].blocks = drafts_[index].blocks();
    }

private:
    void couple(std::size_t index) {
        PendingGrid& grid = grids_[index];
        // Blueprints hold loose grids too, and heads that have sagged far from their bases.
        if (grid.sizeInGame == grid.size && (!grid.body.joint || hasBothEnds(index)))
            return;
        if (isCoupled(index))
            return;
        if (grid.sizeInGame && hasBothEnds(index))
            return log_.remark(BodyRemark::NoLongerFits, grid.body);
        if (grid.sizeInGame && !grid.body.joint)
            return;
        if (grid.body.joint) {
            const std::optional<BodyRemark> refusal = addJoint(index);
            if (!refusal)
                return;
            log_.remark(*refusal, grid.body);
            const Placement posed = grid.body.inParent(grid.body.joint->value);
            grid.body.position = tidied(posed.position);
            grid.body.turn = turnOf(posed.basis);
            grid.body.joint.reset();
        }
        if (!grids_[grid.parent].blocks.empty())
            log_.remark(addLockedRotor(index) ? BodyRemark::Locked : BodyRemark::Unheld, grid.body);
        else if (++roots_ > 1)
            log_.remark(BodyRemark::Unheld, grid.body);
    }

    bool isCoupled(std::size_t index) const {
        const PendingGrid& grid = grids_[index];
        const PendingGrid& above = grids_[grid.parent];
        const Placement posed = grid.placementIn(above, grid.body.joint ? grid.body.joint->value : 0);
        return !placedByUser_[index].empty() &&
               findCoupling(catalog_, placedByUser_[grid.parent], placedByUser_[index], posed,
                            metersOf(above.size));
    }

    /// Whether the grid and its parent have a base and a head of one kind, wherever those stand.
    bool hasBothEnds(std::size_t index) const {
        const auto idOf = [&](const CouplingBlock& each) -> const std::string& {
            return catalog_[each.block.type()].id;
        };
        const auto fit = [&](const CouplingBlock& base, const CouplingBlock& head) {
            const std::optional<Coupling> kind = couplingOfBase(idOf(base));
            return kind && kind == couplingOfHead(idOf(head));
        };
        return std::ranges::any_of(placedByUser_[index], [&](const CouplingBlock& below) {
            return std::ranges::any_of(placedByUser_[grids_[index].parent], [&](const CouplingBlock& above) {
                return fit(above, below) || fit(below, above);
            });
        });
    }

    JoinedGrids joinedGridsOf(const PendingGrid& grid) const {
        return {grids_[grid.parent].size, grid.size, rotationOf(grid.body.turn)};
    }

    /// Returns why not, where it cannot.
    std::optional<BodyRemark> addJoint(std::size_t index) {
        const PendingGrid& grid = grids_[index];
        const PendingGrid& above = grids_[grid.parent];
        const JoinedGrids joined = joinedGridsOf(grid);
        const Joint wanted = grid.body.joint.value();
        if (above.blocks.empty())
            return BodyRemark::JointWithoutBlocks;
        if (!joined.inParent(wanted.axis))
            return BodyRemark::JointAskew;
        Joint joint = wanted;
        std::vector<JointLayout> layouts;
        if (joint.kind == Joint::Kind::Slider) {
            joint = cutTo(fullTravelOf(Coupling::Piston, grid.size).max / shipCellM_, joint);
            Joint inMeters = joint;
            inMeters.min *= shipCellM_;
            inMeters.max *= shipCellM_;
            layouts = pistonLayouts(joined, inMeters, catalog_);
            if (layouts.empty())
                return grid.size == above.size ? BodyRemark::SliderRolled : BodyRemark::SliderOfTwoSizes;
        } else {
            layouts = hingeLayouts(joined, joint, catalog_);
            std::ranges::copy(rotorLayouts(joined, joint.axis, catalog_), std::back_inserter(layouts));
        }
        const Placement toParent = grid.placementIn(above, 0);
        if (!seat(index, layouts,
                  {toParent, toParent(grid.body.pivot), toParent(Bounds::of(grid.blocks.bounds()))}))
            return BodyRemark::JointWithoutSeat;
        grids_[index].body.joint = joint;
        if (joint != wanted)
            log_.remark(BodyRemark::TravelCut, grid.body);
        return std::nullopt;
    }

    /// It may stand on any axis that the two lattices share.
    bool addLockedRotor(std::size_t index) {
        const PendingGrid& grid = grids_[index];
        const PendingGrid& above = grids_[grid.parent];
        std::vector<JointLayout> layouts;
        for (const Direction axis : {Direction::Up, Direction::Aft, Direction::Starboard})
            std::ranges::copy(rotorLayouts(joinedGridsOf(grid), axis, catalog_), std::back_inserter(layouts));
        const Placement toParent = grid.placementIn(above, 0);
        const glm::dvec3 point = toParent(pointFacing(grid.blocks, above.blocks, toParent, grid.attachment));
        const std::optional<Direction> axis = seat(index, layouts, {toParent, point, {point, point}, 0.04});
        if (axis)
            grids_[index].body.joint = Joint{Joint::Kind::Hinge, *axis, 0, 0, 0};
        return axis.has_value();
    }

    /// Puts the base and the head, and moves the child onto them. Returns the axis, as one of the child's.
    std::optional<Direction> seat(std::size_t index, const std::vector<JointLayout>& layouts,
                                  const JointSite& site) {
        PendingGrid& grid = grids_[index];
        const std::optional<Seating> seating =
            bestSeating(layouts, site, drafts_[grid.parent], drafts_[index]);
        if (!seating)
            return std::nullopt;
        const JointLayout& layout = seating->layout;
        putPart(layout.inParent, seating->inParent, drafts_[grid.parent]);
        putPart(layout.inChild, seating->inChild, drafts_[index]);
        grid.body.position = tidied(grid.body.position + seating->shift * grids_[grid.parent].body.scale);
        grid.body.pivot = catalog_.cellsOf(seating->inChild.anchor, layout.inChild.block).center();
        return layout.inChild.block.orientation().up();
    }

    std::vector<PendingGrid>& grids_;
    Catalog& catalog_;
    ConversionLog& log_;
    double shipCellM_;
    /// Grids that hang from an empty main body. The first needs no hold.
    int roots_ = 0;
    // By grid.
    std::vector<GridDraft> drafts_;
    std::vector<std::vector<CouplingBlock>> placedByUser_;
};

} // namespace

void coupleGrids(std::vector<PendingGrid>& grids, const std::shared_ptr<Catalog>& catalog, ConversionLog& log,
                 Progress progress) {
    Coupler(grids, catalog, log).run(progress);
}

} // namespace hw::blueprint
