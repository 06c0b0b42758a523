#include "core/analysis/bodies/contact.h"
#include "core/analysis/checks/checks.h"
#include "core/analysis/game/block_facts.h"
#include "core/base/parallel.h"
#include "core/model/bodies/posed.h"
#include "core/model/game/game_joints.h"

#include <glm/trigonometric.hpp>

namespace hw {
namespace {

/// On either side of the present pose.
constexpr double mostPoses = 512;

/// Moves one joint through its travel, with all others as they are posed.
class Sweep {
public:
    /// `first` is the jointed body's place among the grids, and `bounds` are those of each.
    Sweep(const BodyTree& bodies, const std::vector<RigidGrid>& grids, const std::vector<Bounds>& bounds,
          std::size_t first)
        : grids_(grids), bounds_(bounds), bodies_(bodies), body_(bodies_[grids_[first].host]),
          joint_(body_.joint.value_or(Joint())), first_(first), end_(first) {
        Bounds branch;
        for (; end_ < grids_.size() && bodies_.isInBranch(grids_[end_].host, body_.id); ++end_) {
            branch = branch.united(bounds[end_]);
            finest_ = std::min(finest_, grids_[end_].placement.scale());
        }
        if (branch.empty())
            return;
        const glm::dvec3 pivot = bodies_.pivotOf(body_.id);
        radius_ = glm::length(glm::max(branch.high - pivot, pivot - branch.low));
        const Bounds swept = isHinge() ? Bounds{pivot - radius_, pivot + radius_}
                                       : moveTo(joint_.min)(branch).united(moveTo(joint_.max)(branch));
        for (std::size_t other = 0; other < grids_.size(); ++other)
            if ((other < first_ || other >= end_) && bounds[other].intersects(swept))
                obstacles_.push_back(other);
    }

    /// The collision that is nearest to the present pose.
    std::optional<Problem> run(Progress progress) const {
        // No block moves by more than half its side from one pose to the next.
        const double wanted = isHinge() ? glm::degrees(finest_ / 2 / radius_) : finest_ / 2;
        const double most = isHinge() ? 360 : joint_.max - joint_.min;
        const double reach = std::min(std::max(joint_.max - joint_.value, joint_.value - joint_.min), most);
        const double step = std::max(wanted, reach / mostPoses);
        for (int count = 0; !obstacles_.empty() && (count - 1) * step < reach; ++count) {
            progress.throwIfCancelled();
            for (const double limit : {joint_.min, joint_.max}) {
                const double room = std::abs(limit - joint_.value);
                if ((count - 1) * step >= room)
                    continue;
                if (auto problem = collisionAt(
                        joint_.value + std::copysign(std::min(count * step, room), limit - joint_.value)))
                    return problem;
            }
        }
        return std::nullopt;
    }

private:
    bool isHinge() const { return joint_.kind == Joint::Kind::Hinge; }

    /// From where the branch is to where it would be, in the ship.
    Placement moveTo(double value) const {
        return bodies_.node(body_.parent).frame * body_.inParent(value) *
               bodies_.node(body_.id).frame.inverse();
    }

    std::optional<Problem> collisionAt(double value) const {
        const Placement move = moveTo(value);
        for (std::size_t mover = first_; mover < end_; ++mover) {
            const PlacedBlocks moved{&grids_[mover].grid.blocks, move * grids_[mover].placement};
            const Bounds bounds = moved.placement(Bounds::of(moved.blocks->bounds()));
            for (const std::size_t other : obstacles_) {
                if (!bounds.intersects(bounds_[other]))
                    continue;
                if (const auto point =
                        findOverlap(moved, {&grids_[other].grid.blocks, grids_[other].placement}))
                    return Problem{.cell = cellsAround({*point, *point + 1e-3}).min,
                                   .amount = std::clamp(tidied(value), joint_.min, joint_.max),
                                   .grid = first_,
                                   .otherGrid = other,
                                   .movedGrid = mover};
            }
        }
        return std::nullopt;
    }

    const std::vector<RigidGrid>& grids_;
    const std::vector<Bounds>& bounds_;
    const BodyTree& bodies_;
    const Body& body_;
    Joint joint_;
    /// The grids that move.
    std::size_t first_;
    std::size_t end_;
    std::vector<std::size_t> obstacles_;
    double finest_ = limits::maxBodyScale;
    double radius_ = 1;
};

std::vector<Problem> collisionsAmong(const BodyTree& bodies, const std::vector<RigidGrid>& grids,
                                     Progress progress) {
    const std::vector<Bounds> bounds = boundsOfEach(grids);
    std::vector<std::optional<Problem>> found(grids.size());
    const auto sweep = [&](std::size_t i) {
        if (bodies[grids[i].host].joint)
            found[i] = Sweep(bodies, grids, bounds, i).run(progress);
    };
    parallelFor(found.size(), sweep, {}, 1);
    std::vector<Problem> problems;
    for (std::optional<Problem>& problem : found)
        if (problem)
            problems.push_back(std::move(*problem));
    return problems;
}

/// Most of the game's devices fill only a part of their box, and heads and wheels lie within their bases'.
bool hasKnownSolid(const Catalog& catalog, Block block) {
    const BlockType& type = catalog[block.type()];
    const GameBlock* const game = catalog.gameBlock(block.type());
    return !type.isFromGame() ||
           (game && mountsAllOver(*game) && !couplingOfBase(type.id) && !couplingOfHead(type.id));
}

} // namespace

std::vector<Problem> findJointCollisions(const Survey& survey, Progress progress) {
    return collisionsAmong(survey.ship.bodies(), survey.grids, progress);
}

std::vector<Problem> findGameJointCollisions(const Survey& survey, Progress progress) {
    if (survey.grids.size() == 1)
        return {};
    std::vector<RigidGrid> solids = survey.grids;
    for (RigidGrid& each : solids) {
        progress.throwIfCancelled();
        each.grid.blocks = withBlocksChanged(each.grid.blocks, [&](Block block) {
            return hasKnownSolid(*survey.ship.catalog, block) ? block : Block();
        });
    }
    return collisionsAmong(survey.ship.bodies(), solids, progress);
}

} // namespace hw
