#include "core/model/catalog.h"

#include "core/model/game/game_block.h"

#include <stdexcept>

namespace hw {
namespace {

constexpr std::array<std::string_view, 10> kindNames{"structure", "glass",    "light", "door",  "cockpit",
                                                     "reactor",   "thruster", "gun",   "cargo", "device"};

/// The rest of the TypeIds is kept for plain types.
constexpr std::size_t maxConfiguredTypes = 60'000;

/// The game's rule is for one mirror, so any other reflection counts as a mirror and then a turn.
Orientation mirroredInGame(const GameBlock& game, Orientation orientation, const AxisMap& map) {
    int axis = 2;
    while (axis > 0 && map.images[axis] != directionAlong(axis, false))
        --axis;
    const AxisMap& rotation = orientation.rotation();
    const int ownAxis = axisOf(rotation.inverse().images[axis]);
    return Orientation::of(map * AxisMap::mirror(axis) * rotation * game.mirrorTurns[ownAxis].rotation());
}

} // namespace

std::string_view nameOf(BlockKind kind) {
    return kindNames[static_cast<std::size_t>(kind)];
}

std::optional<BlockKind> blockKindNamed(std::string_view name) {
    const auto found = std::ranges::find(kindNames, name);
    if (found == kindNames.end())
        return std::nullopt;
    return static_cast<BlockKind>(found - kindNames.begin());
}

TypeId Catalog::add(BlockType type) {
    if (const TypeId existing = find(type.id)) {
        types_[existing - 1] = std::move(type);
        return existing;
    }
    if (types_.size() + configured_.size() == limits::maxTypes)
        throw LimitExceeded(LimitExceeded::Kind::Types, limits::maxTypes + 1, limits::maxTypes);
    const auto added = static_cast<TypeId>(types_.size() + 1);
    ids_.emplace(type.id, added);
    const std::optional<GameId> gameId = GameId::ofTypeId(type.id);
    gameBlocks_.push_back(gameId ? findGameBlock(*gameId) : nullptr);
    types_.push_back(std::move(type));
    return added;
}

TypeId Catalog::find(std::string_view id) const {
    const auto found = ids_.find(id);
    return found == ids_.end() ? 0 : found->second;
}

std::string_view Catalog::settingsOf(TypeId type) const {
    return type <= types_.size() ? std::string_view() : *configured_[limits::maxTypes - type].settings;
}

TypeId Catalog::configured(TypeId type, std::string_view settings) {
    type = plainOf(type);
    if (const auto known = configuredIds_.find({type, settings}); known != configuredIds_.end())
        return known->second;
    if (settings.empty() || configured_.size() == maxConfiguredTypes ||
        types_.size() + configured_.size() == limits::maxTypes)
        return type;
    const auto added = static_cast<TypeId>(limits::maxTypes - configured_.size());
    configured_.push_back({type, std::make_shared<const std::string>(settings)});
    configuredIds_.emplace(SettingsKey(type, *configured_.back().settings), added);
    return added;
}

std::vector<TypeId> Catalog::configuredTypes() const {
    std::vector<TypeId> ids(configured_.size());
    for (std::size_t i = 0; i < ids.size(); ++i)
        ids[i] = static_cast<TypeId>(limits::maxTypes - i);
    return ids;
}

void Catalog::addSettingsOfTwins() {
    for (const TypeId type : configuredTypes())
        if (const TypeId twin = twinOf(plainOf(type)); twin != plainOf(type))
            configured(twin, settingsOf(type));
}

TypeId Catalog::twinOf(TypeId type) const {
    const GameBlock* const game = gameBlock(type);
    const TypeId twin = game && game->mirrorTwin ? find(game->mirrorTwin->id.typeId()) : 0;
    if (twin == 0 || (*this)[twin].allShapes)
        return type;
    const auto withSettings = configuredIds_.find({twin, settingsOf(type)});
    return withSettings == configuredIds_.end() ? twin : withSettings->second;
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

Block Catalog::turned(Block block, const AxisMap& map) const {
    const GameBlock* const game = gameBlock(block.type());
    if (game && map.isReflection() && (*this)[block.type()].isDirectional()) {
        const Block image = block.withType(twinOf(block.type()))
                                .withOrientation(mirroredInGame(*game, block.orientation(), map));
        // A catalogue may have given it another size than the game's.
        if (extentOf(image) == map.mapSize(extentOf(block)))
            return image;
    }
    return block.withPose(mapPose(block.pose(), map));
}

Block Catalog::mapped(Block block, const AxisMap& map) const {
    if (!block)
        return block;
    Block result = turned(block, map);
    if ((*this)[block.type()].hasSeveralCells())
        result = result.withOffset(map(block.offset()) - lowest(map(extentOf(block) - 1), Cell(0)));
    return normalized(result);
}

} // namespace hw
