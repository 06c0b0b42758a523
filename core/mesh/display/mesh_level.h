#pragma once

#include "core/mesh/display/chunk_mesher.h"
#include "core/mesh/display/deadline.h"

#include <deque>
#include <unordered_map>

namespace hw {

/// One level of detail: its bricks, the air that can be seen among them, and the chunks that they make.
/// It only notes which slices are stale; DisplayMesh meshes them.
///
/// The visible air holds all that joins open space or the eye. A breach floods on from the hole, but closing
/// a room takes nothing back until `floodAfresh`, so the cost of an edit stays with the edit.
class MeshLevel {
public:
    using Chunks = std::unordered_map<ChunkCoord, DisplayChunk, CellHash>;

    MeshLevel(int level, RecordStore& store) : level_(level), store_(store) {}

    std::size_t brickCount() const { return bricks_.size(); }
    const LevelBrick* brickAt(const BrickCoord& coord) const;
    /// Takes the coordinate, cells, blocks and finer bricks of `fresh`; with no cells, the brick goes.
    /// `repainted` holds the cells, from the brick's origin, that may look different in the same masks.
    /// Returns the cells that changed, in the level's own coordinates.
    Box setBrick(LevelBrick fresh, const Box& repainted);

    /// The cells around the eye, at this level.
    void setEyeCells(const Box& cells);
    /// Off, all air counts as visible.
    void setHidesSealedRooms(bool hides);
    void floodAfresh() { floodsAfresh_ = true; }
    /// Whether the chunks and the visible air are up to date. Chunks may be meshed only then.
    bool flood(const Deadline& deadline);

    const Chunks& chunks() const { return chunks_; }
    DisplayChunk* chunkAt(const ChunkCoord& coord);
    const std::vector<DisplayChunk*>& staleChunks() const { return staleChunks_; }
    void replaceStale(DisplayChunk& chunk, ChunkRecords fresh);
    /// Where chunks came or went since the last call.
    std::vector<ChunkCoord> takeChunkChanges();

private:
    struct EarlierAir {
        BrickCoord coord;
        /// Null where nothing was visible.
        std::unique_ptr<BrickMask> visible;
    };

    LevelBrick* find(const BrickCoord& coord);
    void file(LevelBrick& brick);
    bool fileBricks(const Deadline& deadline);
    void removeBrick(LevelBrick& brick);
    void markStale(const Box& changedCells, int reach = 1);
    void dropFromStale(const DisplayChunk& chunk);
    void enqueue(LevelBrick& brick);
    void setVisible(LevelBrick& brick, const BrickMask& visible);
    void spread(LevelBrick& brick, const BrickMask& seeds);
    bool drain(const Deadline& deadline);
    void spreadFromEye();

    int level_;
    RecordStore& store_;
    std::unordered_map<BrickCoord, LevelBrick, CellHash> bricks_;
    /// Bricks are filed by the next flood, so a level that only leads to coarser ones has no chunks.
    std::deque<BrickCoord> unfiled_;
    Chunks chunks_;
    std::vector<DisplayChunk*> staleChunks_;
    std::vector<ChunkCoord> chunkChanges_;

    std::deque<BrickCoord> floodQueue_;
    std::vector<EarlierAir> earlierAir_;
    Box eyeCells_;
    bool eyeOpenedRoom_ = false;
    bool hidesSealedRooms_ = true;
    bool floodsAfresh_ = false;
};

} // namespace hw
