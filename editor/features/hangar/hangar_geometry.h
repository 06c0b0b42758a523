#pragma once

#include "editor/features/hangar/hangar_model.h"

namespace hw {

/// `turn` after a further quarter or half turn about the ship's axes.
glm::dvec3 turnedBy(const glm::dvec3& turn, const AxisMap& map);

/// The first `count` places of a pattern, in steps from its leader, which is the first. Fore is -Z.
std::vector<glm::ivec3> formationPlaces(Formation::Pattern pattern, int count);

/// One for each copy of the object, beside a ship of that block size.
std::vector<Placement> placementsOf(const HangarObject& object, const HangarModel& model, double blockSizeM);

/// The cells that all the copies reach into.
Box cellsAround(const HangarObject& object, const HangarModel& model, double blockSizeM);

} // namespace hw
