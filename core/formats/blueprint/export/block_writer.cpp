#include "core/formats/blueprint/export/block_writer.h"

namespace hw::blueprint {

BlockWriter::BlockWriter(const Matching& matching, const Entities& entities)
    : matching_(matching), entities_(entities) {
    for (const SourceGrid& grid : matching.outline.ship.grids)
        for (const SourceBlock& block : grid.blocks)
            firstOfColor_.try_emplace(block.color, block.xml);
}

const std::string& BlockWriter::elementOfColor(Color color) {
    const auto [entry, isNew] = colorElements_.try_emplace(color);
    if (isNew) {
        const auto first = firstOfColor_.find(color);
        const std::string_view saved =
            first == firstOfColor_.end() ? "" : savedColorOf(first->second).element;
        entry->second = saved.empty() ? colorElement(color) : std::string(saved);
    }
    return entry->second;
}

BlockFields BlockWriter::changesOf(BlockRef ref, const Spot& spot) {
    const SourceBlock& source = matching_.outline[ref];
    const Block before = matching_.originalOf(ref);
    const GameId& id = matching_.gameIdOf(spot.block, matching_.grids[spot.grid].size);
    const Entity* const entity = entities_.find(spot);
    BlockFields fields = entity ? entity->fields : BlockFields();
    const bool isRetyped = id != matching_.gameIdOf(before, matching_.outline.ship.grids[ref.grid].size);
    const bool isPainted = spot.block.color() != before.color();
    // Where the subtype names the colour, neither can change alone.
    const bool changesBoth = (isRetyped || isPainted) && ColoredArmor::of(matching_.outline.ids[source.id]);
    if (isRetyped || changesBoth)
        fields["SubtypeName"] = subtypeElement(id);
    if (isPainted || changesBoth)
        fields["ColorMaskHSV"] = elementOfColor(spot.block.color());
    if (spot.anchor != source.min)
        fields["Min"] = vectorElement("Min", spot.anchor);
    if (spot.block.pose() != before.pose())
        fields["BlockOrientation"] = orientationElement(spot.block.orientation());
    return fields;
}

/// One that was never shown, as it overlaps another, stays while nothing changes around it.
void BlockWriter::patchHiddenBlock(XmlPatch& patch, const ExportGrid& grid, const SourceBlock& source) const {
    const Catalog& catalog = matching_.catalog();
    const TypeId type = catalog.find(matching_.outline.ids[source.id].typeId());
    const Box cells = type == 0 ? Box::of(source.min)
                                : catalog.cellsOf(source.min, {type, 0, Shape::Cube, source.orientation});
    bool stays =
        grid.motion.map == AxisMap() && grid.size == matching_.outline.ship.grids[grid.source.value()].size;
    cells.forEachCell([&](const Cell& cell) { stays = stays && matching_.isUnchanged(grid, cell); });
    if (!stays)
        patch.remove(source.xml);
    else if (grid.motion != Motion())
        patchBlock(patch, source.xml, {{"Min", vectorElement("Min", grid.motion(source.min))}});
}

void BlockWriter::patchSourceBlocks(XmlPatch& patch, const ExportGrid& grid) {
    const std::size_t source = grid.source.value();
    for (std::size_t block = 0; block < matching_.original.anchors[source].size(); ++block) {
        const BlockRef ref{source, block};
        const SourceBlock& saved = matching_.outline[ref];
        if (!matching_.originalOf(ref))
            patchHiddenBlock(patch, grid, saved);
        else if (const std::optional<Spot>& spot = matching_.spotOf(ref); spot && matching_.staysInGrid(ref))
            patchBlock(patch, saved.xml, changesOf(ref, *spot));
        else
            patch.remove(saved.xml);
    }
}

std::string BlockWriter::fromSettings(const Spot& spot, std::string_view settings) {
    const Entity* const entity = entities_.find(spot);
    BlockFields fields = entity ? entity->fields : BlockFields();
    fields["SubtypeName"] = subtypeElement(matching_.gameIdOf(spot.block, matching_.grids[spot.grid].size));
    fields["Min"] = vectorElement("Min", spot.anchor);
    if (spot.block.orientation() != Orientation())
        fields["BlockOrientation"] = orientationElement(spot.block.orientation());
    if (savedColorOf(settings).color != spot.block.color())
        fields["ColorMaskHSV"] = elementOfColor(spot.block.color());
    const std::string xml =
        entity && entity->isCopy() ? entities_.relinked(*entity, settings) : std::string(settings);
    XmlPatch patch(xml);
    patchBlock(patch, xml, std::move(fields));
    return patch.result();
}

void BlockWriter::writeAddedBlocks(std::size_t grid, const std::string& lead, const TextSink& sink,
                                   Progress progress) {
    const Octree& added = matching_.grids[grid].added;
    std::map<const GameId*, BlockXml> writers;
    const BlockFields none;
    std::string text;
    std::uint64_t done = 0;
    added.forEach(Box::world(), [&](const Cell& anchor, Block block) {
        if (!block.isAnchor())
            return;
        const Spot spot{grid, anchor, block};
        text.clear();
        if (const std::string_view settings = matching_.catalog().settingsOf(block.type());
            !settings.empty()) {
            text.append(lead).append(fromSettings(spot, settings));
        } else {
            const GameId& id = matching_.gameIdOf(block, matching_.grids[grid].size);
            const Entity* const entity = entities_.find(spot);
            writers.try_emplace(&id, id, lead)
                .first->second.append(text, anchor, block.orientation(), elementOfColor(block.color()),
                                      entity ? entity->fields : none);
        }
        sink(text);
        progress.report(++done, added.blockCount());
    });
}

} // namespace hw::blueprint
