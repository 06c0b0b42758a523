#include "core/mesh/display/mesh_level.h"

#include "core/mesh/display/air_flood.h"

#include <utility>

namespace hw {
namespace {

RegionCoord regionOfBrick(const BrickCoord& brick) {
    return brick >> 1;
}

int octantOfBrick(const BrickCoord& brick) {
    return (brick.x & 1) | (brick.y & 1) << 1 | (brick.z & 1) << 2;
}

} // namespace

const LevelBrick* MeshLevel::brickAt(const BrickCoord& coord) const {
    const auto found = bricks_.find(coord);
    return found == bricks_.end() ? nullptr : &found->second;
}

LevelBrick* MeshLevel::find(const BrickCoord& coord) {
    const auto found = bricks_.find(coord);
    return found == bricks_.end() ? nullptr : &found->second;
}

DisplayRegion* MeshLevel::regionAt(const RegionCoord& coord) {
    const auto found = regions_.find(coord);
    return found == regions_.end() ? nullptr : &found->second;
}

LevelBrick& MeshLevel::addBrick(const BrickCoord& coord) {
    LevelBrick& brick = bricks_[coord];
    brick.coord = coord;
    for (const Direction side : allDirections) {
        LevelBrick* const next = find(coord + vectorOf(side));
        brick.neighbors[indexOf(side)] = next;
        if (next)
            next->neighbors[indexOf(opposite(side))] = &brick;
    }
    const auto [entry, added] = regions_.try_emplace(regionOfBrick(coord));
    DisplayRegion& region = entry->second;
    region.bricks[octantOfBrick(coord)] = &brick;
    if (added) {
        region.coord = entry->first;
        region.level = level_;
        regionChanges_.push_back(region.coord);
    }
    markStale(cellsOf(coord));
    return brick;
}

void MeshLevel::removeBrick(LevelBrick& brick) {
    const BrickCoord coord = brick.coord;
    markStale(cellsOf(coord));
    for (const Direction side : allDirections) {
        if (LevelBrick* const next = brick.neighbors[indexOf(side)]) {
            next->neighbors[indexOf(opposite(side))] = nullptr;
            enqueue(*next);
        }
    }
    bricks_.erase(coord);

    DisplayRegion& region = *regionAt(regionOfBrick(coord));
    region.bricks[octantOfBrick(coord)] = nullptr;
    if (region.bricks != decltype(region.bricks){})
        return;
    for (CompactBuffer& buffer : region.buffers)
        buffer.clear(store_);
    dropFromStale(region);
    regionChanges_.push_back(region.coord);
    regions_.erase(regionOfBrick(coord));
}

Box MeshLevel::setBrick(LevelBrick fresh, const Box& repainted) {
    LevelBrick* brick = find(fresh.coord);
    Box changed = cellsOf(fresh.coord);
    if (fresh.cells.empty()) {
        if (!brick)
            return {};
        removeBrick(*brick);
        return changed;
    }
    if (brick) {
        changed = repainted.united(bitsThatDiffer(brick->cells.solid, fresh.cells.solid));
        if (brick->cells.rare || fresh.cells.rare)
            changed = changed.united(bitsThatDiffer(brick->cells.glass(), fresh.cells.glass()))
                          .united(bitsThatDiffer(brick->cells.shaped(), fresh.cells.shaped()));
        changed = changed.translated(originOf(fresh.coord));
        markStale(changed);
    } else {
        brick = &addBrick(fresh.coord);
    }
    brick->cells = std::move(fresh.cells);
    brick->blocks = std::move(fresh.blocks);
    brick->finer = fresh.finer;
    brick->reached &= ~brick->cells.solid;
    enqueue(*brick);
    return changed;
}

void MeshLevel::markStale(const Box& changedCells) {
    if (changedCells.empty())
        return;
    const Box cells = changedCells.grown(1);
    cells.coarsened(regionShift).forEachCell([&](const RegionCoord& coord) {
        DisplayRegion* const region = regionAt(coord);
        if (!region)
            return;
        if (!region->isStale()) {
            region->staleSlot = staleRegions_.size();
            staleRegions_.push_back(region);
        }
        const Box local = cells.translated(-coord * regionSide).intersected({Cell(0), Cell(regionSide - 1)});
        for (int axis = 0; axis < 3; ++axis)
            region->staleSlices[axis] |= ~0U >> (regionSide - local.size()[axis]) << local.min[axis];
    });
}

void MeshLevel::dropFromStale(const DisplayRegion& region) {
    staleRegions_.back()->staleSlot = region.staleSlot;
    staleRegions_[region.staleSlot] = staleRegions_.back();
    staleRegions_.pop_back();
}

void MeshLevel::replaceStale(DisplayRegion& region, RegionRecords fresh) {
    dropFromStale(region);
    replaceStaleSlices(region, store_, std::move(fresh));
}

std::vector<RegionCoord> MeshLevel::takeRegionChanges() {
    return std::exchange(regionChanges_, {});
}

void MeshLevel::setEyeCells(const Box& cells) {
    eyeCells_ = cells;
    if (eyeOpenedRoom_ && (cells.empty() || !brickAt(brickOf(cells.min))))
        floodsAfresh_ = true;
}

void MeshLevel::setHidesSealedRooms(bool hides) {
    if (std::exchange(hidesSealedRooms_, hides) != hides)
        floodsAfresh_ = true;
}

void MeshLevel::enqueue(LevelBrick& brick) {
    if (!std::exchange(brick.queued, true))
        floodQueue_.push_back(brick.coord);
}

void MeshLevel::setReached(LevelBrick& brick, const BrickMask& reached) {
    if (!std::exchange(brick.noted, true))
        earlierReach_.push_back(
            {brick.coord, brick.reached.any() ? std::make_unique<BrickMask>(brick.reached) : nullptr});
    brick.reached = reached;
}

void MeshLevel::spread(LevelBrick& brick, const BrickMask& seeds) {
    const BrickMask reached = hidesSealedRooms_ ? floodedWithin(brick, seeds) : ~brick.cells.solid;
    if (reached == brick.reached)
        return;
    setReached(brick, reached);
    for (const Direction side : allDirections) {
        LevelBrick* const next = brick.neighbors[indexOf(side)];
        if (next && !next->queued && spillsOver(brick, side))
            enqueue(*next);
    }
}

bool MeshLevel::drain(const Deadline& deadline) {
    for (int done = 1; !floodQueue_.empty(); ++done) {
        if (done % 256 == 0 && deadline.passed())
            return false;
        if (LevelBrick* const brick = find(floodQueue_.front())) {
            brick->queued = false;
            spread(*brick, maskOf(nullptr));
        }
        floodQueue_.pop_front();
    }
    return true;
}

void MeshLevel::spreadFromEye() {
    bricksOf(eyeCells_).forEachCell([&](const BrickCoord& coord) {
        LevelBrick* const brick = find(coord);
        if (!brick)
            return;
        const BrickMask seeds = BrickMask::of(eyeCells_.translated(-originOf(coord)));
        if ((seeds & ~(brick->reached | brick->cells.solid)).any()) {
            eyeOpenedRoom_ = true;
            spread(*brick, seeds);
        }
    });
}

bool MeshLevel::flood(const Deadline& deadline) {
    if (std::exchange(floodsAfresh_, false)) {
        eyeOpenedRoom_ = false;
        for (auto& entry : bricks_) {
            LevelBrick& brick = entry.second;
            if (brick.reached.any())
                setReached(brick, {});
            if (!hidesSealedRooms_ || std::count(brick.neighbors.begin(), brick.neighbors.end(), nullptr) > 0)
                enqueue(brick);
        }
    }
    if (!drain(deadline))
        return false;
    spreadFromEye();
    if (!drain(deadline))
        return false;
    for (const EarlierReach& earlier : std::exchange(earlierReach_, {})) {
        if (LevelBrick* const brick = find(earlier.coord)) {
            brick->noted = false;
            const BrickMask& before = earlier.reached ? *earlier.reached : maskOf(nullptr);
            markStale(bitsThatDiffer(before, brick->reached).translated(originOf(earlier.coord)));
        }
    }
    return true;
}

} // namespace hw
