#pragma once

#include "core/model/octree.h"

#include <span>

namespace hw {

/// A place in a mesh's Normals.
using NormalNumber = std::uint16_t;

/// The ways in which the faces of a ship's blocks can look, each once.
class Normals {
public:
    Normals() = default;
    explicit Normals(std::span<const PlacedBrick> bricks);

    std::size_t size() const { return wholes_.size(); }
    /// The shortest whole vector.
    const glm::ivec3& operator[](NormalNumber number) const { return wholes_[number]; }
    const glm::dvec3& unit(NormalNumber number) const { return units_[number]; }
    /// `normal` is along an axis, or is that of a face of one of the blocks.
    NormalNumber numberOf(const glm::ivec3& normal) const;

private:
    std::vector<glm::ivec3> wholes_;
    std::vector<glm::dvec3> units_;
};

} // namespace hw
