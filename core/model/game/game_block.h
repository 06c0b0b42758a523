#pragma once

#include "core/model/game/grid_size.h"
#include "core/model/orientation.h"

#include <map>
#include <string>
#include <vector>

// The blocks of Space Engineers, from `resources/data/space-engineers-blocks.tsv`. A figure that the table
// lacks is zero.

namespace hw {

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

/// A rectangle on one side of a block's box, where another block can be joined to it.
struct Mount {
    /// In cells from the box's lowest corner. Both lie in the side.
    glm::dvec3 low{0};
    glm::dvec3 high{0};
    std::uint8_t exclusionMask = 0;
    std::uint8_t propertiesMask = 0;
    /// One that is not enabled joins nothing, but still seals.
    bool enabled = true;
};

enum class Airtight : std::uint8_t { No, Yes, ByMounts };
enum class ThrusterKind : std::uint8_t { None, Ion, Hydrogen, Atmospheric, Prototech };

struct GameThruster {
    ThrusterKind kind = ThrusterKind::None;
    double thrustN = 0;
    int flameCells = 0;
    /// The share of its thrust goes from one to the other while the air's density goes between its bounds.
    double effectInVacuum = 1;
    double effectInAir = 1;
    double airDensityFrom = 0;
    double airDensityTo = 1;
};

struct GameBlock {
    GameId id;
    /// In English. Empty for wheels on suspensions, and for hidden blocks.
    std::string name;
    /// A word such as "conveyor". The grouping is ours.
    std::string category;
    /// The paid pack that it needs, such as "Warfare2". Empty in the base game.
    std::string dlc;
    /// Whether players can build it.
    bool isPublic = true;
    GridSize grid = GridSize::Large;
    glm::ivec3 size{1};
    /// The cell by which groups name it, from the lowest of its box.
    Cell center{0};
    double massKg = 0;
    int pcu = 0;
    std::vector<std::pair<std::string, int>> components;

    /// Of a battery or a jump drive, this is the rate of charging.
    double powerInW = 0;
    double powerIdleW = 0;
    double powerOutW = 0;
    double storedWh = 0;
    GameThruster thruster;
    double gyroTorqueNm = 0;
    double inventoryL = 0;
    double hydrogenCapacityL = 0;
    /// In litres a second.
    double hydrogenBurned = 0;
    double hydrogenMade = 0;
    /// Whether it has air of its own, as a closed cockpit does.
    bool holdsOxygen = false;
    double deformationRatio = 0;

    Airtight airtight = Airtight::No;
    /// By the Direction of the side, before the block is turned.
    std::array<std::vector<Mount>, 6> mounts;

    /// The game never reflects a block. It turns it, by the block's own axis that is normal to the mirror.
    std::array<Orientation, 3> mirrorTurns{};
    /// What takes a handed block's place in a mirror image. Null for any other.
    const GameBlock* mirrorTwin = nullptr;
};

const std::map<GameId, GameBlock>& gameBlocks();
/// As the game does, this falls back on the same subtype under another type. Null for a mod's block.
const GameBlock* findGameBlock(const GameId& id);

} // namespace hw
