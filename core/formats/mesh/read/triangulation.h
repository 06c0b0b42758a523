#pragma once

#include "core/formats/mesh/read/scene_builder.h"

namespace hw {

/// Whether a fan from the first corner covers the polygon and nothing else.
bool isFan(std::span<const FaceCorner> polygon);

/// Three corners for each triangle, wound as the polygon is. Its outline may touch or cross itself.
std::vector<FaceCorner> triangulated(std::span<const FaceCorner> polygon);

} // namespace hw
