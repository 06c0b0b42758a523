#include "core/formats/mesh/asset/device_parts.h"

#include "core/storage/failure.h"

#include <QCoreApplication>

namespace hw {

std::vector<Device> DeviceParts::takeFrom(Grid& grid) {
    std::vector<Device> devices = devicesIn(grid);
    count_ += devices.size();
    if (count_ > maxDevices)
        throw FileError(
            QCoreApplication::translate(
                "DeviceMeshes", "At most %L1 devices can be exported as models. Export this ship's as boxes.")
                .arg(maxDevices));
    if (!devices.empty())
        grid.blocks = withBlocksChanged(
            grid.blocks, [&](Block block) { return grid.typeOf(block).model ? Block() : block; });
    return devices;
}

std::vector<PlacedGrid> DeviceParts::of(Block device, double scale) {
    const BlockType& type = schemes_.ship().typeOf(device);
    std::vector<PlacedGrid>& painted = painted_[{device.type(), device.paint()}];
    for (std::size_t i = painted.size(); i < type.model->parts.size(); ++i) {
        Grid grid = type.model->parts[i].grid;
        Livery onDevice;
        for (const BlockTally& each : tallyBlocks(grid.blocks))
            onDevice.paints[each.block.paint()] = schemes_.onDevice(each.block.paint(), type, device.paint());
        grid.blocks = withBlocksChanged(
            grid.blocks, [&](Block block) { return block.withPaint(onDevice(block.paint())); });
        painted.push_back({grid, type.model->parts[i].placement});
    }
    std::vector<PlacedGrid> parts = painted;
    for (PlacedGrid& part : parts)
        part.placement = Placement::scaling(scale * type.model->scaleIn(type)) * part.placement;
    return parts;
}

} // namespace hw
