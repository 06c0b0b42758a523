#pragma once

#include "core/mesh/display/deadline.h"
#include "core/mesh/display/region_mesher.h"

#include <deque>
#include <unordered_map>

namespace hw {

/// One level of detail: its bricks, the air that can be seen among them, and the regions that they make.
/// It only notes which slices are stale; DisplayMesh meshes them.
///
/// The reached air holds all that joins open space or the eye. A breach floods on from the hole, but closing
/// a room takes nothing back until `floodAfresh`, so the cost of an edit stays with the edit.
class MeshLevel {
public:
    using Regions = std::unordered_map<RegionCoord, DisplayRegion, CellHash>;

    MeshLevel(int level, RecordStore& store) : level_(level), store_(store) {}

    const LevelBrick* brickAt(const BrickCoord& coord) const;
    /// Takes the coordinate, cells, blocks and finer bricks of `fresh`; with no cells, the brick goes.
    /// `repainted` holds the cells, from the brick's origin, that may look different in the same masks.
    /// Returns the cells that changed, in the level's own coordinates.
    Box setBrick(LevelBrick fresh, const Box& repainted);

    /// The cells around the eye, at this level.
    void setEyeCells(const Box& cells);
    /// Off, all air counts as reached.
    void setHidesSealedRooms(bool hides);
    void floodAfresh() { floodsAfresh_ = true; }
    /// Whether the reached air is up to date. Regions may be meshed only then.
    bool flood(const Deadline& deadline);

    const Regions& regions() const { return regions_; }
    DisplayRegion* regionAt(const RegionCoord& coord);
    const std::vector<DisplayRegion*>& staleRegions() const { return staleRegions_; }
    void replaceStale(DisplayRegion& region, RegionRecords fresh);
    /// Where regions came or went since the last call.
    std::vector<RegionCoord> takeRegionChanges();

private:
    struct EarlierReach {
        BrickCoord coord;
        /// Null where nothing was reached.
        std::unique_ptr<BrickMask> reached;
    };

    LevelBrick* find(const BrickCoord& coord);
    LevelBrick& addBrick(const BrickCoord& coord);
    void removeBrick(LevelBrick& brick);
    void markStale(const Box& changedCells);
    void dropFromStale(const DisplayRegion& region);
    void enqueue(LevelBrick& brick);
    void setReached(LevelBrick& brick, const BrickMask& reached);
    void spread(LevelBrick& brick, const BrickMask& seeds);
    bool drain(const Deadline& deadline);
    void spreadFromEye();

    int level_;
    RecordStore& store_;
    std::unordered_map<BrickCoord, LevelBrick, CellHash> bricks_;
    Regions regions_;
    std::vector<DisplayRegion*> staleRegions_;
    std::vector<RegionCoord> regionChanges_;

    std::deque<BrickCoord> floodQueue_;
    std::vector<EarlierReach> earlierReach_;
    Box eyeCells_;
    bool eyeOpenedRoom_ = false;
    bool hidesSealedRooms_ = true;
    bool floodsAfresh_ = false;
};

} // namespace hw
