#include "core/analysis/game/block_facts.h"

#include "core/model/game/armor.h"

namespace hw {

GridSize gridSizeOf(const Ship& ship, const Body& body) {
    return gridSizeFor(ship.blockSizeM * body.scale);
}

bool isModBlock(const Catalog& catalog, Block block) {
    const BlockType& type = catalog[block.type()];
    return !type.figuresKnown && !catalog.gameBlock(block.type());
}

std::string_view settingOf(const Catalog& catalog, Block block, std::string_view name) {
    std::string_view settings = catalog.settingsOf(block.type());
    // The name's first letter is far rarer than "<", so the search is for the name alone.
    std::size_t at = settings.find(name);
    while (at != std::string_view::npos &&
           !(settings.substr(0, at).ends_with('<') && settings.substr(at + name.size()).starts_with('>')))
        at = settings.find(name, at + 1);
    // A projector holds whole ships, whose blocks have settings too.
    if (at == std::string_view::npos ||
        settings.substr(0, at).find("<ProjectedGrid") != std::string_view::npos)
        return {};
    settings.remove_prefix(
        std::min(settings.find_first_not_of(" \t\r\n", at + name.size() + 1), settings.size()));
    return settings.substr(0, settings.find_first_of("< \t\r\n"));
}

std::optional<double> armorMassOf(const Ship& ship, const Body& body, Block block) {
    const Catalog& catalog = *ship.catalog;
    const BlockType& type = catalog[block.type()];
    const GridSize size = gridSizeOf(ship, body);
    const GameBlock* const game = type.isFromGame() ? nullptr : gameBlockOf(catalog, block, size);
    if (!game)
        return std::nullopt;
    const auto isTheGames = [&](Block form, double massKg) {
        return massKg == gameBlockOf(catalog, form, GridSize::Large)->massKg ||
               massKg == gameBlockOf(catalog, form, GridSize::Small)->massKg;
    };
    // A catalogue has one mass for both sizes of grid. One that a user chose is meant for the main grid's.
    const auto listed = type.shapeMassKg.find(block.shape());
    const bool isUsers = listed != type.shapeMassKg.end()
                             ? !isTheGames(block, listed->second)
                             : !isTheGames(block.withShape(Shape::Cube), type.massKg);
    return isUsers && size == gridSizeFor(ship.blockSizeM) ? std::nullopt : std::optional(game->massKg);
}

double oreCapacityOf(const GameBlock& game) {
    const std::string& type = game.id.type;
    return type == "CargoContainer" || type == "ShipConnector" || type == "Collector" || type == "Drill"
               ? game.inventoryL
               : 0;
}

bool mountsAllOver(const GameBlock& game) {
    const auto isWhole = [](const std::vector<Mount>& mounts) {
        if (mounts.size() != 1)
            return false;
        const Mount& mount = mounts.front();
        const glm::dvec3 sides = mount.high - mount.low;
        return mount.enabled && mount.exclusionMask == 0 && sides.x + sides.y + sides.z >= 2;
    };
    return game.size == glm::ivec3(1) && std::ranges::all_of(game.mounts, isWhole);
}

} // namespace hw
