#include "core/catalog/game_blocks.h"

#include "core/catalog/game_values.h"
#include "core/storage/input_file.h"
#include "core/text/plain_text.h"

namespace hw::blueprint {
namespace {

std::map<GameId, GameBlock> readGameBlocks() {
    enum Column { Type, Subtype, Grid, SizeX, SizeY, SizeZ, Mass, Thrust, ColumnCount };
    std::map<GameId, GameBlock> blocks;
    for (const QByteArray& line :
         readFile(":/data/space-engineers-blocks.tsv", mebibyte).split('\n').mid(1)) {
        const QByteArrayList row = line.split('\t');
        if (row.size() == ColumnCount)
            blocks[{row[Type].toStdString(), row[Subtype].toStdString()}] = {
                row[Grid] == "Small" ? GridSize::Small : GridSize::Large,
                {row[SizeX].toInt(), row[SizeY].toInt(), row[SizeZ].toInt()},
                row[Mass].toDouble(),
                row[Thrust].toDouble()};
    }
    return blocks;
}

struct KindRule {
    std::string_view type;
    /// A part of the subtype; empty for any.
    std::string_view word;
    BlockKind kind;
};

/// The first that fits decides, and all else is a device. That includes turrets, which have no fixed line of
/// fire to keep clear, and the furniture that the game files under cockpits.
constexpr auto kindRules = std::to_array<KindRule>({
    {"CubeBlock", "Window", BlockKind::Glass},    {"CubeBlock", "", BlockKind::Structure},
    {"Passage", "", BlockKind::Structure},        {"Thrust", "", BlockKind::Thruster},
    {"Cockpit", "Cockpit", BlockKind::Cockpit},   {"Cockpit", "CaptainDesk", BlockKind::Cockpit},
    {"RemoteControl", "", BlockKind::Cockpit},    {"Reactor", "", BlockKind::Reactor},
    {"BatteryBlock", "", BlockKind::Reactor},     {"HydrogenEngine", "", BlockKind::Reactor},
    {"CargoContainer", "", BlockKind::Cargo},     {"Door", "", BlockKind::Door},
    {"AirtightSlideDoor", "", BlockKind::Door},   {"AirtightHangarDoor", "", BlockKind::Door},
    {"InteriorLight", "", BlockKind::Light},      {"ReflectorLight", "", BlockKind::Light},
    {"SmallGatlingGun", "", BlockKind::Gun},      {"SmallMissileLauncher", "Flare", BlockKind::Device},
    {"SmallMissileLauncher", "", BlockKind::Gun}, {"SmallMissileLauncherReload", "", BlockKind::Gun},
});

BlockKind kindOfGameBlock(const GameId& id) {
    for (const KindRule& rule : kindRules)
        if (id.type == rule.type && id.subtype.find(rule.word) != std::string::npos)
            return rule.kind;
    return BlockKind::Device;
}

/// "LargeBlockSmallThrust" as "Small Thrust, Large Block": lists cut names short, so what differs leads.
std::string readableNameOf(std::string_view name) {
    std::string spaced;
    for (const char c : name) {
        if (c >= 'A' && c <= 'Z' && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z')
            spaced += ' ';
        spaced += c;
    }
    for (const std::string grid : {"Large Block", "Small Block"})
        if (spaced.starts_with(grid + ' '))
            return spaced.substr(grid.size() + 1) + ", " + grid;
    return spaced;
}

} // namespace

std::optional<GameId> GameId::ofTypeId(std::string_view id) {
    const std::size_t slash = id.find('/');
    if (!id.starts_with("se:") || slash == std::string_view::npos)
        return std::nullopt;
    return GameId{std::string(id.substr(3, slash - 3)), std::string(id.substr(slash + 1))};
}

const std::map<GameId, GameBlock>& gameBlocks() {
    static const std::map<GameId, GameBlock> blocks = readGameBlocks();
    return blocks;
}

const GameBlock* findGameBlock(const GameId& id) {
    if (const auto exact = gameBlocks().find(id); exact != gameBlocks().end())
        return &exact->second;
    for (const auto& [known, block] : gameBlocks())
        if (!id.subtype.empty() && known.subtype == id.subtype)
            return &block;
    return nullptr;
}

std::optional<GameId> gameIdNamed(std::string_view text) {
    static const std::map<std::string, GameId> byFoldedId = [] {
        std::map<std::string, GameId> ids;
        for (const auto& entry : gameBlocks())
            ids.emplace(foldedName(entry.first.typeId()), entry.first);
        return ids;
    }();
    const std::optional<GameId> exact = GameId::ofTypeId(text);
    const auto alike = byFoldedId.find(foldedName(text));
    return (exact && gameBlocks().contains(*exact)) || alike == byFoldedId.end() ? exact : alike->second;
}

BlockType typeOfGameBlock(const GameId& id) {
    const GameBlock* const known = findGameBlock(id);
    const GameBlock figures = known ? *known : GameBlock();
    BlockType type;
    type.id = id.typeId();
    type.name = readableNameOf(id.subtype.empty() ? id.type : id.subtype);
    type.kind = kindOfGameBlock(id);
    type.color = colorOfMask(defaultColorMask);
    type.size = figures.size;
    type.massKg = figures.massKg;
    type.thrustN = figures.thrustN;
    type.figuresKnown = false;
    return type;
}

} // namespace hw::blueprint
