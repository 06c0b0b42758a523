#include "core/formats/blueprint/blueprint_reader.h"

#include "core/catalog/armor_boxes.h"
#include "core/formats/blueprint/document_text.h"
#include "core/formats/blueprint/placed_grid.h"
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

QStringList notesOnWhatIsNotShown(const Outline& outline, const PlacedGrid& placed) {
    QStringList notes;
    QStringList names;
    std::size_t blocks = 0;
    const SourceGrid& main = outline.mainGrid();
    for (const SourceGrid& grid : outline.ship.grids) {
        if (&grid == &main)
            continue;
        names << (grid.name.empty() ? BlueprintReaderText::tr("unnamed") : excerptOf(grid.name));
        blocks += grid.blocks.size();
    }
    if (!names.isEmpty())
        notes << BlueprintReaderText::tr("Only the largest grid is shown. Other grids, kept for an export as "
                                         "a blueprint: %1 (%3). Blocks in them: %2.")
                     .arg(QString::number(names.size()), QString::number(blocks), firstFewOf(names));
    if (outline.ship.laterShips > 0)
        notes << BlueprintReaderText::tr(
                     "Only the file's first ship is shown. Other ships: %1. They are kept "
                     "for an export as a blueprint.")
                     .arg(outline.ship.laterShips);
    if (const auto hidden = std::count(placed.anchors.begin(), placed.anchors.end(), Block()); hidden > 0)
        notes
            << BlueprintReaderText::tr("Blocks that overlap an earlier block are not shown: %1.").arg(hidden);
    return notes;
}

QStringList notesOnUnknownBlocks(const Outline& outline, const Catalog& given) {
    std::map<std::uint32_t, int> counts;
    for (const SourceBlock& block : outline.mainGrid().blocks)
        ++counts[block.id];
    QStringList names;
    int total = 0;
    for (const auto& [place, count] : counts) {
        const GameId& id = outline.ids[place];
        if (findGameBlock(id) || given.find(id.typeId()) != 0)
            continue;
        names << excerptOf(id.typeId());
        total += count;
    }
    if (total == 0)
        return {};
    return {BlueprintReaderText::tr(
                "Unknown blocks, perhaps from mods, are shown as one cell with no mass: %1 (%2).")
                .arg(QString::number(total), firstFewOf(names))};
}

} // namespace

ReadResult decodeBlueprint(QByteArray bytes, const CatalogPtr& catalog, Progress progress) {
    const auto document =
        std::make_shared<const std::string>(documentText(std::move(bytes), progress.stage(0, 0.2)));
    const Outline outline = outlineOf(*document, progress.stage(0.2, 0.85));
    if (outline.mainGrid().blocks.empty())
        throw FileError(BlueprintReaderText::tr("The blueprint has no blocks."));
    PlacedGrid placed = placeMainGrid(outline, *catalog, progress.stage(0.85, 1));
    QStringList warnings = notesOnWhatIsNotShown(outline, placed) + notesOnUnknownBlocks(outline, *catalog);
    placed.ship.attachments[blueprintSourceTag] = document;
    // The user's catalogue may give armour figures of its own, as boxes.
    return {withArmorShapes(std::move(placed.ship)), std::move(warnings)};
}

std::shared_ptr<const std::string> blueprintSourceOf(const Ship& ship) {
    const auto found = ship.attachments.find(blueprintSourceTag);
    return found == ship.attachments.end() ? nullptr : found->second;
}

} // namespace hw
