#pragma once

#include "core/model/bodies/body_tree.h"

#include <unordered_map>
#include <unordered_set>

namespace hw {

/// Hands out names that are not in use yet.
class BodyNames {
public:
    BodyNames() = default;
    explicit BodyNames(const BodyTree& bodies);

    /// `wanted` if that is free, or else with the next number: "Turret 2". A name that is too long is cut.
    std::string take(std::string wanted);

private:
    std::unordered_set<std::string> taken_;
    /// By a name without its number.
    std::unordered_map<std::string, int> lastNumbers_;
};

/// The `count` lowest ids that the tree does not use. Throws BodyError where it has no room for so many.
std::vector<BodyId> freeIds(const BodyTree& bodies, std::size_t count);

} // namespace hw
