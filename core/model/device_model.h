#pragma once

#include "core/model/ship.h"

namespace hw {

/// The form of a type's blocks: a small ship, scaled evenly until it fills the type's box in some direction.
/// A **framed** one says itself where the box is, and is stretched to it along each axis.
struct DeviceModel {
    struct Part {
        Grid grid;
        /// To the model's space, whose origin is the middle of its bounds or its frame. It is no reflection.
        Placement placement;
    };

    /// Blocks of `ship` whose types have models stay boxes.
    DeviceModel(const Ship& ship, std::string nameIfBuiltIn, std::string storedBytes);
    /// A framed one. `toBox` takes the ship's cells into the cube of side 1 about the origin.
    DeviceModel(const Ship& ship, std::string name, const Placement& toBox);

    /// From the model's space to the type's own cells, measured from the middle of its box.
    glm::dvec3 scaleIn(const BlockType& type) const;

    /// What has this colour in the model takes each device's paint. It is the type's own, but a built-in
    /// model keeps that of the type which it was made for.
    Color paintedColorIn(const BlockType& type) const { return builtInColor.value_or(type.color); }

    std::optional<Color> builtInColor;
    /// One of these two is empty.
    std::string builtInName;
    std::string bytes;
    std::vector<Part> parts;
    glm::dvec3 size{0};
    bool isFramed = false;
    /// Whether it hides little of its frame, as a window, a lamp or a railing does.
    bool isSlight = false;
};

/// One block whose type has a model.
struct Device {
    /// Its lowest cell, and what that holds.
    Cell anchor{0};
    Block block;

    static Device at(const Cell& cell, Block block) {
        return {cell - block.offset(), block.withOffset({0, 0, 0})};
    }
    /// From the type's own cells, measured from the middle of its box, to those of the grid.
    Placement frame(const Catalog& catalog) const;
    /// From the model's space to the cells of the grid. It may stretch: see `NormalMap`.
    Placement placement(const Catalog& catalog) const;

    friend bool operator==(const Device&, const Device&) = default;
    /// By type first.
    friend bool operator<(const Device& a, const Device& b) {
        return a.block.type() != b.block.type() ? a.block.type() < b.block.type()
                                                : CellLess()(a.anchor, b.anchor);
    }
};

/// Every block of the grid whose type has a model, without its settings.
std::vector<Device> devicesIn(const Grid& grid);

/// What takes the device's paint gets its colour, and its finish unless that is matte.
inline Paint paintOnDevice(Paint inModel, const BlockType& type, Paint device) {
    if (inModel.color != type.model->paintedColorIn(type))
        return inModel;
    return {device.color, device.finish == Finish::Matte ? inModel.finish : device.finish};
}

} // namespace hw
