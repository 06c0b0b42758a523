#include "core/model/catalog.h"

#include <stdexcept>

namespace hw {
namespace {

constexpr std::array<std::string_view, 10> kindNames{"structure", "glass",    "light", "door",  "cockpit",
                                                     "reactor",   "thruster", "gun",   "cargo", "device"};

} // namespace

std::string_view nameOf(BlockKind kind) {
    return kindNames[static_cast<std::size_t>(kind)];
}

std::optional<BlockKind> blockKindNamed(std::string_view name) {
    const auto* const found = std::find(kindNames.begin(), kindNames.end(), name);
    if (found == kindNames.end())
        return std::nullopt;
    return static_cast<BlockKind>(found - kindNames.begin());
}

TypeId Catalog::add(BlockType type) {
    if (const TypeId existing = find(type.id)) {
        types_[existing - 1] = std::move(type);
        return existing;
    }
    if (types_.size() == limits::maxTypes)
        throw LimitExceeded(LimitExceeded::Kind::Types, limits::maxTypes + 1, limits::maxTypes);
    const auto added = static_cast<TypeId>(types_.size() + 1);
    ids_.emplace(type.id, added);
    types_.push_back(std::move(type));
    return added;
}

TypeId Catalog::find(std::string_view id) const {
    const auto found = ids_.find(id);
    return found == ids_.end() ? 0 : found->second;
}

Block Catalog::block(std::string_view id) const {
    const TypeId type = find(id);
    if (type == 0)
        throw std::out_of_range("no block type " + std::string(id));
    return {type, (*this)[type].color};
}

Block Catalog::normalized(Block block) const {
    if (!block)
        return block;
    if ((*this)[block.type()].isDirectional())
        return block.withShape(Shape::Cube);
    return block.withOrientation(block.solid().canonical);
}

glm::ivec3 Catalog::extentOf(Block block) const {
    return block.orientation().rotation().mapSize((*this)[block.type()].size);
}

Box Catalog::cellsOf(const Cell& cell, Block block) const {
    const Cell anchor = cell - block.offset();
    return {anchor, anchor + extentOf(block) - 1};
}

Block Catalog::mapped(Block block, const AxisMap& map) const {
    if (!block)
        return block;
    Block result = block.withPose(mapPose(block.pose(), map));
    if ((*this)[block.type()].hasSeveralCells())
        result = result.withOffset(map(block.offset()) - lowest(map(extentOf(block) - 1), Cell(0)));
    return normalized(result);
}

} // namespace hw
