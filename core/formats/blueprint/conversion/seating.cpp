#include "core/formats/blueprint/conversion/seating.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <utility>

namespace hw::blueprint {
namespace {

// Costs are in metres by which the child is moved.
constexpr double costOfReplacing = 0.02;
constexpr double costOfFootM = 0.25;
constexpr double costOfLeavingPivotM = 0.04;
constexpr double costOfClash = 0.8;

constexpr double longestFootM = 15;
/// From the pivot, in cells. With the others it bounds the search, whatever the size of the grids.
constexpr int farthestAlongAxis = 48;

int slackOn(GridSize size) {
    return size == GridSize::Large ? 2 : 4;
}

/// The cubes from the part's back, in a straight line, up to a block that holds them.
std::optional<Box> footOf(const JointPart& part, const Box& cells, GridDraft& draft) {
    const int axis = axisOf(part.back);
    Cell first = cells.min + cells.size() / 2;
    first[axis] = isPositive(part.back) ? cells.max[axis] + 1 : cells.min[axis] - 1;
    const Block cube = draft.cubeLike(part.block);
    const auto longest = static_cast<int>(longestFootM / metersOf(draft.size()));
    for (int step = 0; step < longest; ++step) {
        const Cell cell = first + vectorOf(part.back) * step;
        const Block met = draft.at(cell);
        if (step > 0 && draft.joins(cube, part.back, met))
            return Box::spanning(first, cell - vectorOf(part.back));
        if (met)
            return draft.isArmor(met) ? std::optional(Box::spanning(first, cell)) : std::nullopt;
        if (step == 0 && draft.wouldMount(cell, cube))
            return Box::of(cell);
    }
    return std::nullopt;
}

std::optional<Seat> seatAt(const Cell& anchor, const JointPart& part, GridDraft& draft) {
    const Box cells = draft.catalog().cellsOf(anchor, part.block);
    Seat seat{.anchor = anchor, .foot = {}};
    bool hasRoom = Box::world().contains(cells.grown(1));
    cells.forEachCell([&](const Cell& cell) {
        if (const Block block = hasRoom ? draft.at(cell) : Block()) {
            hasRoom = draft.isArmor(block);
            seat.cost += costOfReplacing * metersOf(draft.size());
        }
    });
    if (!hasRoom)
        return std::nullopt;
    if (draft.wouldMount(anchor, part.block))
        return seat;
    const std::optional<Box> foot = footOf(part, cells, draft);
    if (!foot)
        return std::nullopt;
    seat.foot = *foot;
    seat.cost += costOfFootM * metersOf(draft.size()) * static_cast<double>(foot->volume());
    return seat;
}

/// Whether the part's mounted half would stand within the other grid's blocks, as a share.
double clashOf(const Box& cells, Direction back, const Placement& toOther, GridDraft& other) {
    const glm::dvec3 middle =
        cells.center() + glm::dvec3(vectorOf(back) * cells.size()) * 0.5 - glm::dvec3(vectorOf(back)) * 0.45;
    double hits = 0;
    for (const Direction side : allDirections)
        hits += other.at(Cell(glm::floor(toOther(middle + glm::dvec3(vectorOf(side)) * 0.3)))) ? 1 : 0;
    return hits / 6;
}

class SeatSearch {
public:
    SeatSearch(const JointSite& site, GridDraft& parent, GridDraft& child)
        : site_(site), toChild_(site.toParent.inverse()), parent_(parent), child_(child),
          cellM_(metersOf(parent.size())) {}

    void tryLayout(const JointLayout& layout) {
        childSeats_.clear();
        const glm::dvec3 half = glm::dvec3(parent_.catalog().extentOf(layout.inParent.block)) / 2.0;
        for (const auto& [distanceCost, anchor] : anchorsNearAxis(layout, half)) {
            if (distanceCost >= least())
                break;
            std::optional<Seat> seat = seatAt(anchor, layout.inParent, parent_);
            if (!seat)
                continue;
            const Box cells = parent_.catalog().cellsOf(anchor, layout.inParent.block);
            seat->cost += distanceCost + crowdingOf(cells, layout);
            pairWith(*seat, cells.center(), layout);
        }
    }

    const std::optional<Seating>& best() const { return best_; }

private:
    double least() const { return best_ ? best_->cost - 1e-9 : std::numeric_limits<double>::infinity(); }

    /// What it costs that blocks of either grid would be in the way of the parent's part.
    double crowdingOf(const Box& cells, const JointLayout& layout) {
        const Direction back = layout.inParent.back;
        const int axis = axisOf(layout.along);
        const bool isHinge = axisOf(back) != axis;
        // A hinge's head takes the very cell of its base, and so clears it.
        if (isHinge && parent_.size() == child_.size())
            return 0;
        const glm::dvec3 ahead =
            cells.center() - glm::dvec3(vectorOf(back)) * (cells.size()[axis] / 2.0 + 0.5);
        const bool isBuried = !isHinge && parent_.at(Cell(glm::floor(ahead)));
        return costOfClash * (clashOf(cells, back, toChild_, child_) + (isBuried ? 1 : 0));
    }

    /// The nearest first.
    std::vector<std::pair<double, Cell>> anchorsNearAxis(const JointLayout& layout,
                                                         const glm::dvec3& half) const {
        const int axis = axisOf(layout.along);
        const double beyond = (longestFootM + std::abs(layout.mostM)) / cellM_;
        const Cell middle(glm::floor(site_.pivot - half + 0.5));
        Box box = Box::of(middle).grown(slackOn(parent_.size()));
        box.min[axis] =
            std::max(static_cast<int>(site_.reach.low[axis] - beyond), middle[axis] - farthestAlongAxis);
        box.max[axis] =
            std::min(static_cast<int>(site_.reach.high[axis] + beyond), middle[axis] + farthestAlongAxis);
        std::vector<std::pair<double, Cell>> anchors;
        box.forEachCell([&](const Cell& anchor) {
            glm::dvec3 aside = (glm::dvec3(anchor) + half - site_.pivot) * cellM_;
            const double ahead = std::abs(std::exchange(aside[axis], 0));
            // Of equal places the one nearer the middle of the ship wins, so that twins get mirrored joints.
            const double outward = 1e-5 * glm::length(glm::dvec3(anchor) + half);
            anchors.emplace_back(
                site_.axisWeight * glm::length(aside) + costOfLeavingPivotM * ahead + outward, anchor);
        });
        std::ranges::stable_sort(anchors, {}, &std::pair<double, Cell>::first);
        return anchors;
    }

    /// Tries the child's seats around where this one of the parent's would hold them.
    void pairWith(const Seat& above, const glm::dvec3& middle, const JointLayout& layout) {
        const glm::dvec3 along = glm::dvec3(vectorOf(layout.along)) / cellM_;
        const glm::dvec3 nearEnd = middle + along * layout.leastM;
        const glm::dvec3 farEnd = middle + along * layout.mostM;
        const glm::dvec3 half = glm::dvec3(child_.catalog().extentOf(layout.inChild.block)) / 2.0;
        const double slack =
            std::min<double>(slackOn(child_.size()), (least() - above.cost) / metersOf(child_.size()));
        const glm::dvec3 a = toChild_(nearEnd) - half;
        const glm::dvec3 b = toChild_(farEnd) - half;
        Box{Cell(glm::ceil(glm::min(a, b) - slack)), Cell(glm::floor(glm::max(a, b) + slack))}.forEachCell(
            [&](const Cell& anchor) {
                const glm::dvec3 now = site_.toParent(glm::dvec3(anchor) + half);
                const glm::dvec3 shift =
                    glm::clamp(now, glm::min(nearEnd, farEnd), glm::max(nearEnd, farEnd)) - now;
                const double cost = above.cost + glm::length(shift) * cellM_ + 1e-6 * glm::length(now);
                if (cost >= least())
                    return;
                const auto [below, isNew] = childSeats_.try_emplace(anchor);
                if (isNew)
                    below->second = seatAt(anchor, layout.inChild, child_);
                if (below->second && cost + below->second->cost < least())
                    best_ = {layout, above, *below->second, shift, cost + below->second->cost};
            });
    }

    const JointSite& site_;
    Placement toChild_;
    GridDraft& parent_;
    GridDraft& child_;
    double cellM_;
    std::unordered_map<Cell, std::optional<Seat>, CellHash> childSeats_;
    std::optional<Seating> best_;
};

} // namespace

std::optional<Seating> bestSeating(const std::vector<JointLayout>& layouts, const JointSite& site,
                                   GridDraft& parent, GridDraft& child) {
    SeatSearch search(site, parent, child);
    for (const JointLayout& layout : layouts)
        search.tryLayout(layout);
    return search.best();
}

void putPart(const JointPart& part, const Seat& seat, GridDraft& draft) {
    Block painted = part.block;
    draft.catalog()
        .cellsOf(seat.anchor, part.block)
        .united(seat.foot)
        .grown(1)
        .forEachCell([&](const Cell& cell) {
            if (const Block block = draft.at(cell); block && draft.isArmor(block))
                painted = painted.withPaint(block.paint());
        });
    seat.foot.forEachCell([&](const Cell& cell) {
        draft.put(cell, draft.cubeLike(draft.at(cell) ? draft.at(cell) : painted));
    });
    draft.put(seat.anchor, painted);
}

} // namespace hw::blueprint
