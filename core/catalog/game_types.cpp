#include "core/catalog/game_types.h"

#include "core/catalog/game_values.h"
#include "core/model/game/armor.h"
#include "core/storage/codec/model_codec.h"
#include "core/text/plain_text.h"

namespace hw::blueprint {
namespace {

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
std::string readableNameOf(const GameId& id) {
    std::string spaced;
    for (const char c : id.subtype.empty() ? id.type : id.subtype) {
        if (c >= 'A' && c <= 'Z' && !spaced.empty() && spaced.back() >= 'a' && spaced.back() <= 'z')
            spaced += ' ';
        spaced += c;
    }
    for (const std::string grid : {"Large Block", "Small Block"})
        if (spaced.starts_with(grid + ' '))
            return spaced.substr(grid.size() + 1) + ", " + grid;
    return spaced;
}

void takePowerFigures(BlockType& type, const GameBlock& block) {
    type.powerSupplyW = block.powerOutW;
    // What charges a store is no demand.
    type.powerDemandW = block.storedWh > 0 ? 0 : block.powerInW;
    type.figuresKnown = true;
}

} // namespace

std::optional<GameId> gameIdNamed(std::string_view text) {
    const std::string folded = foldedName(text);
    // Reading the game's table would slow the start of every command.
    if (!folded.starts_with("se:"))
        return std::nullopt;
    static const std::map<std::string, GameId> byFoldedId = [] {
        std::map<std::string, GameId> ids;
        for (const auto& entry : gameBlocks())
            ids.emplace(foldedName(entry.first.typeId()), entry.first);
        return ids;
    }();
    const std::optional<GameId> exact = GameId::ofTypeId(text);
    const auto alike = byFoldedId.find(folded);
    return (exact && gameBlocks().contains(*exact)) || alike == byFoldedId.end() ? exact : alike->second;
}

BlockType typeOfGameBlock(const GameId& id) {
    const GameBlock* const known = findGameBlock(id);
    const GameBlock figures = known ? *known : GameBlock();
    BlockType type;
    type.id = id.typeId();
    type.name = readableNameOf(id);
    type.kind = kindOfGameBlock(id);
    type.color = colorOfMask(defaultColorMask);
    type.size = figures.size;
    type.massKg = figures.massKg;
    type.thrustN = figures.thruster.thrustN;
    type.figuresKnown = false;
    if (known)
        takePowerFigures(type, *known);
    type.model = usualModelOf(type);
    return type;
}

const GameBlock* gameBlockNaming(const BlockType& type) {
    const std::optional<GameId> id = GameId::ofTypeId(type.id);
    return id && type.name == readableNameOf(*id) ? findGameBlock(*id) : nullptr;
}

TypeId addGameType(Catalog& catalog, const GameId& id) {
    const auto add = [&](const GameId& each) {
        const TypeId defined = catalog.find(each.typeId());
        return defined != 0 ? defined : catalog.add(typeOfGameBlock(each));
    };
    const TypeId type = add(id);
    if (const GameBlock* const block = catalog.gameBlock(type); block && block->mirrorTwin && !Armor::of(id))
        add(block->mirrorTwin->id);
    return type;
}

CatalogPtr withGameTypesCompleted(CatalogPtr catalog) {
    if (std::ranges::none_of(catalog->types(), &BlockType::isFromGame))
        return catalog;
    Catalog completed = *catalog;
    for (BlockType type : catalog->types()) {
        const GameBlock* const block = catalog->gameBlock(catalog->find(type.id));
        if (!block || Armor::of(block->id))
            continue;
        if (!type.figuresKnown && type.powerSupplyW == 0 && type.powerDemandW == 0) {
            takePowerFigures(type, *block);
            completed.add(std::move(type));
        }
        if (block->mirrorTwin)
            addGameType(completed, block->mirrorTwin->id);
    }
    completed.addSettingsOfTwins();
    return completed == *catalog ? catalog : std::make_shared<const Catalog>(std::move(completed));
}

} // namespace hw::blueprint
