#include "editor/tools/ghosts.h"

#include "core/analysis/game/game_ship.h"
#include "core/analysis/game/mounted_pieces.h"
#include "core/edit/neighbor_fit.h"
#include "core/edit/selection.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"
#include "editor/document/document.h"

namespace hw {

std::vector<Ghost> ghostsOf(const Document& document, const Edit& edit) {
    const Grid& grid = document.committedGrid();
    const EditRules rules = document.rules();
    const Octree shown = within(edit.cells, rules.shown);
    if (shown.empty() || shown.cellCount() > maxGhostCells)
        return {};
    Ghost ghost;
    if (edit.mode == EditMode::Erase || edit.mode == EditMode::Paint) {
        ghost.blocks = selectedBlocks(grid, withMirroredCells(shown, rules.symmetry));
        ghost.tint = edit.mode == EditMode::Erase ? eraseTint : shown.bricks()[0].brick->palette()[0].color();
    } else {
        ghost.blocks = applyEdits(Grid(grid.catalog), {{EditMode::Set, edit.cells}}, rules);
        if (edit.mode == EditMode::Add)
            ghost.blocks = withoutPieces(without(ghost.blocks, grid.blocks), *grid.catalog);
        else if (edit.mode == EditMode::Replace)
            ghost.blocks = withoutPieces(within(ghost.blocks, grid.blocks), *grid.catalog);
    }
    if (ghost.blocks.empty())
        return {};
    return {ghost};
}

void warnIfLoose(ToolFeedback& shown, const Document& document, const Octree& blocks) {
    if (blocks.empty())
        return;
    const Grid& grid = document.committedGrid();
    const bool isOfGame = isGameShip(document.committedShip());
    if (isOfGame ? mountsOnto(blocks, grid) : holdsOn(blocks, grid.blocks))
        return;
    shown.sketch.addOutline(blocks.bounds(), {0xFFB02E, 1, 2.5F, true});
    shown.label =
        isOfGame
            ? QCoreApplication::translate("Ghosts", "It would fall off: no mount points meet here.")
            : QCoreApplication::translate("Ghosts", "It would float: nothing holds on to a slanted face.");
}

std::vector<Ghost> CarriedGhosts::at(const Document& document, const Octree& blocks, const glm::ivec3& offset,
                                     const Symmetry& symmetry) {
    constexpr std::uint64_t maxExactCells = 20'000;
    const CatalogPtr catalog = document.committedGrid().catalog;
    if (blocks.cellCount() <= maxExactCells && Box::world().contains(blocks.bounds().translated(offset))) {
        const EditRules rules{symmetry, document.shown(), document.committedGrid().shapeSet};
        return {
            {applyEdits(Grid(catalog), {{EditMode::Set, translated(blocks, offset)}}, rules), Cell(0), {}}};
    }
    if (images_.empty() || !images_[0].blocks.isSameTree(blocks) || symmetry != symmetry_) {
        symmetry_ = symmetry;
        images_ = {{blocks}};
        for (int axis = 0; axis < 3 && blocks.cellCount() <= maxGhostCells; ++axis)
            for (std::size_t i = symmetry[axis].enabled ? images_.size() : 0; i-- > 0;)
                images_.push_back({mirrored(images_[i].blocks, *catalog, axis, symmetry[axis]),
                                   AxisMap::mirror(axis)(images_[i].signs)});
    }
    std::vector<Ghost> ghosts;
    ghosts.reserve(images_.size());
    for (const Image& image : images_)
        ghosts.push_back({image.blocks, offset * image.signs, {}});
    return ghosts;
}

} // namespace hw
