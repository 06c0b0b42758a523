#include "core/model/game/game_block.h"

#include "core/model/game/data_table.h"
#include "core/model/game/game_directions.h"

namespace hw {
namespace {

/// "+x:0,0.5,1,1/e1/p2" is a rectangle on the other two axes, with its masks. "+x" is the whole side.
void addMount(GameBlock& block, std::string_view text) {
    const std::vector<std::string_view> parts = splitAt('/', text);
    const int axis = text[1] - 'x';
    const bool positive = text[0] == '+';
    Mount mount{glm::dvec3(0), block.size};
    mount.low[axis] = mount.high[axis] = positive ? block.size[axis] : 0;
    if (parts[0].size() > 2) {
        const std::vector<std::string_view> corners = splitAt(',', parts[0].substr(3));
        const std::array others{axis == 0 ? 1 : 0, axis == 2 ? 1 : 2};
        for (std::size_t i = 0; i < others.size(); ++i) {
            mount.low[others[i]] = builtInNumber(corners[i]);
            mount.high[others[i]] = builtInNumber(corners[i + 2]);
        }
    }
    for (const std::string_view flag : parts) {
        if (flag[0] == 'e' || flag[0] == 'p')
            (flag[0] == 'e' ? mount.exclusionMask : mount.propertiesMask) =
                static_cast<std::uint8_t>(builtInNumber(flag.substr(1)));
        mount.enabled = mount.enabled && flag != "off";
    }
    block.mounts[indexOf(directionAlong(axis, positive))].push_back(mount);
}

void readGeometry(GameBlock& block, const DataRow& row) {
    block.grid = row.text("grid") == "Small" ? GridSize::Small : GridSize::Large;
    block.size = {row.number("size_x"), row.number("size_y"), row.number("size_z")};
    const std::vector<std::string_view> center = splitAt(',', row.text("center"));
    const std::vector<std::string_view> turns = splitAt(' ', row.text("mirror_turns"));
    for (int axis = 0; axis < 3; ++axis) {
        block.center[axis] = static_cast<int>(builtInNumber(center.at(axis)));
        const std::vector<std::string_view> pair = splitAt('/', turns.at(axis));
        block.mirrorTurns[axis] =
            Orientation::from(gameDirectionNamed(pair[0]).value(), gameDirectionNamed(pair[1]).value())
                .value();
    }
    const std::string_view airtight = row.text("airtight");
    block.airtight = airtight == "yes" ? Airtight::Yes : airtight == "no" ? Airtight::No : Airtight::ByMounts;
    for (const std::string_view mount : splitAt(' ', row.text("mounts")))
        if (mount != "none")
            addMount(block, mount);
}

GameThruster thrusterIn(const DataRow& row) {
    constexpr std::array<std::string_view, 5> kinds{"", "ion", "hydrogen", "atmospheric", "prototech"};
    return {static_cast<ThrusterKind>(std::ranges::find(kinds, row.text("thruster_kind")) - kinds.begin()),
            row.number("thrust_n"),
            static_cast<int>(row.number("flame_cells")),
            row.number("effect_vacuum", 1),
            row.number("effect_air", 1),
            row.number("air_density_from"),
            row.number("air_density_to", 1)};
}

void readFigures(GameBlock& block, const DataRow& row) {
    block.massKg = row.number("mass_kg");
    block.pcu = static_cast<int>(row.number("pcu"));
    for (const auto& [component, count] : row.amounts("components"))
        block.components.emplace_back(component, static_cast<int>(count));
    block.powerInW = row.number("power_in_w");
    block.powerIdleW = row.number("power_idle_w");
    block.powerOutW = row.number("power_out_w");
    block.storedWh = row.number("stored_wh");
    block.thruster = thrusterIn(row);
    block.gyroTorqueNm = row.number("gyro_torque_nm");
    block.inventoryL = row.number("inventory_l");
    block.hydrogenCapacityL = row.text("gas") == "hydrogen" ? row.number("gas_capacity_l") : 0;
    block.hydrogenBurned = row.number("hydrogen_l_s");
    for (const auto& [gas, rate] : row.amounts("gas_output_l_s"))
        block.hydrogenMade += gas == "hydrogen" ? rate : 0;
    block.holdsOxygen = row.text("gas") == "oxygen";
    block.deformationRatio = row.number("deformation_ratio");
}

struct GameTable {
    std::map<GameId, GameBlock> blocks;
    std::map<std::string_view, const GameBlock*> bySubtype;

    GameTable() {
        std::map<GameBlock*, GameId> twins;
        forEachDataRow("space-engineers-blocks.tsv", [&](const DataRow& row) {
            const GameId id{std::string(row.text("type")), std::string(row.text("subtype"))};
            GameBlock& block = blocks[id];
            block.id = id;
            block.name = row.text("name");
            block.category = row.text("category");
            block.dlc = row.text("dlc");
            block.isPublic = row.text("public") == "yes";
            readGeometry(block, row);
            readFigures(block, row);
            if (!id.subtype.empty())
                bySubtype.emplace(block.id.subtype, &block);
            if (const std::string_view twin = row.text("mirror_block"); !twin.empty() && twin != id.subtype)
                twins[&block] = {id.type, std::string(twin)};
        });
        // A few name a twin that does not exist.
        for (const auto& [block, id] : twins)
            if (const auto twin = blocks.find(id); twin != blocks.end())
                block->mirrorTwin = &twin->second;
    }
};

const GameTable& gameTable() {
    static const GameTable table;
    return table;
}

} // namespace

std::optional<GameId> GameId::ofTypeId(std::string_view id) {
    const std::size_t slash = id.find('/');
    if (!id.starts_with("se:") || slash == std::string_view::npos)
        return std::nullopt;
    return GameId{std::string(id.substr(3, slash - 3)), std::string(id.substr(slash + 1))};
}

const std::map<GameId, GameBlock>& gameBlocks() {
    return gameTable().blocks;
}

const GameBlock* findGameBlock(const GameId& id) {
    if (const auto exact = gameBlocks().find(id); exact != gameBlocks().end())
        return &exact->second;
    const auto alike = gameTable().bySubtype.find(id.subtype);
    return alike == gameTable().bySubtype.end() ? nullptr : alike->second;
}

} // namespace hw
