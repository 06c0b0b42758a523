#pragma once

#include "core/analysis/block_sums.h"
#include "core/model/catalog.h"

namespace hw {

/// Blocks at hand, by the id of their type. A block in stock serves for any shape. For a ship of the game it
/// may also hold components and grams of ingots, by `Supply::key`.
using Stock = std::map<std::string, std::int64_t, std::less<>>;

/// The blocks of one type that a ship takes. A block of several cells counts once.
struct Material {
    TypeId type = 0;
    std::int64_t count = 0;
    /// By `indexOf` the shape.
    std::vector<std::int64_t> byShape = std::vector<std::int64_t>(allShapes().size());
    /// The same. Empty where the catalogue's mass holds for all.
    std::vector<double> massKgByShape;
    /// Nothing without a stock list, and where what is lacking is built from components.
    std::optional<std::int64_t> inStock;

    std::int64_t shortfall() const { return std::max<std::int64_t>(0, count - inStock.value_or(count)); }
};

/// In the order of the types' ids. A type that `stock` does not list is out of stock.
std::vector<Material> materialsOf(const Catalog& catalog, const BlockSums& sums,
                                  const std::optional<Stock>& stock = {});

} // namespace hw
