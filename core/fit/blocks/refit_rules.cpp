#include "core/fit/blocks/refit_rules.h"

#include "core/analysis/clear_lines.h"
#include "core/edit/cell_masks.h"
#include "core/model/octree_algebra.h"

namespace hw::fit {

RefitRules::RefitRules(const Grid& grid, Progress progress)
    : grid_(grid), air_(grid.blocks, Medium::Air, progress.stage(0, 0.8)) {
    const Box reach = grid.blocks.bounds().grown(1).intersected(Box::world());
    for (const ClearLine& line : clearLinesOf(grid, progress.stage(0.8, 1)))
        beams_ = overlaid(beams_, filledBox(line.beam().intersected(reach), markerBlock));
}

bool RefitRules::isDevice(Block block) const {
    if (!block)
        return false;
    const BlockType& type = grid_.typeOf(block);
    return !type.allShapes || (type.kind != BlockKind::Structure && type.kind != BlockKind::Glass);
}

bool RefitRules::isSealed(const Cell& cell) const {
    return air_.all().size() > 1 &&
           air_.componentAt(cell).value_or(Components::outside) != Components::outside;
}

std::optional<std::uint8_t> RefitRules::wholeSidesOf(OctreeReader& blocks, const Cell& cell) const {
    const Block own = blocks.get(cell);
    if (!Box::world().contains(cell) || isDevice(own) || beams_.get(cell) || hasTwoPockets(own) ||
        ((!own || own.shape() != Shape::Cube) && isSealed(cell)))
        return std::nullopt;
    unsigned sides = 0;
    for (const Direction side : allDirections) {
        const Cell next = cell + vectorOf(side);
        const Block other = blocks.get(next);
        if (isDevice(other))
            return std::nullopt;
        if (!other.outline(opposite(side)).full() && (isSealed(next) || hasTwoPockets(other))) {
            if (!own.outline(side).full())
                return std::nullopt;
            sides |= 1U << indexOf(side);
        }
    }
    return static_cast<std::uint8_t>(sides);
}

} // namespace hw::fit
