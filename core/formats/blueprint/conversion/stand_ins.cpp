#include "core/formats/blueprint/conversion/stand_ins.h"

#include "core/catalog/game_types.h"
#include "core/model/shapes/nearest_pose.h"

#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

namespace hw::blueprint {
namespace {

/// A game type with its subtype on a large and on a small grid. Null where that grid has none.
struct GameFamily {
    const char* type;
    const char* large;
    const char* small;

    const GameBlock* on(GridSize grid) const {
        const char* const subtype = grid == GridSize::Large ? large : small;
        return subtype ? &gameBlocks().at({type, subtype}) : nullptr;
    }
};

struct StandInRule {
    BlockKind kind;
    /// The smallest block of ours that it is for.
    glm::ivec3 least;
    bool isAimed;
    GameFamily family;
};

/// Within a kind, larger blocks come first, and then the better choice. Ion thrusters come before those that
/// burn hydrogen, since our ships have reactors but no tanks.
const std::vector<StandInRule>& standInRules() {
    using enum BlockKind;
    // clang-format off
    static const std::vector<StandInRule> rules{
    {Thruster, {3, 2, 3}, true, {"Thrust", "LargeBlockLargeThrust", "SmallBlockLargeThrust"}},
    {Thruster, {3, 2, 3}, true, {"Thrust", "LargeBlockLargeHydrogenThrust", "SmallBlockLargeHydrogenThrust"}},
    {Thruster, {1, 1, 1}, true, {"Thrust", "LargeBlockSmallThrust", "SmallBlockSmallThrust"}},
    {Thruster, {1, 1, 1}, true, {"Thrust", "LargeBlockSmallHydrogenThrust", "SmallBlockSmallHydrogenThrust"}},
    {Gun, {3, 2, 3}, false, {"LargeMissileTurret", "LargeBlockMediumCalibreTurret", nullptr}},
    {Gun, {3, 2, 3}, false, {"LargeGatlingTurret", nullptr, "AutoCannonTurret"}},
    {Gun, {3, 2, 3}, true, {"SmallGatlingGun", nullptr, ""}},
    {Gun, {1, 1, 1}, true, {"SmallMissileLauncher", "LargeMissileLauncher", nullptr}},
    {Gun, {1, 1, 1}, true, {"SmallGatlingGun", nullptr, ""}},
    {Gun, {1, 1, 1}, false, {"InteriorTurret", "LargeInteriorTurret", nullptr}},
    {Cockpit, {1, 1, 1}, true, {"Cockpit", "LargeBlockCockpitSeat", "SmallBlockCockpit"}},
    {Cockpit, {1, 1, 1}, true, {"RemoteControl", nullptr, "SmallBlockRemoteControl"}},
    {Reactor, {3, 3, 3}, false, {"Reactor", "LargeBlockLargeGenerator", "SmallBlockLargeGenerator"}},
    {Reactor, {1, 1, 1}, false, {"Reactor", "LargeBlockSmallGenerator", "SmallBlockSmallGenerator"}},
    {Cargo, {5, 5, 5}, false, {"CargoContainer", nullptr, "SmallBlockLargeContainer"}},
    {Cargo, {3, 3, 3}, false, {"CargoContainer", "LargeBlockLargeContainer", "SmallBlockMediumContainer"}},
    {Cargo, {1, 1, 1}, false, {"CargoContainer", "LargeBlockSmallContainer", "SmallBlockSmallContainer"}},
    {Door, {5, 4, 1}, true, {"Door", nullptr, "SmallDoor"}},
    {Door, {1, 1, 1}, true, {"AirtightSlideDoor", "LargeBlockSlideDoor", nullptr}},
    };
    // clang-format on
    return rules;
}

/// A window, with the normals that its pane and our shape's slant have before they are turned.
struct PaneRule {
    Shape shape;
    glm::ivec3 slant;
    glm::ivec3 pane;
    GameFamily family;
};

constexpr GameFamily flatWindows{"CubeBlock", "Window1x1Flat", "SmallWindow1x1Flat"};
constexpr auto paneRules = std::to_array<PaneRule>({
    {Shape::Slope, {0, 1, 1}, {0, 1, -1}, {"CubeBlock", "Window1x1Slope", "SmallWindow1x1Slope"}},
    {Shape::Corner, {-1, 1, 1}, {1, 1, 1}, {"CubeBlock", "Window1x1Face", "SmallWindow1x1Face"}},
    {Shape::InverseCorner, {1, -1, -1}, {1, 1, -1}, {"CubeBlock", "Window1x1Inv", "SmallWindow1x1Inv"}},
});

/// The first orientation that takes `own` to `wanted`.
Orientation turnTaking(const glm::ivec3& own, const glm::ivec3& wanted) {
    int index = 0;
    while (index + 1 < Orientation::count && Orientation::fromIndex(index).rotation()(own) != wanted)
        ++index;
    return Orientation::fromIndex(index);
}

/// The sides of a cell, with the one that most likely looks out of the ship first.
std::array<Direction, 6> sidesOutwardFirst(const Cell& cell, GridDraft& draft, const glm::dvec3& middle) {
    const glm::dvec3 outward = Box::of(cell).center() - middle;
    std::array<double, 6> scores{};
    for (const Direction side : allDirections) {
        const Block behind = draft.at(cell - vectorOf(side));
        scores[indexOf(side)] = (draft.at(cell + vectorOf(side)) ? 0 : 8) + (behind ? 0 : 3) +
                                glm::dot(outward, glm::dvec3(vectorOf(side))) / (glm::length(outward) + 1);
    }
    std::array sides = allDirections;
    std::ranges::stable_sort(sides, std::greater(), [&](Direction side) { return scores[indexOf(side)]; });
    return sides;
}

std::vector<StandIn> windowsFor(Block glass, const std::array<Direction, 6>& sides, GridSize grid) {
    const GameBlock* const flat = flatWindows.on(grid);
    // A flat window lies in its +X side, as a panel does.
    if (nameOf(glass.shape()) == "panel" || nameOf(glass.shape()) == "panel-center")
        return {{flat, glass.orientation()}};
    const Pose basic = nearestPose(glass.pose(), ShapeSet::Basic);
    for (const PaneRule& rule : paneRules)
        if (rule.shape == basic.shape)
            return {{rule.family.on(grid), turnTaking(rule.pane, basic.orientation.rotation()(rule.slant))}};
    std::vector<StandIn> windows;
    windows.reserve(sides.size());
    for (const Direction side : sides)
        windows.push_back({flat, turnTaking({1, 0, 0}, vectorOf(side))});
    return windows;
}

/// The interior light is tiny and holds nothing, so it is for a lamp that sits on one block of armour.
std::vector<StandIn> lampsAt(const Cell& cell, const std::array<Direction, 6>& sides, GridDraft& draft) {
    constexpr GameFamily interior{"InteriorLight", "SmallLight", "SmallBlockSmallLight"};
    constexpr GameFamily duct{"InteriorLight", "AirDuctLight", nullptr};
    constexpr GameFamily spotlight{"ReflectorLight", "LargeBlockFrontLight", "SmallBlockFrontLight"};
    const auto isFilled = [&](Direction side) { return !draft.at(cell + vectorOf(side)).empty(); };
    const auto isArmor = [&](Direction side) { return draft.isArmor(draft.at(cell + vectorOf(side))); };
    const bool standsFree =
        std::ranges::count_if(sides, isFilled) == 1 && std::ranges::any_of(sides, isArmor);
    std::vector<StandIn> lamps;
    for (const Direction side : sides) {
        // A duct seals all but its two ends, so it keeps a wall airtight.
        const GameFamily& family = standsFree ? interior : duct;
        if (family.on(draft.size()) && isFilled(opposite(side)) && (standsFree || isFilled(side)))
            lamps.push_back({family.on(draft.size()), Orientation::facing(side)});
    }
    for (const Direction side : sides)
        lamps.push_back({spotlight.on(draft.size()), Orientation::facing(side)});
    return lamps;
}

std::optional<StandIn> inSameBox(const GameBlock& other, const GameBlock& block, GridSize grid) {
    const glm::ivec3 size = other.size;
    if (other.grid != grid || (size != block.size && glm::ivec3(size.y, size.x, size.z) != block.size))
        return std::nullopt;
    return StandIn{&other, size == block.size ? Orientation() : Orientation::of(AxisMap::quarterTurns(2, 1))};
}

} // namespace

bool isFitting(const BlockType& type) {
    return type.kind == BlockKind::Glass || type.kind == BlockKind::Light;
}

std::vector<StandIn> standInsFor(const BlockType& type, Orientation orientation, GridSize grid) {
    std::array<Orientation, Orientation::count> turns;
    for (int index = 0; index < Orientation::count; ++index)
        turns[index] = Orientation::fromIndex(index);
    std::ranges::stable_sort(turns, std::greater(), [&](Orientation turn) {
        return (turn.forward() == orientation.forward() ? 2 : 0) + (turn.up() == orientation.up() ? 3 : 0);
    });
    std::vector<StandIn> found;
    std::optional<glm::ivec3> sizeClass;
    for (const StandInRule& rule : standInRules()) {
        const GameBlock* const game = rule.kind == type.kind ? rule.family.on(grid) : nullptr;
        if (!game || glm::any(glm::lessThan(type.size, rule.least)) ||
            sizeClass.value_or(rule.least) != rule.least)
            continue;
        sizeClass = rule.least;
        for (const Orientation turn : turns)
            if (!rule.isAimed || turn.forward() == orientation.forward())
                found.push_back({game, turn, rule.isAimed});
    }
    return found;
}

std::vector<StandIn> standInsAt(const Cell& cell, GridDraft& draft, const glm::dvec3& middle) {
    const Block block = draft.at(cell);
    const std::array<Direction, 6> sides = sidesOutwardFirst(cell, draft, middle);
    return draft.catalog()[block.type()].kind == BlockKind::Glass ? windowsFor(block, sides, draft.size())
                                                                  : lampsAt(cell, sides, draft);
}

std::optional<StandIn> twinOnGrid(const GameBlock& block, GridSize grid) {
    // Most twins differ only by the word that leads their subtype, and some large ones have none.
    const std::string_view word = gameNameOf(block.grid);
    const std::string stem = block.id.subtype.substr(block.id.subtype.starts_with(word) ? word.size() : 0);
    for (const std::string& subtype : {std::string(gameNameOf(grid)) + stem, stem})
        if (const auto named = gameBlocks().find({block.id.type, subtype}); named != gameBlocks().end())
            if (const std::optional<StandIn> twin = inSameBox(named->second, block, grid);
                twin && (twin->game->dlc.empty() || twin->game->dlc == block.dlc))
                return twin;
    // That type holds everything from windows to ladders.
    if (block.id.type == "CubeBlock")
        return std::nullopt;
    const auto isAlike = [&](const GameBlock& other) {
        const auto isHinge = [](const GameBlock& each) {
            return each.id.subtype.find("Hinge") != std::string::npos;
        };
        return other.isPublic && other.dlc.empty() && isHinge(other) == isHinge(block) &&
               typeOfGameBlock(other.id).kind == typeOfGameBlock(block.id).kind;
    };
    const auto gapOf = [&](const StandIn& each) { return std::abs(each.game->massKg - block.massKg); };
    std::optional<StandIn> nearest;
    for (auto other = gameBlocks().lower_bound({block.id.type, ""});
         other != gameBlocks().end() && other->first.type == block.id.type; ++other)
        if (const std::optional<StandIn> twin = inSameBox(other->second, block, grid);
            twin && isAlike(other->second) && (!nearest || gapOf(*twin) < gapOf(*nearest)))
            nearest = twin;
    return nearest;
}

} // namespace hw::blueprint
