#include "core/mesh/export/normals.h"

#include <glm/geometric.hpp>

#include <bitset>

namespace hw {

Normals::Normals(std::span<const PlacedBrick> bricks) {
    for (const Direction direction : allDirections)
        wholes_.push_back(vectorOf(direction));
    std::bitset<Pose::count> seen;
    for (const PlacedBrick& placed : bricks) {
        for (const Block block : placed.brick->palette()) {
            if (block.shape() == Shape::Cube || seen[block.pose().index()])
                continue;
            seen[block.pose().index()] = true;
            for (const SolidFace& face : block.solid().faces)
                wholes_.push_back(face.normal);
        }
    }
    std::sort(wholes_.begin(), wholes_.end(), ScanOrder());
    wholes_.erase(std::unique(wholes_.begin(), wholes_.end()), wholes_.end());
    for (const glm::dvec3 whole : wholes_)
        units_.push_back(whole / glm::length(whole));
}

NormalNumber Normals::numberOf(const glm::ivec3& normal) const {
    return static_cast<NormalNumber>(std::lower_bound(wholes_.begin(), wholes_.end(), normal, ScanOrder()) -
                                     wholes_.begin());
}

} // namespace hw
