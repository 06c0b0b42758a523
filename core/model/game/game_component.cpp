#include "core/model/game/game_component.h"

#include "core/model/game/data_table.h"

namespace hw {

const std::map<std::string, GameComponent, std::less<>>& gameComponents() {
    static const auto table = [] {
        std::map<std::string, GameComponent, std::less<>> components;
        forEachDataRow("space-engineers-components.tsv", [&](const DataRow& row) {
            components[std::string(row.text("component"))] = {std::string(row.text("name")),
                                                              row.amounts("ingots_kg")};
        });
        return components;
    }();
    return table;
}

} // namespace hw
