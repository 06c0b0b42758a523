#include "core/analysis/bill.h"

#include "core/analysis/figures.h"
#include "core/analysis/game/block_facts.h"
#include "core/model/game/armor.h"
#include "core/model/game/game_component.h"

#include <cmath>

namespace hw {
namespace {

/// By id. Until the stock is taken off, `shortfall` holds what is wanted of it.
using Supplies = std::map<std::string_view, Supply>;

void want(Supplies& supplies, Supply::Kind kind, const std::string& id, double needed, double wanted) {
    Supply& supply = supplies.try_emplace(id, Supply{kind, id}).first->second;
    supply.needed += needed;
    supply.shortfall += wanted;
}

void takeFrom(const Stock& stock, Supply& supply) {
    const auto listed = stock.find(supply.key());
    const double units = listed == stock.end() ? 0 : static_cast<double>(listed->second);
    // In whole units, or rounding would leave an exact stock a trace short.
    supply.needed = std::round(supply.needed * supply.stockUnits()) / supply.stockUnits();
    supply.inStock = units / supply.stockUnits();
    supply.shortfall =
        std::max(0.0, std::round(supply.shortfall * supply.stockUnits()) - units) / supply.stockUnits();
}

bool namesAny(const Stock& stock, Supply::Kind kind) {
    const std::string prefix = Supply{kind, {}}.key();
    const auto first = stock.lower_bound(prefix);
    return first != stock.end() && first->first.starts_with(prefix);
}

std::vector<Supply> withIngots(const Supplies& components, const Stock& stock) {
    const bool hasIngots = namesAny(stock, Supply::Kind::Ingot);
    const bool hasComponents = namesAny(stock, Supply::Kind::Component);
    std::vector<Supply> supplies;
    Supplies ingots;
    for (const auto& entry : components) {
        Supply component = entry.second;
        takeFrom(stock, component);
        const auto& recipe = gameComponents().at(component.id).ingotsKg;
        for (const auto& [ingot, kg] : recipe)
            want(ingots, Supply::Kind::Ingot, ingot, component.needed * kg,
                 hasIngots ? component.shortfall * kg : 0);
        if (hasIngots ? !recipe.empty() : !hasComponents)
            component.shortfall = 0;
        supplies.push_back(component);
    }
    for (auto& [id, ingot] : ingots) {
        takeFrom(stock, ingot);
        supplies.push_back(ingot);
    }
    return supplies;
}

/// Also gives the materials their masses, which depend on each grid's size.
GameCost costOf(const Ship& ship, const ShipSums& sums, std::vector<Material>& materials,
                const Stock& stock) {
    const Catalog& catalog = *ship.catalog;
    std::map<TypeId, std::pair<Material*, std::int64_t>> withBlocksLeft;
    for (Material& material : materials) {
        material.massKgByShape.resize(material.byShape.size());
        withBlocksLeft[material.type] = {&material, material.inStock.value_or(0)};
    }
    GameCost cost;
    // How many there are, and how many of those must be built.
    std::map<const GameBlock*, std::pair<std::int64_t, std::int64_t>> counts;
    for (const Body& body : ship.bodies().all()) {
        for (const auto& [form, cells] : sums.of(body.id).byForm()) {
            if (!form.isAnchor())
                continue;
            auto& [material, left] = withBlocksLeft.at(catalog.plainOf(form.type()));
            material->massKgByShape[indexOf(form.shape())] +=
                static_cast<double>(cells.count) *
                armorMassOf(ship, body, form).value_or(massOf(ship.typeOf(form), form.shape()));
            const std::int64_t taken = std::min(left, cells.count);
            left -= taken;
            if (const GameBlock* const game = gameBlockOf(catalog, form, gridSizeOf(ship, body))) {
                counts[game].first += cells.count;
                counts[game].second += cells.count - taken;
            } else {
                cost.unknownBlocks += cells.count;
            }
        }
    }
    Supplies components;
    for (const auto& [game, count] : counts) {
        if (!game->dlc.empty())
            cost.dlc[game->dlc] += count.first;
        for (const auto& [id, each] : game->components)
            want(components, Supply::Kind::Component, id, static_cast<double>(count.first * each),
                 static_cast<double>(count.second * each));
    }
    cost.supplies = withIngots(components, stock);
    return cost;
}

} // namespace

Bill billOf(const Ship& ship, const ShipSums& sums, bool byGameRules, const std::optional<Stock>& stock) {
    Bill bill{materialsOf(*ship.catalog, sums.total(), stock), std::nullopt, stock.has_value()};
    if (!byGameRules)
        return bill;
    const Stock atHand = stock.value_or(Stock());
    bill.cost = costOf(ship, sums, bill.materials, atHand);
    bill.isBuiltFromSupplies =
        namesAny(atHand, Supply::Kind::Component) || namesAny(atHand, Supply::Kind::Ingot);
    if (bill.isBuiltFromSupplies)
        for (Material& material : bill.materials)
            material.inStock.reset();
    return bill;
}

} // namespace hw
