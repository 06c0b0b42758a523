#include "render/rays/ray_scene.h"

#include "core/look/look.h"
#include "core/mesh/display/device_buckets.h"
#include "core/model/bodies/overlaps.h"
#include "core/model/bodies/posed.h"
#include "render/scene/grid_chunks.h"

#include <glm/geometric.hpp>

#include <set>

namespace hw {

/// One ray on its way through one body or one part of a model.
class RayScene::Walk {
public:
    /// `outer` is the ray in the space that `blocks` lie in.
    Walk(const RayScene& scene, Sight& sight, RaySpan& span, const PlacedBody& body, const Blocks& blocks,
         const Ray& outer)
        : scene_(scene), sight_(sight), span_(span), body_(body), blocks_(blocks),
          ray_(blocks.inverse(outer)) {}

    bool run(Among among) {
        among_ = among;
        return (among == Among::All ? blocks_.walker : blocks_.opaqueWalker)
            ->walk(ray_, span_,
                   [this](const OctreeWalker::Step& step) { return !staysInGlass(step) && meet(step); });
    }

private:
    bool meet(const OctreeWalker::Step& step) {
        const BlockType& type = (*blocks_.catalog)[step.block.type()];
        if (type.model && !device_) {
            if (const Device device = Device::at(step.cell, step.block); scene_.showsModel(body_, device))
                return std::exchange(lastDevice_, device) != device && meetModel(device, *type.model);
        }
        const bool isGlass = type.isSeeThrough();
        if (!isGlass && !device_ && step.block.shape() == Shape::Cube)
            return meetPlainCube(step, type);
        const std::optional<Hit> hit =
            step.block.shape() == Shape::Cube ? faceOfCube(step) : pickBlock(step.cell, step.block, ray_);
        const bool isWithinGlass = isGlass && hit && continuesGlass(hit->distance);
        if (isGlass)
            lastGlass_ = step;
        if (!hit || isWithinGlass || hit->distance >= span_.exit)
            return false;

        glm::dvec3 normal = blocks_.placement.basis * glm::dvec3(hit->normal);
        if (device_)
            normal = body_.placement.basis * (fromModelNormals_ * normal);
        const Spot spot{&body_, device_ ? Hit{device_->anchor, device_->block, hit->distance} : *hit,
                        glm::normalize(normal), device_ ? step.block : Block(), &type};
        if (isGlass) {
            addPane(spot);
            return hit->distance >= span_.exit;
        }
        sight_.opaque = spot;
        span_.exit = hit->distance;
        return true;
    }

    /// What nearly every ray ends on, so the spot is filled in where it lies.
    bool meetPlainCube(const OctreeWalker::Step& step, const BlockType& type) {
        if (step.axis < 0 || step.distance >= span_.exit)
            return false;
        const bool facesUp = ray_.direction[step.axis] < 0;
        Spot& spot = *(sight_.opaque = Spot{&body_, {}, {}, {}, &type});
        spot.hit.cell = step.cell;
        spot.hit.block = step.block;
        spot.hit.distance = span_.exit = step.distance;
        spot.hit.side = directionAlong(step.axis, facesUp);
        spot.hit.normal[step.axis] = facesUp ? 1 : -1;
        spot.normal = glm::normalize(blocks_.placement.basis[step.axis]) * (facesUp ? 1.0 : -1.0);
        return true;
    }

    std::optional<Hit> faceOfCube(const OctreeWalker::Step& step) const {
        if (step.axis < 0)
            return std::nullopt;
        const Direction side = directionAlong(step.axis, ray_.direction[step.axis] < 0);
        return Hit{step.cell, step.block, step.distance, vectorOf(side), side};
    }

    /// The quick test for the commonest case: from a cube of glass into the next of its type.
    bool staysInGlass(const OctreeWalker::Step& step) {
        if (!lastGlass_ || step.block.type() != lastGlass_->block.type() ||
            step.block.shape() != Shape::Cube || lastGlass_->block.shape() != Shape::Cube)
            return false;
        const Cell apart = glm::abs(step.cell - lastGlass_->cell);
        if (apart.x + apart.y + apart.z != 1)
            return false;
        lastGlass_->cell = step.cell;
        return true;
    }

    /// From one block of glass straight into the next, there is no face.
    bool continuesGlass(double distance) const {
        if (!lastGlass_)
            return false;
        const glm::dvec3 before = ray_.at(distance - 1e-7) - glm::dvec3(lastGlass_->cell);
        return lastGlass_->block.shape() == Shape::Cube ? glm::clamp(before, -1e-6, 1 + 1e-6) == before
                                                        : lastGlass_->block.solid().contains(before);
    }

    void addPane(const Spot& spot) {
        auto& panes = sight_.panes;
        panes.insert(std::find_if(panes.cbegin(), panes.cend(),
                                  [&](const Spot& pane) { return pane.hit.distance > spot.hit.distance; }),
                     spot);
        if (panes.size() > Sight::maxPanes) {
            // The rest is taken for opaque, or each ray through a lattice of glass would cross all of it.
            sight_.opaque = panes.back();
            span_.exit = panes.back().hit.distance;
            panes.removeLast();
        }
    }

    /// A device has its box to itself, so nothing of this body can lie before a face of its model.
    bool meetModel(const Device& device, const DeviceModel& model) {
        const Placement placement = device.placement(*blocks_.catalog);
        const glm::dmat3 back = glm::inverse(placement.basis);
        const Ray inModel{back * (ray_.origin - placement.position), back * ray_.direction};
        bool met = false;
        for (const Blocks& part : scene_.models_.at(&model)) {
            Walk inner(scene_, sight_, span_, body_, part, inModel);
            inner.device_ = &device;
            inner.fromModelNormals_ = glm::transpose(back);
            met = inner.run(among_) || met;
        }
        return met;
    }

    const RayScene& scene_;
    Sight& sight_;
    RaySpan& span_;
    const PlacedBody& body_;
    const Blocks& blocks_;
    Ray ray_;
    Among among_ = Among::All;
    /// Set within a model.
    const Device* device_ = nullptr;
    glm::dmat3 fromModelNormals_{1};
    Device lastDevice_;
    std::optional<OctreeWalker::Step> lastGlass_;
};

Paint RayScene::Spot::paint() const {
    const Paint own = body->look->livery(hit.block.paint());
    return ofModel ? paintOnDevice(ofModel.paint(), (*body->catalog)[hit.block.type()], own) : own;
}

RayScene::RayScene(const Ship& ship, const PictureOptions& options, std::optional<Camera> modelsSeenBy)
    : modelsSeenBy_(modelsSeenBy), hasModels_(options.deviceModels) {
    const Placement turn = turnOf(ship, options);
    addShip(ship, turn, options.shown, options.hiddenBodies);
    for (const SceneObject& object : options.objects ? *options.objects : std::vector<SceneObject>()) {
        if (const auto* const other = std::get_if<std::shared_ptr<const Ship>>(&object.content))
            addShip(**other, turn * object.placement, Box::world(), true);
        else if (std::holds_alternative<OwnShip>(object.content))
            addShip(ship, turn * object.placement, Box::world(), options.hiddenBodies);
    }
    fileBodies();
}

RayScene::RayScene(const BodyIndex& ship, Walkers& walkers) {
    looks_.push_back({ship.ship().catalog, ship.livery(), ship.finishes()});
    Walkers earlier = std::exchange(walkers, {});
    for (const Body& body : ship.ship().bodies().all()) {
        const BodyIndex::Entry& entry = ship[body.id];
        if (entry.bounds.empty())
            continue;
        const auto [made, isNew] = walkers.try_emplace(entry.mesh, std::move(earlier[entry.mesh]));
        OctreeWalker& walker = made->second;
        if (isNew)
            walker.follow(entry.blocks, entry.shown);
        if (!walker.bounds().empty())
            bodies_.push_back(
                {{&walker, looks_.back().catalog.get(), entry.placement, entry.placement.inverse()},
                 &looks_.back()});
    }
    fileBodies();
}

void RayScene::fileBodies() {
    std::vector<Bounds> boxes(bodies_.size());
    std::ranges::transform(bodies_, boxes.begin(), [](const PlacedBody& body) {
        return body.placement(Bounds::of(body.walker->bounds()));
    });
    tree_ = BoxTree(boxes);
}

/// Layers stay apart, as in the viewport, so that linked copies among them take no memory.
void RayScene::addShip(const Ship& ship, const Placement& placement, const Box& shown, bool showsHidden) {
    const Look look = lookOf(ship);
    looks_.push_back({ship.catalog, look.wornLivery(), look.finishes});
    Overlaps overlaps(showsHidden ? Overlaps::Among::All : Overlaps::Among::Visible);
    overlaps.update(ship);
    std::set<const OctreeNode*> searched;
    for (const Body& body : ship.bodies().all()) {
        const BodyTree::Node& node = ship.bodies().node(body.id);
        const Octree& blocks = overlaps.kept(body.id);
        const Box cells = blocks.bounds().intersected(shownIn(ship, body.id, shown));
        if (cells.empty() || !(showsHidden || node.visible))
            continue;
        if (const Blocks made = blocksOf(Grid(ship.catalog, blocks), cells, placement * node.placement);
            !made.walker->bounds().empty())
            bodies_.push_back({made, &looks_.back()});
        if (searched.insert(blocks.root()).second)
            addModelsIn(blocks, *ship.catalog);
    }
}

/// Not all those of the catalogue: the picture of one block may come with the game's whole range.
void RayScene::addModelsIn(const Octree& blocks, const Catalog& catalog) {
    for (const PlacedBrick& placed : blocks.bricks())
        for (const Block block : placed.brick->palette())
            if (const DeviceModel* const model = catalog[block.type()].model.get();
                model && !models_.contains(model))
                for (const auto& [grid, inModel] : model->parts)
                    models_[model].push_back(blocksOf(grid, grid.blocks.bounds(), inModel));
}

RayScene::Blocks RayScene::blocksOf(const Grid& grid, const Box& shown, const Placement& placement) {
    const auto [first, end] = made_.equal_range(grid.blocks.root());
    auto made = std::find_if(first, end, [&](const auto& entry) { return entry.second.first == shown; });
    if (made == end) {
        Blocks blocks{&walkers_.emplace_back(grid.blocks, shown)};
        const auto withoutGlass = [&](Block block) {
            return grid.typeOf(block).isSeeThrough() && !grid.typeOf(block).model ? Block() : block;
        };
        if (modelsSeenBy_) {
            const Octree opaque = withBlocksChanged(grid.blocks, withoutGlass);
            blocks.opaqueWalker = opaque.cellCount() == grid.blocks.cellCount()
                                      ? blocks.walker
                                      : &walkers_.emplace_back(opaque, shown);
        }
        made = made_.emplace(grid.blocks.root(), std::pair(shown, blocks));
    }
    return {made->second.second.walker, grid.catalog.get(), placement, placement.inverse(),
            made->second.second.opaqueWalker};
}

bool RayScene::hasModel(const PlacedBody& body, const Device& device) const {
    const BlockType& type = (*body.catalog)[device.block.type()];
    return hasModels_ && type.model &&
           (!type.hasSeveralCells() ||
            body.walker->bounds().contains(body.catalog->cellsOf(device.anchor, device.block)));
}

bool RayScene::showsModel(const PlacedBody& body, const Device& device) const {
    if (!hasModel(body, device))
        return false;
    if (!modelsSeenBy_)
        return true;
    const double cells = apparentCellsOf((*body.catalog)[device.block.type()]);
    return cells * body.placement.scale() >=
           finishedModelPixels * modelsSeenBy_->cellsPerPixel(body.placement(glm::dvec3(device.anchor)));
}

RayScene::Sight RayScene::lookWithin(const Ray& ray, RaySpan span, Among among) const {
    Sight sight;
    const PreparedRay prepared(ray);
    std::array<std::uint32_t, BoxTree::maxDepth + 1> pending{};
    for (int count = tree_.nodes.empty() ? 0 : 1; count > 0;) {
        const std::uint32_t place = pending[--count];
        const BoxTree::Node& node = tree_.nodes[place];
        if (prepared.clipped(span, node.bounds.low, node.bounds.high).empty())
            continue;
        if (node.secondChild == 0) {
            Walk(*this, sight, span, bodies_[node.item], bodies_[node.item], ray).run(among);
            continue;
        }
        const bool isFirstNearer =
            glm::dot(tree_.nodes[node.secondChild].bounds.center() - tree_.nodes[place + 1].bounds.center(),
                     ray.direction) > 0;
        pending[count++] = isFirstNearer ? node.secondChild : place + 1;
        pending[count++] = isFirstNearer ? place + 1 : node.secondChild;
    }
    while (!sight.panes.empty() && sight.panes.back().hit.distance > span.exit)
        sight.panes.removeLast();
    return sight;
}

} // namespace hw
