#pragma once

#include "core/analysis/materials.h"
#include "core/analysis/ship_sums.h"

namespace hw {

/// A component of Space Engineers, by the piece, or an ingot, by the kilogram.
struct Supply {
    enum class Kind { Component, Ingot };

    Kind kind = Kind::Component;
    /// Such as "SteelPlate" or "Iron".
    std::string id;
    /// For the whole ship, whatever is in stock.
    double needed = 0;
    double inStock = 0;
    /// What is lacking once all else in stock has been used.
    double shortfall = 0;

    /// "component:SteelPlate" or "ingot:Iron".
    std::string key() const { return (kind == Kind::Component ? "component:" : "ingot:") + id; }
    /// What a Stock counts for each piece or kilogram.
    double stockUnits() const { return kind == Kind::Component ? 1 : 1000; }
};

struct GameCost {
    /// The components and then the ingots that make them, each by id.
    std::vector<Supply> supplies;
    /// Blocks by the paid pack that they need.
    std::map<std::string, std::int64_t> dlc;
    /// Those that the game lacks, and whose cost is left out.
    std::int64_t unknownBlocks = 0;
};

/// What a ship takes to build.
struct Bill {
    std::vector<Material> materials;
    /// Set by the game's rules alone.
    std::optional<GameCost> cost;
    bool hasStock = false;
    /// Whether the stock names components or ingots, so that no block is short itself.
    bool isBuiltFromSupplies = false;
};

/// Blocks in stock are used first, then components, then ingots. What is lacking is given in the last of
/// those that the stock names.
Bill billOf(const Ship& ship, const ShipSums& sums, bool byGameRules, const std::optional<Stock>& stock = {});

} // namespace hw
