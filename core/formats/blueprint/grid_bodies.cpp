#include "core/formats/blueprint/grid_bodies.h"

#include "core/edit/bodies/body_names.h"
#include "core/edit/bodies/branches.h"

#include <glm/geometric.hpp>

#include <numeric>

namespace hw::blueprint {
namespace {

class BodyGrower {
public:
    BodyGrower(const Outline& outline, const std::vector<SourceLink>& links)
        : outline_(outline), grids_(outline.ship.grids), main_(outline.mainPlace()),
          fromWorld_(cellsInWorld(grids_[main_].pose, grids_[main_].size).inverse()),
          linksAt_(grids_.size()) {
        for (const SourceLink& link : links)
            for (const BlockRef end : {link.base, link.head})
                linksAt_[end.grid].push_back(&link);
        made_.ids.resize(grids_.size());
        made_.ids[main_] = mainBody;
        made_.bodies.push_back({.name = names_.take(Body().name)});
        grown_.push_back({main_, 0});
    }

    void growAll() {
        growFrom(0);
        std::vector<std::size_t> rest(grids_.size());
        std::iota(rest.begin(), rest.end(), 0);
        // The largest of grids that are joined to each other holds the rest.
        std::ranges::stable_sort(rest, std::greater(),
                                 [&](std::size_t grid) { return grids_[grid].blocks.size(); });
        for (const std::size_t grid : rest)
            if (add(grid, mainBody, nullptr))
                growFrom(grown_.size() - 1);
    }

    GridBodies result() && { return std::move(made_); }

private:
    struct Grown {
        std::size_t grid;
        int depth;
    };

    /// A connector holds a grid only where no joint does.
    void growFrom(std::size_t first) {
        for (std::size_t byJoints = first, byConnectors = first; byConnectors < grown_.size();) {
            const bool takesConnectors = byJoints == grown_.size();
            const std::size_t id = takesConnectors ? byConnectors++ : byJoints++;
            const auto [grid, depth] = grown_[id];
            for (const SourceLink* const link : linksAt_[grid])
                if (depth < limits::maxBodyDepth && (link->kind == Coupling::Connector) == takesConnectors)
                    add(link->base.grid == grid ? link->head.grid : link->base.grid, static_cast<BodyId>(id),
                        link);
        }
    }

    double scaleOf(std::size_t grid) const {
        return metersOf(grids_[grid].size) / metersOf(grids_[main_].size);
    }

    Placement frameOf(std::size_t grid) const {
        if (grid == main_)
            return {};
        const Placement cells = fromWorld_ * cellsInWorld(grids_[grid].pose, grids_[grid].size);
        return {cells.position, cells.basis / scaleOf(grid)};
    }

    /// From the middle of the block to the cells of its grid.
    Placement frameOf(BlockRef ref) const {
        const SourceBlock& block = outline_[ref];
        const GameBlock* const known = findGameBlock(outline_.ids[block.id]);
        const AxisMap& rotation = block.orientation.rotation();
        const glm::dvec3 extent = rotation.mapSize(known ? known->size : glm::ivec3(1));
        return {glm::dvec3(block.min) + extent / 2.0, Placement::of({rotation}).basis};
    }

    void addJoint(Body& body, std::size_t grid, const SourceLink& link) const {
        const bool hasHead = link.head.grid == grid;
        body.pivot = frameOf(hasHead ? link.head : link.base).position;
        if (link.kind == Coupling::Connector)
            return;
        const glm::dvec3 axis = travelAxisOf(link.kind, frameOf(link.base.grid) * frameOf(link.base));
        const Travel travel =
            savedTravelOf(link.kind, grids_[link.base.grid].size, XmlFields(outline_[link.base].xml));
        Joint joint{link.kind == Coupling::Piston ? Joint::Kind::Slider : Joint::Kind::Hinge,
                    nearestDirection(glm::transpose(frameOf(grid).basis) * (hasHead ? axis : -axis))};
        const double unit = joint.unit(metersOf(grids_[main_].size));
        joint.min = travel.min / unit;
        joint.max = travel.max / unit;
        joint.value = travel.value / unit;
        body.joint = joint;
    }

    bool add(std::size_t grid, BodyId parent, const SourceLink* link) {
        const Placement frame = frameOf(grid);
        if (made_.ids[grid] || grids_[grid].blocks.empty() || grown_.size() == limits::maxBodies ||
            !(glm::length(frame.position) < limits::maxBodyDistance / 4))
            return false;
        const std::string name = QString::fromStdString(grids_[grid].name).simplified().toStdString();
        Body body{.id = static_cast<BodyId>(grown_.size()),
                  .name = names_.take(name.empty() ? "Grid" : name),
                  .parent = parent,
                  .scale = scaleOf(grid),
                  .ownGrid = true};
        if (link)
            addJoint(body, grid, *link);
        const Placement posing = body.inParent(body.joint ? body.joint->value : 0);
        setRestPose(body, frameOf(grown_[parent].grid).inverse() * frame * posing.inverse());
        made_.ids[grid] = body.id;
        made_.bodies.push_back(std::move(body));
        grown_.push_back({grid, grown_[parent].depth + 1});
        return true;
    }

    const Outline& outline_;
    const std::vector<SourceGrid>& grids_;
    std::size_t main_;
    Placement fromWorld_;
    std::vector<std::vector<const SourceLink*>> linksAt_;
    BodyNames names_;
    GridBodies made_;
    /// By BodyId.
    std::vector<Grown> grown_;
};

} // namespace

Placement cellsInWorld(const Placement& pose, GridSize size) {
    return pose * Placement::scaling(glm::dvec3(metersOf(size))) * Placement{glm::dvec3(-0.5)};
}

GridBodies bodiesOf(const Outline& outline, const std::vector<SourceLink>& links, bool showsAllGrids) {
    BodyGrower grower(outline, links);
    if (showsAllGrids)
        grower.growAll();
    return std::move(grower).result();
}

} // namespace hw::blueprint
