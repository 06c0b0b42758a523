#pragma once

#include <map>
#include <string>
#include <vector>

namespace hw {

/// What the blocks of Space Engineers are built of, from `resources/data/space-engineers-components.tsv`.
struct GameComponent {
    /// In English.
    std::string name;
    /// For one, at an assembler efficiency of 1. Empty for one that cannot be made.
    std::vector<std::pair<std::string, double>> ingotsKg;
};

/// By their ids, as `GameBlock::components` has them.
const std::map<std::string, GameComponent, std::less<>>& gameComponents();

} // namespace hw
