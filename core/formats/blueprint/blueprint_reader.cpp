#include "core/formats/blueprint/blueprint_reader.h"

#include "core/catalog/armor_boxes.h"
#include "core/formats/blueprint/document_text.h"
#include "core/formats/blueprint/placed_ship.h"
#include "core/model/octree_builder.h"
#include "core/storage/failure.h"
#include "core/text/plain_text.h"

namespace hw {
namespace {

using namespace blueprint;

struct BlueprintReaderText {
    Q_DECLARE_TR_FUNCTIONS(BlueprintReaderText)
};

QString firstFewOf(QStringList names) {
    constexpr int shown = 5;
    names.removeDuplicates();
    return names.mid(0, shown).join(", ") + (names.size() > shown ? QStringLiteral(", …") : QString());
}

QStringList notesOnWhatIsNotShown(const Outline& outline, const PlacedShip& placed) {
    QStringList notes;
    QStringList names;
    std::size_t blocks = 0;
    std::ptrdiff_t hidden = 0;
    for (std::size_t place = 0; place < placed.bodies.size(); ++place) {
        const SourceGrid& grid = outline.ship.grids[place];
        hidden += std::ranges::count(placed.anchors[place], Block());
        if (placed.bodies[place] || grid.blocks.empty())
            continue;
        names << (grid.name.empty() ? BlueprintReaderText::tr("unnamed") : excerptOf(grid.name));
        blocks += grid.blocks.size();
    }
    if (!names.isEmpty())
        notes << BlueprintReaderText::tr("Grids that are too many or too far away to be shown, kept for an "
                                         "export as a blueprint: %1 (%3). Blocks in them: %2.")
                     .arg(QString::number(names.size()), QString::number(blocks), firstFewOf(names));
    if (outline.ship.laterShips > 0)
        notes << BlueprintReaderText::tr(
                     "Only the file's first ship is shown. Other ships: %1. They are kept "
                     "for an export as a blueprint.")
                     .arg(outline.ship.laterShips);
    if (hidden > 0)
        notes
            << BlueprintReaderText::tr("Blocks that overlap an earlier block are not shown: %1.").arg(hidden);
    return notes;
}

QStringList notesOnUnknownBlocks(const Outline& outline, const Catalog& given) {
    std::vector<int> counts(outline.ids.size());
    for (const SourceGrid& grid : outline.ship.grids)
        for (const SourceBlock& block : grid.blocks)
            ++counts[block.id];
    QStringList names;
    int total = 0;
    for (std::size_t place = 0; place < counts.size(); ++place) {
        const GameId& id = outline.ids[place];
        if (counts[place] == 0 || findGameBlock(id) || ColoredArmor::of(id) || given.find(id.typeId()) != 0)
            continue;
        names << excerptOf(id.typeId());
        total += counts[place];
    }
    if (total == 0)
        return {};
    return {BlueprintReaderText::tr(
                "Unknown blocks, perhaps from mods, are shown as one cell with no mass: %1 (%2).")
                .arg(QString::number(total), firstFewOf(names))};
}

/// `grown`, whose armour has the figures that it has in `own`.
CatalogPtr withTypesAddedTo(const Catalog& own, Catalog grown) {
    for (const BlockType& type : own.types())
        if (type.id == "hull" || type.id == "armor")
            grown.add(type);
    return std::make_shared<const Catalog>(std::move(grown));
}

Octree withSourceSettings(const Octree& blocks, const Outline& outline, const PlacedShip& placed) {
    const Catalog& catalog = *placed.ship.catalog;
    const std::size_t main = outline.mainPlace();
    OctreeBuilder builder(blocks);
    OctreeReader reader(blocks);
    for (std::size_t place = 0; place < placed.anchors[main].size(); ++place) {
        const TypeId type = placed.anchors[main][place].type();
        const Cell& min = outline[{main, place}].min;
        if (const Block now = reader.get(min); now && now.isAnchor() && now.type() == catalog.plainOf(type))
            builder.setWhole(min, now.withType(type), catalog.extentOf(now));
    }
    return builder.finish();
}

} // namespace

ReadResult decodeBlueprint(QByteArray bytes, const CatalogPtr& catalog, Progress progress) {
    const auto document =
        std::make_shared<const std::string>(documentText(std::move(bytes), progress.stage(0, 0.2)));
    const Outline outline = outlineOf(*document, progress.stage(0.2, 0.85));
    if (outline.mainGrid().blocks.empty())
        throw FileError(BlueprintReaderText::tr("The blueprint has no blocks."));
    PlacedShip placed = placeShip(outline, *catalog, true, progress.stage(0.85, 1));
    QStringList warnings = notesOnWhatIsNotShown(outline, placed) + notesOnUnknownBlocks(outline, *catalog);
    placed.ship.attachments[blueprintSourceTag] = document;
    placed.ship.attachments[blueprintGridsTag] = std::make_shared<const std::string>();
    // The user's catalogue may give armour figures of its own, as boxes.
    return {withArmorShapes(std::move(placed.ship)), std::move(warnings)};
}

Ship withWholeBlueprint(Ship ship, Progress progress) {
    const std::shared_ptr<const std::string> document = blueprintSourceOf(ship);
    if (!document || ship.attachments.contains(blueprintGridsTag) || ship.hasBodies())
        return ship;
    try {
        const Outline outline = outlineOf(*document, progress);
        const PlacedShip placed = placeShip(outline, *ship.catalog, true, progress);
        Ship whole = ship;
        whole.catalog = withTypesAddedTo(*ship.catalog, *placed.ship.catalog);
        whole.blocks = withSourceSettings(ship.blocks, outline, placed);
        whole.setBodies(placed.ship.sharedBodies());
        for (const Body& body : std::span(whole.bodies().all()).subspan(1))
            whole.setBlocks(body.id, placed.ship.blocksOf(body.id));
        whole.attachments[blueprintGridsTag] = std::make_shared<const std::string>();
        return whole;
    } catch (const FileError&) {
        // The ship opens all the same, and an export names the fault.
        return ship;
    }
}

std::shared_ptr<const std::string> blueprintSourceOf(const Ship& ship) {
    const auto found = ship.attachments.find(blueprintSourceTag);
    return found == ship.attachments.end() ? nullptr : found->second;
}

} // namespace hw
