#include "core/formats/blueprint/substitutes.h"

#include "core/catalog/armor_boxes.h"
#include "core/catalog/game_values.h"
#include "core/model/shapes/nearest_pose.h"

#include <cmath>

namespace hw::blueprint {
namespace {

/// What a player would reach for first; mass alone would choose a locker for cargo.
constexpr auto usualChoices = std::to_array<std::pair<BlockKind, std::string_view>>({
    {BlockKind::Glass, "se:CubeBlock/Window1x1Flat"},
    {BlockKind::Glass, "se:CubeBlock/SmallWindow1x1Flat"},
    {BlockKind::Light, "se:InteriorLight/LargeBlockInsetLight"},
    {BlockKind::Light, "se:InteriorLight/SmallBlockInsetLight"},
    {BlockKind::Door, "se:AirtightSlideDoor/LargeBlockSlideDoor"},
    {BlockKind::Cockpit, "se:Cockpit/LargeBlockCockpitSeat"},
    {BlockKind::Cockpit, "se:Cockpit/SmallBlockCockpit"},
    {BlockKind::Reactor, "se:Reactor/LargeBlockSmallGenerator"},
    {BlockKind::Reactor, "se:Reactor/LargeBlockLargeGenerator"},
    {BlockKind::Reactor, "se:Reactor/SmallBlockSmallGenerator"},
    {BlockKind::Reactor, "se:Reactor/SmallBlockLargeGenerator"},
    {BlockKind::Thruster, "se:Thrust/LargeBlockSmallHydrogenThrust"},
    {BlockKind::Thruster, "se:Thrust/SmallBlockSmallHydrogenThrust"},
    {BlockKind::Gun, "se:InteriorTurret/LargeInteriorTurret"},
    {BlockKind::Gun, "se:LargeMissileTurret/LargeBlockMediumCalibreTurret"},
    {BlockKind::Gun, "se:LargeGatlingTurret/"},
    {BlockKind::Gun, "se:LargeGatlingTurret/SmallGatlingTurret"},
    {BlockKind::Cargo, "se:CargoContainer/LargeBlockSmallContainer"},
    {BlockKind::Cargo, "se:CargoContainer/SmallBlockSmallContainer"},
});

std::optional<Substitute> ifItFits(const GameId& id, const BlockType& type, GridSize grid) {
    const auto found = gameBlocks().find(id);
    if (found == gameBlocks().end() || found->second.grid != grid)
        return std::nullopt;
    const glm::ivec3 size = found->second.size;
    if (size != type.size && glm::ivec3(size.y, size.x, size.z) != type.size)
        return std::nullopt;
    return Substitute{.id = id, .isRolled = size != type.size};
}

/// Most blocks of the two grids differ only by the word that leads their subtype.
GameId twinOn(GridSize grid, GameId id) {
    const std::string_view other = gameNameOf(grid == GridSize::Large ? GridSize::Small : GridSize::Large);
    id.subtype.replace(0, id.subtype.starts_with(other) ? other.size() : 0, gameNameOf(grid));
    return id;
}

std::optional<Substitute> nearestOfKind(const BlockType& type, GridSize grid) {
    for (const auto& [kind, id] : usualChoices)
        if (kind == type.kind)
            if (std::optional<Substitute> usual = ifItFits(GameId::ofTypeId(id).value(), type, grid))
                return usual;
    // One device is no stand-in for another, unless the game gives them the same type.
    const std::optional<GameId> own = GameId::ofTypeId(type.id);
    if (type.kind == BlockKind::Structure || (type.kind == BlockKind::Device && !own))
        return std::nullopt;
    std::optional<Substitute> nearest;
    double leastGap = 0;
    for (const auto& [id, block] : gameBlocks()) {
        const std::optional<Substitute> candidate = ifItFits(id, type, grid);
        const double gap = std::abs(block.massKg - type.massKg);
        if (!candidate || (nearest && gap >= leastGap) || typeOfGameBlock(id).kind != type.kind ||
            (type.kind == BlockKind::Device && id.type != own->type))
            continue;
        nearest = candidate;
        leastGap = gap;
    }
    return nearest;
}

} // namespace

bool isGameArmor(const BlockType& type) {
    return type.id == "hull" || type.id == "armor" || unboxedArmor(type);
}

Substitute substituteFor(const BlockType& type, Shape shape, GridSize grid, GridSize modGrid) {
    const auto armor = [&](bool heavy) {
        const Shape nearest = nearestPose({shape, {}}, ShapeSet::SpaceEngineers).shape;
        return Substitute{
            .id = Armor{heavy, nearest, grid}.gameId(), .isArmor = true, .isExact = isGameArmor(type)};
    };
    if (isGameArmor(type))
        return armor(unboxedArmor(type).value_or(Armor{type.id == "armor"}).heavy);
    if (const std::optional<GameId> own = GameId::ofTypeId(type.id)) {
        const GameBlock* const known = findGameBlock(*own);
        if ((known ? known->grid : modGrid) == grid)
            return {.id = *own, .isExact = true};
        if (const std::optional<Substitute> twin = ifItFits(twinOn(grid, *own), type, grid))
            return *twin;
    }
    if (shape == Shape::Cube)
        if (const std::optional<Substitute> nearest = nearestOfKind(type, grid))
            return *nearest;
    // Halfway between the built-in hull and armour.
    constexpr double heavyFromKg = 1900;
    return armor(type.kind == BlockKind::Structure && type.allShapes && type.massKg >= heavyFromKg);
}

} // namespace hw::blueprint
