#include "core/formats/mesh/asset/scene_layout.h"

#include "core/mesh/export/export_mesh.h"
#include "core/model/bodies/layers.h"
#include "core/model/bodies/overlaps.h"
#include "core/model/transform.h"

namespace hw {
namespace {

/// A grid without the blocks that are shown as models.
struct StrippedGrid {
    StrippedGrid(Grid whole, DeviceParts* models) : grid(std::move(whole)), boxes(grid.blocks) {
        if (models)
            devices = models->takeFrom(grid);
    }

    Grid grid;
    Octree boxes;
    std::vector<Device> devices;
};

class TreeLayouter {
public:
    TreeLayouter(const Ship& ship, DeviceParts* models)
        : ship_(ship), bodies_(ship.bodies()), overlaps_(ship), models_(models) {}

    SceneLayout layOut(void (TreeLayouter::*addBody)(const Body&)) {
        for (const Body& body : bodies_.all()) {
            (this->*addBody)(body);
            for (const Socket& socket : body.sockets) {
                const Placement inShip{bodies_.ownCells(body.id)(socket.position),
                                       bodies_.node(body.id).frame.basis *
                                           Placement::of({socket.orientation.rotation()}).basis};
                layout_.nodes[addNode(nodeAt_.back(), socket.name, inShip)].isSocket = true;
            }
        }
        return std::move(layout_);
    }

    void addSharing(const Body& body) {
        const BodyTree::Node& node = bodies_.node(body.id);
        const Body& owner = bodies_[node.owner];
        const StrippedGrid own(keptGridOf(body), models_);
        const Placement atPivot = atPivotOf(body);
        if (own.grid.blocks.empty()) {
            addBodyNode(body, atPivot);
        } else {
            const Placement inMesh =
                Placement::scaling(glm::dvec3(owner.scale)) * Placement{0.0 - owner.pivot};
            std::vector<std::size_t>& meshes = meshesOf(body);
            if (meshes.empty())
                meshes.push_back(addMesh({owner.name, {{own.grid, inMesh}}, own.boxes}));
            const Placement ofMesh = node.placement * inMesh.inverse();
            // A copy whose pivot is not the owner's needs a node between itself and the mesh.
            const bool isAtPivot = glm::distance(ofMesh.position, atPivot.position) < 1e-6 * body.scale;
            addBodyNode(body, isAtPivot ? Placement{atPivot.position, ofMesh.basis} : atPivot);
            layout_.nodes[isAtPivot ? nodeAt_.back() : addNode(nodeAt_.back(), {}, ofMesh)].mesh = meshes[0];
        }
        for (const Device& device : own.devices)
            addDeviceNode(device, node.placement, owner.scale);
    }

    void addMerged(const Body& body) {
        const Placement atPivot = atPivotOf(body);
        addBodyNode(body, atPivot);
        if (overlaps_.kept(body.id).empty())
            return;
        Placement inMesh = atPivot.inverse() * bodies_.node(body.id).placement;
        inMesh = {tidied(inMesh.position),
                  {tidied(inMesh.basis[0]), tidied(inMesh.basis[1]), tidied(inMesh.basis[2])}};
        std::vector<std::size_t>& meshes = meshesOf(body);
        auto same = std::ranges::find_if(
            meshes, [&](std::size_t mesh) { return layout_.meshes[mesh].grids[0].placement.isNear(inMesh); });
        if (same == meshes.end()) {
            const StrippedGrid own(keptGridOf(body), models_);
            SceneLayout::Mesh mesh{body.name, {{own.grid, inMesh}}, own.boxes};
            for (const Device& device : own.devices)
                for (const PlacedGrid& part : models_->of(device.block, 1))
                    mesh.grids.push_back({part.grid, inMesh * device.frame(*ship_.catalog) * part.placement});
            same = meshes.insert(same, addMesh(std::move(mesh)));
        }
        layout_.nodes[nodeAt_.back()].mesh = *same;
    }

private:
    Grid keptGridOf(const Body& body) const {
        Grid grid = ship_.gridOf(body.id);
        grid.blocks = overlaps_.kept(body.id);
        return grid;
    }

    Placement atPivotOf(const Body& body) const {
        return {bodies_.pivotOf(body.id), bodies_.node(body.id).frame.basis};
    }

    /// By the blocks that are left of an owner's: a copy that another layer cuts into needs a mesh of its
    /// own.
    std::vector<std::size_t>& meshesOf(const Body& body) {
        return bodyMeshes_[{bodies_.node(body.id).owner, overlaps_.kept(body.id).root()}];
    }

    std::size_t addMesh(SceneLayout::Mesh mesh) {
        layout_.meshes.push_back(std::move(mesh));
        return layout_.meshes.size() - 1;
    }

    /// The first has no parent.
    std::size_t addNode(std::size_t parent, std::string name, const Placement& inShip) {
        const bool isRoot = layout_.nodes.empty();
        if (!isRoot)
            layout_.nodes[parent].children.push_back(layout_.nodes.size());
        layout_.nodes.push_back({std::move(name), isRoot ? Placement() : frames_[parent].inverse() * inShip});
        frames_.push_back(inShip);
        return layout_.nodes.size() - 1;
    }

    void addBodyNode(const Body& body, const Placement& inShip) {
        nodeAt_.push_back(
            addNode(body.id == mainBody ? 0 : nodeAt_[bodies_.placeOf(body.parent)], body.name, inShip));
        layout_.nodes.back().body = body.id;
        layout_.nodes.back().inBody = bodies_.node(body.id).frame.inverse() * inShip;
    }

    void addDeviceNode(const Device& device, const Placement& ofGrid, double scale) {
        const std::string& name = ship_.typeOf(device.block).id;
        const auto [entry, isNew] =
            deviceMeshes_.try_emplace({device.block.type(), device.block.paint(), scale});
        if (isNew)
            for (const PlacedGrid& part : models_->of(device.block, scale))
                entry->second.push_back(addMesh({name, {part}}));
        Placement inShip = ofGrid * device.frame(*ship_.catalog);
        inShip.basis /= inShip.scale();
        const std::size_t holder = addNode(nodeAt_.back(), name, inShip);
        for (const std::size_t mesh : entry->second)
            layout_.nodes[layout_.nodes[holder].mesh ? addNode(holder, {}, inShip) : holder].mesh = mesh;
    }

    const Ship& ship_;
    const BodyTree& bodies_;
    const Overlaps overlaps_;
    DeviceParts* models_;
    SceneLayout layout_;
    /// Where each node is in the ship.
    std::vector<Placement> frames_;
    /// By a body's place in the tree.
    std::vector<std::size_t> nodeAt_;
    std::map<std::pair<BodyId, const OctreeNode*>, std::vector<std::size_t>> bodyMeshes_;
    std::map<std::tuple<TypeId, Paint, double>, std::vector<std::size_t>> deviceMeshes_;
};

} // namespace

SceneLayout sharingLayout(const Ship& ship, DeviceParts* models) {
    return TreeLayouter(ship, models).layOut(&TreeLayouter::addSharing);
}

SceneLayout gameLayout(const Ship& ship, DeviceParts* models) {
    return TreeLayouter(ship, models).layOut(&TreeLayouter::addMerged);
}

SceneLayout posedLayout(const Ship& ship, DeviceParts* models, Progress progress) {
    SceneLayout layout;
    std::map<std::pair<const OctreeNode*, bool>, StrippedGrid> stripped;
    const std::vector<RigidGrid> grids = rigidGrids(ship, progress);
    for (const RigidGrid& rigid : grids) {
        if (rigid.grid.blocks.empty())
            continue;
        // Reflected blocks are meshed as such, so that no writer has to turn faces round.
        const bool reflects = rigid.placement.isReflection();
        const Motion flip{mirrorMap(reflects ? 1 : 0)};
        auto entry = stripped.find({rigid.grid.blocks.root(), reflects});
        if (entry == stripped.end()) {
            Grid grid = rigid.grid;
            grid.blocks = movedBlocks(grid.blocks, *grid.catalog, flip);
            entry = stripped.try_emplace({rigid.grid.blocks.root(), reflects}, grid, models).first;
        }
        const StrippedGrid& own = entry->second;
        const Placement placement =
            Placement{0.0 - ship.bodies()[mainBody].pivot} * rigid.placement * Placement::of(flip);
        if (!own.grid.blocks.empty())
            layout.meshes.push_back({ship.bodies()[rigid.host].name, {{own.grid, placement}}, own.boxes});
        for (const Device& device : own.devices)
            for (const PlacedGrid& part : models->of(device.block, 1))
                layout.meshes.push_back(
                    {ship.typeOf(device.block).id,
                     {{part.grid, placement * device.frame(*ship.catalog) * part.placement}}});
    }
    return layout;
}

template <class Surface>
std::shared_ptr<const Surface> LayoutMesher<Surface>::surfaceOf(const SceneLayout::Mesh& mesh,
                                                                std::size_t grid, Progress progress) {
    const Grid& blocks = mesh.grids[grid].grid;
    std::shared_ptr<const Surface>& made = made_[blocks.blocks.root()];
    if (made)
        return made;
    const bool isOwn = grid == 0 && !mesh.boxes.empty();
    ExportMeshOptions options = options_;
    options.mergesColors = options.mergesColors && isOwn;
    Octree doors;
    if (isOwn && options.outerOnly && !mesh.boxes.isSameTree(blocks.blocks)) {
        doors = withBlocksChanged(mesh.boxes, [&](Block block) {
            return blocks.typeOf(block).model && blocks.typeOf(block).kind == BlockKind::Door ? block
                                                                                              : Block();
        });
        options.doors = &doors;
    }
    made = std::make_shared<const Surface>(blocks, options, progress);
    return made;
}

template class LayoutMesher<ExportMesh>;
template class LayoutMesher<MergedFaces>;

} // namespace hw
