#include "core/mesh/display/display_mesh.h"

#include "core/base/parallel.h"

#include <glm/common.hpp>

namespace hw {
namespace {

const Box wholeBrick{Cell(0), Cell(brickSide - 1)};
/// Up to this many bricks are an edit, whose exact cells are worth finding.
constexpr std::size_t fewBricks = 64;
/// A change of more bricks than this may well have sealed some rooms.
constexpr std::size_t manyBricks = 512;
/// Worked out between two looks at the deadline.
constexpr std::size_t bricksInBatch = 1024;

/// Up to six boxes that hold the cells of `box` outside `hole`.
std::vector<Box> partsOutside(Box box, const Box& hole) {
    if (!box.intersects(hole))
        return {box};
    std::vector<Box> parts;
    for (int axis = 0; axis < 3; ++axis) {
        Box below = box;
        Box above = box;
        below.max[axis] = hole.min[axis] - 1;
        above.min[axis] = hole.max[axis] + 1;
        parts.insert(parts.end(), {below, above});
        box.min[axis] = std::max(box.min[axis], hole.min[axis]);
        box.max[axis] = std::min(box.max[axis], hole.max[axis]);
    }
    return parts;
}

} // namespace

bool drawsAlike(const Catalog& before, const Catalog& after) {
    const auto alike = [](const BlockType& a, const BlockType& b) {
        return a.kind == b.kind && a.size == b.size && a.model == b.model && (!a.model || a.color == b.color);
    };
    const std::size_t shared = std::min(before.types().size(), after.types().size());
    return &before == &after ||
           std::equal(before.types().begin(), before.types().begin() + std::ptrdiff_t(shared),
                      after.types().begin(), alike);
}

DisplayMesh::DisplayMesh() {
    for (int level = 0; level < detailLevels; ++level)
        levels_.emplace_back(level, store_);
}

void DisplayMesh::noteBricksIn(const Box& cells) {
    if (!cells.empty())
        for (const PlacedBrick& placed : blocks_.bricks(cells))
            staleBricks_[0].try_emplace(placed.coord);
}

void DisplayMesh::cutFor(int finestLevel) {
    if (cut_.coarsened(finestLevel) == shown_.coarsened(finestLevel))
        return;
    for (const Box& hidden : partsOutside(cut_, shown_))
        noteBricksIn(hidden);
    for (const Box& revealed : partsOutside(shown_, cut_))
        noteBricksIn(revealed);
    // What comes back may seal rooms. A coarse level looks for them once for each of its own layers.
    for (int level = 0; level < detailLevels; ++level)
        if (!cut_.coarsened(level).contains(shown_.coarsened(level)))
            levels_[level].floodAfresh();
    cut_ = shown_;
}

void DisplayMesh::setBlocks(const Octree& blocks, const CatalogPtr& catalog, const Box& shown) {
    const std::vector<BrickChange> changes = blocks_.changesTo(blocks);
    for (const BrickChange& change : changes)
        staleBricks_[0].try_emplace(change.coord);
    if (changes.size() > manyBricks && !blocks_.empty())
        for (MeshLevel& level : levels_)
            level.floodAfresh();
    blocks_ = blocks;
    if (catalog_ && catalog && !drawsAlike(*catalog_, *catalog)) {
        typesChanged_ = true;
        noteBricksIn(Box::world());
    }
    catalog_ = catalog;
    shown_ = shown;
}

void DisplayMesh::setLivery(const Livery& livery) {
    if (livery.paints == livery_.paints)
        return;
    livery_ = livery;
    typesChanged_ = true;
    noteBricksIn(Box::world());
}

void DisplayMesh::setEye(const std::optional<glm::dvec3>& eye) {
    Box around;
    if (eye && glm::clamp(*eye, -1e6, 1e6) == *eye)
        around = {Cell(glm::floor(*eye - eyeClearance)), Cell(glm::floor(*eye + eyeClearance))};
    if (around == aroundEye_)
        return;
    for (const Box& cells : {aroundEye_, around})
        cells.forEachCell([&](const Cell& cell) {
            if (blocks_.get(cell))
                staleBricks_[0].try_emplace(brickOf(cell));
        });
    aroundEye_ = around;
    levels_[0].setEyeCells(around);
    // The eye's own coarse cell may be filled though the eye is in the air.
    for (int level = 1; level < detailLevels; ++level)
        levels_[level].setEyeCells(around.coarsened(level).grown(1));
}

void DisplayMesh::setHidesSealedRooms(bool hides) {
    for (MeshLevel& level : levels_)
        level.setHidesSealedRooms(hides);
}

DisplayMesh::BrickUpdate DisplayMesh::shipBrickUpdate(const BrickCoord& coord, bool findsRepainted) const {
    LevelBrick fresh;
    fresh.coord = coord;
    fresh.blocks = blocks_.brickAt(coord);
    const Box cells = cellsOf(coord);
    const auto within = [&](const Box& box) {
        return box.contains(cells)     ? BrickMask::full()
               : box.intersects(cells) ? BrickMask::of(box, coord)
                                       : BrickMask();
    };
    if (fresh.blocks && cut_.intersects(cells))
        fresh.cells = classifyCells(fresh.blocks, *catalog_, within(cut_), within(aroundEye_));
    Box repainted = wholeBrick;
    if (const LevelBrick* const old = levels_[0].brickAt(coord);
        old && !typesChanged_ && (findsRepainted || old->blocks == fresh.blocks))
        repainted = cellsThatDiffer(old->blocks, fresh.blocks);
    return {std::move(fresh), repainted};
}

DisplayMesh::BrickUpdate DisplayMesh::coarseBrickUpdate(int level, const BrickCoord& coord,
                                                        const Box& changedWithin) const {
    LevelBrick fresh;
    fresh.coord = coord;
    for (int octant = 0; octant < 8; ++octant)
        fresh.finer[octant] =
            levels_[level - 1].brickAt(coord * 2 + BrickCoord(octant & 1, octant >> 1 & 1, octant >> 2));
    fresh.cells = coarsenCells(fresh.finer);
    return {std::move(fresh), changedWithin.translated(-originOf(coord))};
}

bool DisplayMesh::updateBricks(int level, const Deadline& deadline) {
    auto& stale = staleBricks_[level];
    const bool isEdit = stale.size() <= fewBricks;
    for (bool isFirst = true; !stale.empty(); isFirst = false) {
        if (!isFirst && deadline.passed())
            return false;
        const auto batchEnd = std::next(stale.begin(), std::ptrdiff_t(std::min(stale.size(), bricksInBatch)));
        const std::vector<std::pair<BrickCoord, Box>> batch(stale.begin(), batchEnd);
        std::vector<BrickUpdate> updates(batch.size());
        parallelFor(
            batch.size(),
            [&](std::size_t i) {
                const auto& [coord, changedWithin] = batch[i];
                updates[i] = level == 0 ? shipBrickUpdate(coord, isEdit)
                                        : coarseBrickUpdate(level, coord, changedWithin);
            },
            {}, fewBricks);
        for (BrickUpdate& update : updates) {
            const Box changed = levels_[level].setBrick(std::move(update.fresh), update.repainted);
            if (level + 1 < detailLevels && !changed.empty()) {
                Box& coarse = staleBricks_[level + 1][brickOf(changed.min >> 1)];
                coarse = coarse.united(changed.coarsened(1));
            }
        }
        stale.erase(stale.begin(), batchEnd);
    }
    typesChanged_ = false;
    return true;
}

bool DisplayMesh::prepare(int level, const Deadline& deadline) {
    cutFor(level);
    for (int finer = 0; finer <= level; ++finer)
        if (!updateBricks(finer, deadline))
            return false;
    return levels_[level].flood(deadline);
}

double DisplayMesh::shareOfBricksRead() const {
    const auto left = static_cast<double>(staleBricks_[0].size());
    return 1 - left / std::max({left, static_cast<double>(blocks_.brickCount()), 1.0});
}

std::size_t DisplayMesh::mesh(std::vector<DisplayChunk*> chunks, const Deadline& deadline) {
    std::erase_if(chunks, [](const DisplayChunk* chunk) { return !chunk->isStale(); });
    const std::size_t batch = std::size_t{16} * workerCount();
    std::size_t done = 0;
    while (done < chunks.size() && (done == 0 || !deadline.passed())) {
        std::vector<ChunkRecords> fresh(std::min(batch, chunks.size() - done));
        parallelFor(
            fresh.size(),
            [&](std::size_t i) { fresh[i] = meshStaleSlices(*chunks[done + i], *catalog_, livery_); }, {}, 6);
        for (ChunkRecords& records : fresh) {
            DisplayChunk& chunk = *chunks[done++];
            levels_[chunk.level].replaceStale(chunk, std::move(records));
        }
    }
    return chunks.size() - done;
}

bool DisplayMesh::finish(int level, const Deadline& deadline) {
    if (!prepare(level, deadline))
        return false;
    mesh(levels_[level].staleChunks(), deadline);
    return levels_[level].staleChunks().empty();
}

} // namespace hw
