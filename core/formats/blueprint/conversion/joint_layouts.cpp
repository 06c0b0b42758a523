#include "core/formats/blueprint/conversion/joint_layouts.h"

#include "core/catalog/game_types.h"
#include "core/formats/blueprint/links.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace hw::blueprint {
namespace {

struct JointKit {
    const char* base;
    const char* head;
    /// From the middle of the base's box to that of the head's, along +Y, as measured on real ships.
    double offsetM;
};

/// For two large grids, two small ones, and a large base with a small head.
using JointKits = std::array<JointKit, 3>;

constexpr JointKits rotorKits{{
    {"se:MotorStator/LargeStator", "se:MotorRotor/LargeRotor", -0.83},
    {"se:MotorStator/SmallStator", "se:MotorRotor/SmallRotor", -0.21},
    {"se:MotorAdvancedStator/LargeAdvancedStator", "se:MotorAdvancedRotor/SmallAdvancedRotor", -0.80},
}};
constexpr JointKits hingeKits{{
    {"se:MotorAdvancedStator/LargeHinge", "se:MotorAdvancedRotor/LargeHingeHead", 0},
    {"se:MotorAdvancedStator/SmallHinge", "se:MotorAdvancedRotor/SmallHingeHead", 0},
    {"se:MotorAdvancedStator/LargeHinge", "se:MotorAdvancedRotor/MediumHingeHead", 0},
}};
constexpr std::array<JointKit, 2> pistonKits{{
    {"se:ExtendedPistonBase/LargePistonBase", "se:PistonTop/LargePistonTop", 0.16},
    {"se:ExtendedPistonBase/SmallPistonBase", "se:PistonTop/SmallPistonTop", 0.03},
}};

std::size_t kitIndexOf(const JoinedGrids& grids) {
    return grids.parent != grids.child ? 2 : grids.parent == GridSize::Large ? 0 : 1;
}

bool hasBaseInChild(const JoinedGrids& grids) {
    return grids.parent == GridSize::Small && grids.child == GridSize::Large;
}

/// `back` is the side of its own on which the block mounts.
JointPart partOf(const char* id, Orientation orientation, Direction back, Catalog& catalog) {
    const TypeId type = addGameType(catalog, GameId::ofTypeId(id).value());
    return {{type, catalog[type].color, Shape::Cube, orientation}, orientation.rotation()(back)};
}

/// The four with that up.
std::vector<Orientation> rollsAbout(Direction up) {
    std::vector<Orientation> rolls;
    for (const Direction forward : {Direction::Fore, Direction::Aft, Direction::Up, Direction::Down,
                                    Direction::Starboard, Direction::Port})
        if (const std::optional<Orientation> roll = Orientation::from(forward, up))
            rolls.push_back(*roll);
    return rolls;
}

/// By how many degrees about `up` the child's block stands turned from the parent's.
double rollBetween(Orientation above, Orientation below, const JoinedGrids& grids) {
    const glm::dvec3 from(vectorOf(above.forward()));
    const glm::dvec3 to = grids.rotation * glm::dvec3(vectorOf(below.forward()));
    return glm::degrees(
        std::atan2(glm::dot(glm::cross(from, to), glm::dvec3(vectorOf(above.up()))), glm::dot(from, to)));
}

/// The roll of the child's block that is nearest to that of the parent's.
Orientation leastRolled(Orientation above, Direction up, const JoinedGrids& grids) {
    return std::ranges::min(rollsAbout(up), {},
                            [&](Orientation below) { return std::abs(rollBetween(above, below, grids)); });
}

JointLayout layoutOf(const JointKit& kit, const JoinedGrids& grids, Orientation above, Orientation below,
                     Direction backOfBase, Catalog& catalog) {
    const Direction backOfHead = opposite(backOfBase);
    if (hasBaseInChild(grids))
        return {partOf(kit.head, above, backOfHead, catalog), partOf(kit.base, below, backOfBase, catalog),
                above.up(), -kit.offsetM, -kit.offsetM};
    return {partOf(kit.base, above, backOfBase, catalog), partOf(kit.head, below, backOfHead, catalog),
            above.up(), kit.offsetM, kit.offsetM};
}

} // namespace

std::optional<Direction> JoinedGrids::inParent(Direction own) const {
    const glm::dvec3 turned = rotation * glm::dvec3(vectorOf(own));
    const Direction nearest = nearestDirection(turned);
    return glm::distance(turned, glm::dvec3(vectorOf(nearest))) < 1e-4 ? std::optional(nearest)
                                                                       : std::nullopt;
}

std::vector<JointLayout> rotorLayouts(const JoinedGrids& grids, Direction axis, Catalog& catalog) {
    std::vector<JointLayout> layouts;
    for (const Direction up : {axis, opposite(axis)}) {
        if (const std::optional<Direction> along = grids.inParent(up)) {
            const Orientation above = rollsAbout(*along).front();
            layouts.push_back(layoutOf(rotorKits[kitIndexOf(grids)], grids, above,
                                       leastRolled(above, up, grids), Direction::Down, catalog));
        }
    }
    return layouts;
}

std::vector<JointLayout> hingeLayouts(const JoinedGrids& grids, const Joint& joint, Catalog& catalog) {
    const std::optional<Direction> along = grids.inParent(joint.axis);
    if (!along)
        return {};
    std::vector<JointLayout> layouts;
    for (const Orientation above : rollsAbout(*along)) {
        for (const Orientation below : rollsAbout(joint.axis)) {
            const double midway =
                std::remainder(rollBetween(above, below, grids) + (joint.min + joint.max) / 2, 360);
            if (std::abs(midway) + (joint.max - joint.min) / 2 <= 90 + 1e-6)
                layouts.push_back(layoutOf(hingeKits[kitIndexOf(grids)], grids, above, below,
                                           Direction::Starboard, catalog));
        }
    }
    return layouts;
}

std::vector<JointLayout> pistonLayouts(const JoinedGrids& grids, const Joint& slider, Catalog& catalog) {
    if (grids.parent != grids.child || !grids.inParent(Direction::Up) || !grids.inParent(Direction::Fore))
        return {};
    std::vector<JointLayout> layouts;
    for (const bool pushes : {true, false}) {
        const Direction up = pushes ? slider.axis : opposite(slider.axis);
        const Orientation above = rollsAbout(grids.inParent(up).value()).front();
        JointLayout layout = layoutOf(pistonKits[kitIndexOf(grids)], grids, above,
                                      leastRolled(above, up, grids), Direction::Down, catalog);
        // At rest it may be out by any length that leaves room for the whole travel.
        layout.leastM -= pushes ? slider.min : -slider.max;
        layout.mostM +=
            fullTravelOf(Coupling::Piston, grids.parent).max - (pushes ? slider.max : -slider.min);
        layouts.push_back(layout);
    }
    return layouts;
}

} // namespace hw::blueprint
