#include "core/model/game/armor.h"

#include "core/model/game/data_table.h"

namespace hw {
namespace {

int armorColumnOf(const Armor& armor) {
    return (armor.grid == GridSize::Small ? 2 : 0) + (armor.heavy ? 1 : 0);
}

struct ArmorTable {
    /// By shape and column.
    std::array<std::array<const GameBlock*, 4>, maxShapes> blocks{};
    std::map<GameId, Armor> byId;

    ArmorTable() {
        constexpr std::array columns{"large_light", "large_heavy", "small_light", "small_heavy"};
        forEachDataRow("space-engineers-armor.tsv", [&](const DataRow& row) {
            for (const GridSize grid : {GridSize::Large, GridSize::Small}) {
                for (const bool heavy : {false, true}) {
                    const Armor armor{heavy, shapeNamed(row.text("shape")).value(), grid};
                    const GameId id{"CubeBlock", std::string(row.text(columns[armorColumnOf(armor)]))};
                    blocks[indexOf(armor.shape)][armorColumnOf(armor)] = &gameBlocks().at(id);
                    byId[id] = armor;
                }
            }
        });
    }
};

const ArmorTable& armorTable() {
    static const ArmorTable table;
    return table;
}

} // namespace

const GameBlock& Armor::gameBlock() const {
    return *armorTable().blocks[indexOf(shape)][armorColumnOf(*this)];
}

std::optional<Armor> Armor::of(const GameId& id) {
    const auto found = armorTable().byId.find(id);
    return found == armorTable().byId.end() ? std::nullopt : std::optional(found->second);
}

const GameBlock* gameBlockOf(const Catalog& catalog, Block block, GridSize grid) {
    const std::string_view id = catalog[block.type()].id;
    if (id != "hull" && id != "armor")
        return catalog.gameBlock(block.type());
    return armorTable().blocks[indexOf(block.shape())][armorColumnOf({id == "armor", block.shape(), grid})];
}

} // namespace hw
