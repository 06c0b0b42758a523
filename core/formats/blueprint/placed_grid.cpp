#include "core/formats/blueprint/placed_grid.h"

#include "core/catalog/armor_boxes.h"
#include "core/model/octree_builder.h"

namespace hw::blueprint {
namespace {

class TakenCells {
public:
    /// Takes nothing, and gives false, if any of the cells is taken.
    bool take(const Box& cells) {
        bool isFree = true;
        cells.forEachCell(
            [&](const Cell& cell) { isFree = isFree && !maskAt(cell).test(indexInBrick(cell)); });
        if (isFree)
            cells.forEachCell([&](const Cell& cell) { maskAt(cell).set(indexInBrick(cell)); });
        requireWithinLimits(0, static_cast<double>(masks_.size()));
        return isFree;
    }

private:
    BrickMask& maskAt(const Cell& cell) { return masks_[brickOf(cell)]; }

    std::unordered_map<BrickCoord, BrickMask, CellHash> masks_;
};

Block blockForGameId(const GameId& id, Catalog& catalog) {
    const std::optional<Armor> armor = Armor::of(id);
    const TypeId defined = catalog.find(id.typeId());
    if (armor && (defined == 0 || !boxedArmor(id.typeId())))
        return catalog.block(armor->typeId()).withShape(armor->shape);
    if (armor && unboxedArmor(catalog[defined]))
        return {defined, 0, armor->shape};
    return {defined != 0 ? defined : catalog.add(typeOfGameBlock(id)), 0};
}

} // namespace

PlacedGrid placeMainGrid(const Outline& outline, Catalog catalog, Progress progress) {
    const SourceGrid& grid = outline.mainGrid();
    useGameArmor(catalog, grid.size);
    std::vector<Block> blockById(outline.ids.size());
    std::vector<Block> anchors;
    anchors.reserve(grid.blocks.size());
    TakenCells taken;
    OctreeBuilder builder;
    for (const SourceBlock& source : grid.blocks) {
        progress.report(anchors.size(), grid.blocks.size());
        Block& plain = blockById[source.id];
        if (!plain)
            plain = blockForGameId(outline.ids[source.id], catalog);
        const Block block =
            catalog.normalized(plain.withColor(source.color).withOrientation(source.orientation));
        const Box cells = catalog.cellsOf(source.min, block);
        requireInWorld(cells);
        anchors.push_back(taken.take(cells) ? block : Block());
        if (anchors.back())
            builder.setWhole(source.min, block, cells.size());
    }
    Ship ship(std::make_shared<const Catalog>(std::move(catalog)), builder.finish());
    ship.blockSizeM = metersOf(grid.size);
    return {std::move(ship), std::move(anchors)};
}

} // namespace hw::blueprint
