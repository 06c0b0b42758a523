#include "core/formats/blueprint/blueprint_writer.h"

#include "core/catalog/armor_boxes.h"
#include "core/formats/blueprint/blueprint_reader.h"
#include "core/formats/blueprint/conversion/game_ship.h"
#include "core/formats/blueprint/envelope.h"
#include "core/formats/blueprint/export/grid_writer.h"
#include "core/formats/blueprint/export/joint_fields.h"
#include "core/storage/failure.h"

namespace hw {
namespace {

using namespace blueprint;

struct BlueprintWriter {
    Q_DECLARE_TR_FUNCTIONS(BlueprintWriter)
};

void countBlocks(const Matching& matching, const Entities& entities, BlueprintSummary& summary) {
    for (std::size_t grid = 0; grid < matching.original.anchors.size(); ++grid) {
        for (std::size_t block = 0; block < matching.original.anchors[grid].size(); ++block) {
            if (matching.spotOf({grid, block}))
                ++summary.keptBlocks;
            else if (matching.originalOf({grid, block}) && matching.outline[{grid, block}].hasSettings)
                ++summary.removedBlocks;
        }
    }
    summary.newBlocks = matching.ship.totals().blocks - summary.keptBlocks;
    if (summary.removedBlocks > 0)
        summary.notes << BlueprintWriter::tr("Blocks with settings that were erased or replaced: %1.")
                             .arg(summary.removedBlocks);
    const auto isForeign = [](const Entity& entity) { return entity.savedId != 0 && !entity.source; };
    if (const auto foreign = std::ranges::count_if(entities.all(), isForeign); foreign > 0)
        summary.notes << BlueprintWriter::tr("Blocks that were taken from a blueprint keep their settings, "
                                             "but are in none of its groups: %1.")
                             .arg(foreign);
}

/// An export is a patch to the source document; a ship that has none patches an empty one.
BlueprintSummary patchSource(const Ship& ship, const BlueprintOptions& options, const QString& fallbackName,
                             const TextSink& sink, Progress progress) {
    const std::shared_ptr<const std::string> source = blueprintSourceOf(ship);
    const std::string empty = emptyDocument();
    const std::string_view document = source ? *source : empty;
    const Outline outline = outlineOf(document, progress.stage(0, 0.2));

    // A catalogue that was loaded into the open ship may have brought boxes.
    GameShip converted =
        toGameShip(withArmorShapes(ship), options.grid.value_or(gridSizeFor(ship.blockSizeM)),
                   source ? std::optional(outline.mainGrid().size) : std::nullopt, progress.stage(0.2, 0.4));
    const PlacedShip original =
        placeShip(outline, *converted.ship.catalog, ship.attachments.contains(blueprintGridsTag),
                  progress.stage(0.4, 0.5));
    converted.ship.catalog = original.ship.catalog;
    const Matching matching(outline, original, converted.ship, progress.stage(0.5, 0.55));
    Entities entities(matching);

    BlueprintSummary summary{.name = options.name.isEmpty() ? QString::fromStdString(outline.ship.name)
                                                            : options.name,
                             .reshapedBlocks = converted.reshapedBlocks};
    if (summary.name.isEmpty())
        summary.name = fallbackName;
    countBlocks(matching, entities, summary);
    summary.notes << converted.notes << fillJointFields(matching, entities);
    if (sink) {
        XmlPatch patch(document);
        GridWriter grids(matching, entities, summary.name.toStdString(), progress.stage(0.55, 1));
        grids.patchGrids(patch);
        patchEnvelope(patch, outline, summary.name.toStdString());
        patch.write(sink);
    }
    return summary;
}

} // namespace

bool mayNameOwners(const Ship& ship) {
    return blueprintSourceOf(ship) || ship.catalog->configuredCount() > 0;
}

BlueprintSummary encodeBlueprint(const Ship& ship, const BlueprintOptions& options,
                                 const QString& fallbackName,
                                 const std::function<void(std::string_view)>& sink, Progress progress) {
    if (!ship.hasBlocks())
        throw FileError(BlueprintWriter::tr("The ship has no blocks, and a blueprint needs at least one."));
    if (!sink || !options.stripOwners || !mayNameOwners(ship))
        return patchSource(ship, options, fallbackName, sink, progress);
    std::string text;
    BlueprintSummary summary = patchSource(
        ship, options, fallbackName, [&](std::string_view piece) { text += piece; }, progress);
    sink(withoutOwners(text));
    return summary;
}

} // namespace hw
