#include "core/model/device_model.h"

#include "core/model/bodies/layers.h"
#include "core/model/bodies/posed.h"
#include "core/model/transform.h"

namespace hw {

bool operator==(const ModelRef& a, const ModelRef& b) {
    return a.get() == b.get() || (a && b && a->builtInName == b->builtInName && a->bytes == b->bytes);
}

DeviceModel::DeviceModel(const Ship& ship, std::string nameIfBuiltIn, std::string storedBytes)
    : builtInName(std::move(nameIfBuiltIn)), bytes(std::move(storedBytes)) {
    const Bounds bounds = boundsOf(ship);
    size = 2.0 * bounds.halfSize();
    for (auto& [host, grid, placement] : rigidGrids(ship)) {
        if (grid.blocks.empty())
            continue;
        const Motion flip{placement.isReflection() ? AxisMap::mirror(0) : AxisMap()};
        grid.blocks = movedBlocks(grid.blocks, *grid.catalog, flip);
        parts.push_back({grid, Placement{0.0 - bounds.center()} * placement * Placement::of(flip)});
    }
}

double DeviceModel::scaleIn(const BlockType& type) const {
    const glm::dvec3 scales = glm::dvec3(type.size) / size;
    return std::min({scales.x, scales.y, scales.z});
}

Placement Device::frame(const Catalog& catalog) const {
    return {catalog.cellsOf(anchor, block).center(), Placement::of({block.orientation().rotation()}).basis};
}

Placement Device::placement(const Catalog& catalog) const {
    const BlockType& type = catalog[block.type()];
    Placement placed = frame(catalog);
    placed.basis *= type.model->scaleIn(type);
    return placed;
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
