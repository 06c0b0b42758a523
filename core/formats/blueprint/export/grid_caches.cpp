#include "core/formats/blueprint/export/grid_caches.h"

#include "core/model/game/armor.h"

namespace hw::blueprint {
namespace {

/// What has changed in a grid, apart from paint and from the motion of the whole.
struct GridChanges {
    bool any = false;
    bool beyondArmor = false;
};

GridChanges changesOf(const Matching& matching, const ExportGrid& grid) {
    const std::size_t source = grid.source.value();
    const GridSize sizeBefore = matching.outline.ship.grids[source].size;
    GridChanges changes{sizeBefore != grid.size, sizeBefore != grid.size};
    const auto count = [&](Block block, GridSize size) {
        changes.any = true;
        changes.beyondArmor = changes.beyondArmor || !Armor::of(matching.gameIdOf(block, size));
    };
    for (std::size_t block = 0; block < matching.original.anchors[source].size(); ++block) {
        const BlockRef ref{source, block};
        const Block before = matching.originalOf(ref);
        const std::optional<Spot>& spot = matching.spotOf(ref);
        if (before &&
            !(spot && matching.staysInGrid(ref) && spot->anchor == grid.motion(matching.outline[ref].min) &&
              spot->block.orientation() == before.orientation() &&
              matching.gameIdOf(spot->block, grid.size) == matching.gameIdOf(before, sizeBefore)))
            count(before, sizeBefore);
    }
    for (const PlacedBrick& placed : grid.added.bricks())
        for (const Block block : placed.brick->palette())
            if (block.isAnchor())
                count(block, grid.size);
    return changes;
}

/// Calls `visit(entry, position, cell)` for each entry of the list that has an element called `name`.
template <class Visitor>
void forEachPosition(const XmlElement& list, std::string_view name, Visitor&& visit) {
    XmlReader reader(list.whole());
    XmlElement root = reader.root();
    reader.forEachChild(root, [&](XmlElement& entry) {
        std::optional<std::pair<std::string_view, Cell>> found;
        reader.forEachChild(entry, [&](XmlElement& part) {
            if (part.name == name) {
                const Cell cell = readLooseCell(reader, part);
                found = {part.whole(), cell};
            }
        });
        if (found)
            visit(entry.whole(), found->first, found->second);
    });
}

/// Cell c has the bones 2c to 2c + 2, and shares the outer ones with its neighbours.
void patchDents(XmlPatch& patch, const XmlElement& skeleton, const Matching& matching, const ExportGrid& grid,
                bool hasChanges) {
    forEachPosition(
        skeleton, "BonePosition", [&](std::string_view entry, std::string_view position, const Cell& bone) {
            bool stays = true;
            if (hasChanges)
                Box{(bone - 1) >> 1, bone >> 1}.forEachCell(
                    [&](const Cell& cell) { stays = stays && matching.isUnchanged(grid, cell); });
            if (!stays)
                patch.remove(entry);
            else if (grid.motion != Motion())
                patch.replace(position, vectorElement("BonePosition", bone + 2 * grid.motion.offset));
        });
}

void shiftRooms(XmlPatch& patch, const XmlElement& rooms, const glm::ivec3& offset) {
    forEachPosition(rooms, "StartingPosition",
                    [&](std::string_view, std::string_view position, const Cell& cell) {
                        patch.replace(position, spelledCellElement("StartingPosition", cell + offset));
                    });
}

void shiftPlane(XmlPatch& patch, const XmlElement& plane, const glm::ivec3& offset) {
    XmlReader reader(plane.whole());
    XmlElement root = reader.root();
    patch.replace(plane.whole(), vectorElement(plane.name, readLooseCell(reader, root) + offset));
}

} // namespace

void patchGridCaches(XmlPatch& patch, const Matching& matching, const ExportGrid& grid) {
    const bool isTurned = grid.motion.map != AxisMap();
    const bool isMoved = grid.motion != Motion();
    const GridChanges changes = changesOf(matching, grid);
    if (!isMoved && !changes.any)
        return;
    for (const XmlElement& element : matching.outline.ship.grids[grid.source.value()].others) {
        const bool isDents = element.name == "Skeleton";
        const bool isAir = element.name == "OxygenRooms" || element.name == "OxygenAmount";
        const bool isPlane = element.name.ends_with("MirroxPlane") && !element.attribute(":nil");
        if ((isTurned && (isDents || isAir || isPlane)) || (isAir && changes.any) ||
            (element.name == "ConveyorLines" && (isMoved || changes.beyondArmor)))
            patch.remove(element.whole());
        else if (isDents)
            patchDents(patch, element, matching, grid, changes.any);
        else if (isAir)
            shiftRooms(patch, element, grid.motion.offset);
        else if (isPlane && isMoved)
            shiftPlane(patch, element, grid.motion.offset);
    }
}

} // namespace hw::blueprint
