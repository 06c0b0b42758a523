#include "core/mesh/display/mesh_level.h"

#include "core/mesh/display/air_flood.h"

#include <utility>

namespace hw {
namespace {

ChunkCoord chunkOfBrick(const BrickCoord& brick) {
    return brick >> 1;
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

DisplayChunk* MeshLevel::chunkAt(const ChunkCoord& coord) {
    const auto found = chunks_.find(coord);
    return found == chunks_.end() ? nullptr : &found->second;
}

void MeshLevel::file(LevelBrick& brick) {
    const BrickCoord coord = brick.coord;
    brick.filed = true;
    for (const Direction side : allDirections) {
        if (LevelBrick* const next = find(coord + vectorOf(side)); next && next->filed) {
            brick.neighbors[indexOf(side)] = next;
            next->neighbors[indexOf(opposite(side))] = &brick;
        }
    }
    const auto [entry, added] = chunks_.try_emplace(chunkOfBrick(coord));
    DisplayChunk& chunk = entry->second;
    chunk.bricks[octantOfBrick(coord)] = &brick;
    if (added) {
        chunk.coord = entry->first;
        chunk.level = level_;
        chunkChanges_.push_back(chunk.coord);
    }
    markStale(cellsOf(coord));
    enqueue(brick);
}

bool MeshLevel::fileBricks(const Deadline& deadline) {
    for (int done = 1; !unfiled_.empty(); ++done) {
        if (done % 1024 == 0 && deadline.passed())
            return false;
        if (LevelBrick* const brick = find(unfiled_.front()); brick && !brick->filed)
            file(*brick);
        unfiled_.pop_front();
    }
    return true;
}

void MeshLevel::removeBrick(LevelBrick& brick) {
    const BrickCoord coord = brick.coord;
    if (!brick.filed) {
        bricks_.erase(coord);
        // Or a level that is never drawn would list every brick that it ever had.
        if (unfiled_.size() > 2 * bricks_.size() + 1024) {
            unfiled_.clear();
            for (const auto& entry : bricks_)
                if (!entry.second.filed)
                    unfiled_.push_back(entry.first);
        }
        return;
    }
    markStale(cellsOf(coord));
    for (const Direction side : allDirections) {
        if (LevelBrick* const next = brick.neighbors[indexOf(side)]) {
            next->neighbors[indexOf(opposite(side))] = nullptr;
            enqueue(*next);
        }
    }
    bricks_.erase(coord);

    DisplayChunk& chunk = *chunkAt(chunkOfBrick(coord));
    chunk.bricks[octantOfBrick(coord)] = nullptr;
    if (chunk.bricks != decltype(chunk.bricks){})
        return;
    for (CompactBuffer& buffer : chunk.buffers)
        buffer.clear(store_);
    dropFromStale(chunk);
    chunkChanges_.push_back(chunk.coord);
    chunks_.erase(chunkOfBrick(coord));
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
        Box masked = bitsThatDiffer(brick->cells.solid(), fresh.cells.solid());
        if (brick->cells.rare || fresh.cells.rare)
            masked = masked.united(bitsThatDiffer(brick->cells.glass(), fresh.cells.glass()))
                         .united(bitsThatDiffer(brick->cells.shaped(), fresh.cells.shaped()))
                         .united(bitsThatDiffer(brick->cells.devices(), fresh.cells.devices()))
                         .united(bitsThatDiffer(brick->cells.bulky(), fresh.cells.bulky()));
        changed = repainted.united(masked).translated(originOf(fresh.coord));
        // Most edits change no more than a coarse cell's colour, which is nothing to its neighbours.
        if (brick->filed)
            markStale(changed, level_ > 0 && masked.empty() ? 0 : 1);
    } else {
        brick = &bricks_[fresh.coord];
        brick->coord = unfiled_.emplace_back(fresh.coord);
    }
    brick->cells = std::move(fresh.cells);
    brick->blocks = std::move(fresh.blocks);
    brick->finer = fresh.finer;
    if (brick->visibleAir)
        *brick->visibleAir &= ~brick->cells.solid();
    if (brick->filed)
        enqueue(*brick);
    return changed;
}

void MeshLevel::markStale(const Box& changedCells, int reach) {
    if (changedCells.empty())
        return;
    const Box cells = changedCells.grown(reach);
    cells.coarsened(chunkShift).forEachCell([&](const ChunkCoord& coord) {
        DisplayChunk* const chunk = chunkAt(coord);
        if (!chunk)
            return;
        if (!chunk->isStale()) {
            chunk->staleSlot = staleChunks_.size();
            staleChunks_.push_back(chunk);
        }
        const Box local = cells.translated(-coord * chunkSide).intersected({Cell(0), Cell(chunkSide - 1)});
        for (int axis = 0; axis < 3; ++axis)
            chunk->staleSlices[axis] |= ~0U >> (chunkSide - local.size()[axis]) << local.min[axis];
    });
}

void MeshLevel::dropFromStale(const DisplayChunk& chunk) {
    staleChunks_.back()->staleSlot = chunk.staleSlot;
    staleChunks_[chunk.staleSlot] = staleChunks_.back();
    staleChunks_.pop_back();
}

void MeshLevel::replaceStale(DisplayChunk& chunk, ChunkRecords fresh) {
    dropFromStale(chunk);
    replaceStaleSlices(chunk, store_, std::move(fresh));
}

std::vector<ChunkCoord> MeshLevel::takeChunkChanges() {
    return std::exchange(chunkChanges_, {});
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

void MeshLevel::setVisible(LevelBrick& brick, const BrickMask& visible) {
    if (!std::exchange(brick.noted, true))
        earlierAir_.push_back({brick.coord, std::move(brick.visibleAir)});
    brick.visibleAir = visible.any() ? std::make_unique<BrickMask>(visible) : nullptr;
}

void MeshLevel::spread(LevelBrick& brick, const BrickMask& seeds) {
    const BrickMask visible = hidesSealedRooms_ ? floodedWithin(brick, seeds) : ~brick.cells.solid();
    if (visible == brick.visible())
        return;
    setVisible(brick, visible);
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
        const BrickMask seeds = BrickMask::of(eyeCells_, coord);
        if ((seeds & ~(brick->visible() | brick->cells.solid())).any()) {
            eyeOpenedRoom_ = true;
            spread(*brick, seeds);
        }
    });
}

bool MeshLevel::flood(const Deadline& deadline) {
    if (!fileBricks(deadline))
        return false;
    if (std::exchange(floodsAfresh_, false)) {
        eyeOpenedRoom_ = false;
        for (auto& entry : bricks_) {
            LevelBrick& brick = entry.second;
            if (brick.visibleAir)
                setVisible(brick, {});
            if (!hidesSealedRooms_ || std::count(brick.neighbors.begin(), brick.neighbors.end(), nullptr) > 0)
                enqueue(brick);
        }
    }
    if (!drain(deadline))
        return false;
    spreadFromEye();
    if (!drain(deadline))
        return false;
    for (const EarlierAir& earlier : std::exchange(earlierAir_, {})) {
        if (LevelBrick* const brick = find(earlier.coord)) {
            brick->noted = false;
            const BrickMask& before = earlier.visible ? *earlier.visible : maskOf(nullptr);
            markStale(bitsThatDiffer(before, brick->visible()).translated(originOf(earlier.coord)));
        }
    }
    return true;
}

} // namespace hw
