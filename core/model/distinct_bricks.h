#pragma once

#include "core/model/octree.h"

#include <unordered_map>

namespace hw {

/// Rows of large blocks and the insides of solids hold one brick in many places. Work that does not depend on
/// the place need only be done once for each of these.
struct DistinctBricks {
    explicit DistinctBricks(std::span<const PlacedBrick> placed) {
        std::unordered_map<const Brick*, std::size_t> known;
        numbers.reserve(placed.size());
        for (const PlacedBrick& each : placed) {
            const auto [found, isNew] = known.try_emplace(each.brick.get(), bricks.size());
            if (isNew) {
                bricks.push_back(each.brick.get());
                uses.push_back(0);
            }
            ++uses[found->second];
            numbers.push_back(found->second);
        }
    }

    std::vector<const Brick*> bricks;
    /// For each of those, how many places hold it.
    std::vector<std::uint64_t> uses;
    /// For each placed brick, its place in `bricks`.
    std::vector<std::size_t> numbers;
};

} // namespace hw
