#include "core/formats/blueprint/conversion/game_ship.h"

#include "core/analysis/report.h"
#include "core/catalog/game_armor.h"
#include "core/formats/blueprint/blueprint_reader.h"
#include "core/formats/blueprint/conversion/check_notes.h"
#include "core/formats/blueprint/conversion/couplings.h"
#include "core/formats/blueprint/conversion/mending.h"
#include "core/formats/blueprint/conversion/substitution.h"

namespace hw::blueprint {
namespace {

constexpr std::uint64_t mostBlocksToCheck = 4'000'000;

Ship shipOfGrids(const std::vector<PendingGrid>& grids, const Ship& original, CatalogPtr catalog) {
    Ship ship(std::move(catalog));
    ship.blockSizeM = metersOf(grids.front().size);
    ship.symmetry = original.symmetry;
    ship.shapeSet = ShapeSet::SpaceEngineers;
    ship.attachments = original.attachments;
    std::vector<Body> bodies;
    bodies.reserve(grids.size());
    for (const PendingGrid& grid : grids)
        bodies.push_back(grid.body);
    ship.setBodies(std::move(bodies));
    for (const PendingGrid& grid : grids)
        ship.setBlocks(grid.body.id, grid.blocks);
    return ship;
}

} // namespace

GameShip toGameShip(const Ship& ship, GridSize size, std::optional<GridSize> sourceGrid, Progress progress) {
    // Mirrored copies need the twins of handed blocks.
    Ship ours = ship;
    const auto catalog = std::make_shared<Catalog>(*withGameTypesCompleted(ship.catalog));
    // The fitter falls back on hull.
    catalog->add(armorTypeIn(*catalog, false));
    ours.catalog = std::make_shared<const Catalog>(*catalog);
    useGameArmor(*catalog, size);

    ConversionLog log;
    log.wasTooLargeToCheck = ship.totals().blocks > mostBlocksToCheck;
    const std::vector<PendingGrid> before =
        pendingGridsOf(ours, size, sourceGrid, log, progress.stage(0, 0.1));
    std::vector<PendingGrid> grids = before;
    for (std::size_t i = 0; i < grids.size(); ++i)
        grids[i].blocks = withGameBlocks(before[i], *ours.catalog, *catalog, log,
                                         progress.stage(0.1, 0.3).step(i, grids.size()));
    // Whoever has the blueprint knows of the packs that it needed already.
    if (const std::shared_ptr<const std::string> source = blueprintSourceOf(ship))
        std::erase_if(log.paidBlocks, [&](const GameBlock* block) {
            return source->find(block->id.subtype + "<") != std::string::npos;
        });
    coupleGrids(grids, catalog, log, progress.stage(0.3, 0.4));
    for (std::size_t i = 0; i < grids.size() && !log.wasTooLargeToCheck; ++i) {
        if (grids[i].sizeInGame)
            continue;
        // Only the main grid can have loose pieces: those of any other body are held by resting on it.
        const Progress stage = progress.stage(0.4, 0.7).step(i, grids.size());
        const Octree loose = i == 0 ? looseBlocksOf(ours, stage.stage(0, 0.3)) : Octree();
        grids[i].blocks = mendedBlocks(grids[i], catalog, before[i].blocks, loose, log, stage.stage(0.3, 1));
    }

    GameShip result{shipOfGrids(grids, ship, catalog), log.reshaped, log.notes(*ours.catalog)};
    if (!log.wasTooLargeToCheck)
        result.notes << notesOfChecks(result.ship, sourceGrid.has_value(), progress.stage(0.7, 1));
    return result;
}

} // namespace hw::blueprint
