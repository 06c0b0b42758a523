#include "core/analysis/bodies/contact.h"

#include "core/model/bodies/posed.h"

namespace hw {
namespace {

constexpr double sampleInset = 0.25;

/// Walks down two trees, and tries the cells of the fine one that reach into a brick of the coarse one.
class OverlapSearch {
public:
    OverlapSearch(const PlacedBlocks& fine, const PlacedBlocks& coarse)
        : toCoarse_(coarse.placement.inverse() * fine.placement), toFine_(toCoarse_.inverse()),
          coarse_(*coarse.blocks) {}

    /// In the fine tree's cells.
    std::optional<glm::dvec3> within(const OctreeNode* fine, const OctreeNode* coarse) {
        if (!fine || !coarse)
            return std::nullopt;
        const Bounds samples = samplesIn(fine->bounds);
        if (!samples.intersects(Bounds::of(coarse->bounds)))
            return std::nullopt;
        if (fine->brick && coarse->brick)
            return inBricks(*fine, *coarse);
        const bool splitsFine =
            coarse->brick || (!fine->brick && glm::length(samples.halfSize()) >
                                                  glm::length(Bounds::of(coarse->bounds).halfSize()));
        for (const auto& child : (splitsFine ? fine : coarse)->children)
            if (const auto found = splitsFine ? within(child.get(), coarse) : within(fine, child.get()))
                return found;
        return std::nullopt;
    }

private:
    static BrickMask cellsOfLeaf(const OctreeNode& leaf, const Box& box) {
        const Box inside = box.intersected(leaf.bounds);
        return inside.empty() ? BrickMask() : leaf.brick->mask() & BrickMask::of(inside, brickOf(inside.min));
    }

    /// Cubes of four cells a side that come near no coarse block are passed over.
    std::optional<glm::dvec3> inBricks(const OctreeNode& fine, const OctreeNode& coarse) {
        const Box near = cellsAround(toFine_(Bounds::of(coarse.bounds))).intersected(fine.bounds);
        const Cell origin = originOf(brickOf(fine.bounds.min));
        std::optional<glm::dvec3> found;
        near.coarsened(2).forEachCell([&](const Cell& cube) {
            const Box cells = Box{cube * 4, cube * 4 + 3}.intersected(near);
            if (found || !cellsOfLeaf(coarse, cellsAround(samplesIn(cells))).any())
                return;
            cellsOfLeaf(fine, cells).forEach([&](int index) {
                if (!found)
                    found = inBlock(origin + cellInBrick(index), fine.brick->at(index));
            });
        });
        return found;
    }

    /// Around the points that are tried in these fine cells, in the coarse tree's cells.
    Bounds samplesIn(const Box& cells) const {
        return toCoarse_(
            Bounds{glm::dvec3(cells.min) + sampleInset, glm::dvec3(cells.max + 1) - sampleInset});
    }

    std::optional<glm::dvec3> inBlock(const Cell& cell, Block block) {
        const Bounds samples{glm::dvec3(sampleInset), glm::dvec3(1 - sampleInset)};
        bool holdsAny = false;
        for (int corner = 0; corner < 8; ++corner) {
            if (block.shape() != Shape::Cube && !block.solid().contains(samples.corner(corner)))
                continue;
            holdsAny = true;
            if (const glm::dvec3 point = glm::dvec3(cell) + samples.corner(corner); hits(point))
                return point;
        }
        // A thin shape may hold none of the eight.
        const glm::dvec3 point = glm::dvec3(cell) + (holdsAny ? glm::dvec3(0) : middleOf(block.solid()));
        return !holdsAny && hits(point) ? std::optional(point) : std::nullopt;
    }

    static glm::dvec3 middleOf(const Solid& solid) {
        Bounds bounds;
        for (const SolidFace& face : solid.faces)
            for (const glm::ivec3& corner : face.corners)
                bounds.add(corner);
        return bounds.center() / double{latticeSteps};
    }

    bool hits(const glm::dvec3& point) { return isInsideBlock(coarse_, toCoarse_(point)); }

    Placement toCoarse_;
    Placement toFine_;
    OctreeReader coarse_;
};

} // namespace

std::optional<glm::dvec3> findOverlap(const PlacedBlocks& a, const PlacedBlocks& b) {
    const bool isFiner = a.placement.scale() <= b.placement.scale() * (1 + 1e-9);
    const PlacedBlocks& fine = isFiner ? a : b;
    const PlacedBlocks& coarse = isFiner ? b : a;
    const auto found = OverlapSearch(fine, coarse).within(fine.blocks->root(), coarse.blocks->root());
    return found ? std::optional(fine.placement(*found)) : std::nullopt;
}

void forEachCellTouched(const PlacedBlocks& resting, const PlacedBlocks& still,
                        const std::function<void(const Cell&)>& visit, Progress progress) {
    const Placement toStill = still.placement.inverse() * resting.placement;
    for (const PlacedBrick& placed : resting.blocks->bricks()) {
        progress.throwIfCancelled();
        placed.brick->mask().forEach([&](int index) {
            const Bounds cell = toStill(Bounds::of(Box::of(originOf(placed.coord) + cellInBrick(index))));
            still.blocks->forEach(cellsAround({cell.low - 0.01, cell.high + 0.01}).intersected(Box::world()),
                                  [&](const Cell& touched, Block) { visit(touched); });
        });
    }
}

} // namespace hw
