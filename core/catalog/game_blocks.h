#pragma once

#include "core/catalog/grid_size.h"
#include "core/model/catalog.h"

namespace hw::blueprint {

/// What a block is to the game. The subtype may be empty.
struct GameId {
    std::string type;
    std::string subtype;

    /// "se:Type/Subtype".
    std::string typeId() const { return "se:" + type + "/" + subtype; }
    static std::optional<GameId> ofTypeId(std::string_view id);

    friend bool operator==(const GameId&, const GameId&) = default;
    friend bool operator<(const GameId& a, const GameId& b) {
        return std::tie(a.type, a.subtype) < std::tie(b.type, b.subtype);
    }
};

struct GameBlock {
    GridSize grid = GridSize::Large;
    glm::ivec3 size{1};
    double massKg = 0;
    double thrustN = 0;
};

/// The table in `resources/data/space-engineers-blocks.tsv`.
const std::map<GameId, GameBlock>& gameBlocks();
/// As the game does, this falls back on the same subtype under another type. Null for a mod's block.
const GameBlock* findGameBlock(const GameId& id);

/// The id that `text` names, in the table's spelling where it differs from that only as `foldedName` allows.
std::optional<GameId> gameIdNamed(std::string_view text);

/// The type of any block but armour. One that the table lacks has one cell and no mass.
BlockType typeOfGameBlock(const GameId& id);

} // namespace hw::blueprint
