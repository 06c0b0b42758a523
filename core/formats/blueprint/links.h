#pragma once

#include "core/formats/blueprint/outline.h"
#include "core/formats/blueprint/xml_values.h"
#include "core/model/game/game_joints.h"

namespace hw::blueprint {

/// A base of the source document, and the head that it names.
struct SourceLink {
    Coupling kind = Coupling::Rotor;
    BlockRef base;
    BlockRef head;
};

/// The elements by which a base may name its head, the present one first.
inline constexpr std::array<std::string_view, 3> headIdFields{"TopBlockId", "RotorEntityId",
                                                              "ConnectedEntityId"};

/// Those that resolve, in the order of their bases.
std::vector<SourceLink> linksOf(const Outline& outline);

/// Degrees or metres.
struct Travel {
    double min = 0;
    double max = 0;
    double value = 0;
};

/// The most that the game lets such a joint move.
Travel fullTravelOf(Coupling kind, GridSize grid);
/// As the base has it saved. The value lies within the limits.
Travel savedTravelOf(Coupling kind, GridSize grid, const XmlFields& base);

/// The way along which a head moves, or about which it turns by the right-hand rule, as the saved value
/// grows.
glm::dvec3 travelAxisOf(Coupling kind, const Placement& baseFrame);

} // namespace hw::blueprint
