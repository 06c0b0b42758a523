#include "core/model/device_model.h"

#include "core/model/bodies/layers.h"
#include "core/model/bodies/posed.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"

namespace hw {
namespace {

constexpr double mostVolumeOfSlightModel = 0.36;

std::vector<DeviceModel::Part> modelPartsOf(const Ship& ship, const Placement& toModel) {
    std::vector<DeviceModel::Part> parts;
    for (auto& [host, grid, placement] : rigidGrids(ship)) {
        if (grid.blocks.empty())
            continue;
        const Motion flip{placement.isReflection() ? AxisMap::mirror(0) : AxisMap()};
        grid.blocks = movedBlocks(grid.blocks, *grid.catalog, flip);
        parts.push_back({grid, toModel * placement * Placement::of(flip)});
    }
    return parts;
}

} // namespace

bool operator==(const ModelRef& a, const ModelRef& b) {
    return a.get() == b.get() || (a && b && a->builtInName == b->builtInName && a->bytes == b->bytes);
}

DeviceModel::DeviceModel(const Ship& ship, std::string nameIfBuiltIn, std::string storedBytes)
    : builtInName(std::move(nameIfBuiltIn)), bytes(std::move(storedBytes)) {
    const Bounds bounds = boundsOf(ship);
    size = 2.0 * bounds.halfSize();
    parts = modelPartsOf(ship, {0.0 - bounds.center()});
}

DeviceModel::DeviceModel(const Ship& ship, std::string name, const Placement& toBox)
    : builtInName(std::move(name)), parts(modelPartsOf(ship, toBox)), size(1), isFramed(true) {
    double opaque = 0;
    for (const auto& [grid, placement] : parts)
        for (const auto& [block, cells] : tallyBlocks(grid.blocks))
            if (!grid.typeOf(block).isSeeThrough())
                opaque +=
                    static_cast<double>(cells) * block.solid().volume() * glm::determinant(placement.basis);
    isSlight = opaque < mostVolumeOfSlightModel;
}

glm::dvec3 DeviceModel::scaleIn(const BlockType& type) const {
    const glm::dvec3 scales = glm::dvec3(type.size) / size;
    return isFramed ? scales : glm::dvec3(std::min({scales.x, scales.y, scales.z}));
}

Placement Device::frame(const Catalog& catalog) const {
    return {catalog.cellsOf(anchor, block).center(), Placement::of({block.orientation().rotation()}).basis};
}

Placement Device::placement(const Catalog& catalog) const {
    const BlockType& type = catalog[block.type()];
    return frame(catalog) * Placement::scaling(type.model->scaleIn(type));
}

std::vector<Device> devicesIn(const Grid& grid) {
    const auto isDevice = [&](Block block) { return block.isAnchor() && grid.typeOf(block).model; };
    std::vector<Device> devices;
    for (const PlacedBrick& placed : grid.blocks.bricks())
        if (std::ranges::any_of(placed.brick->palette(), isDevice))
            placed.brick->maskWhere(isDevice).forEach([&](int index) {
                devices.push_back({originOf(placed.coord) + cellInBrick(index),
                                   grid.catalog->plain(placed.brick->at(index))});
            });
    return devices;
}

} // namespace hw
