#pragma once

#include "core/mesh/display/mesh_level.h"

namespace hw {

/// A ship's faces as the screen needs them, at every level of detail. The setters only note what changed:
/// a level is brought up to date by `prepare`, and a chunk by `mesh`, when somebody is about to draw it.
/// Both do some work before they look at their deadline, so repeated calls always finish.
class DisplayMesh {
public:
    /// Solid cubes within this many cells of the eye are left out, so that the near plane cuts into none.
    static constexpr double eyeClearance = 0.08;

    DisplayMesh();
    DisplayMesh(const DisplayMesh&) = delete;
    DisplayMesh& operator=(const DisplayMesh&) = delete;

    /// The blocks outside `shown` count as air, which caps the cut.
    void setBlocks(const Octree& blocks, const CatalogPtr& catalog, const Box& shown = Box::world());
    void setLivery(const Livery& livery);
    /// The room around the eye is meshed too. Nothing is an eye that is far outside.
    void setEye(const std::optional<glm::dvec3>& eye);
    void setHidesSealedRooms(bool hides);

    /// Moves the cut to the section, unless both cross the same cells of that level: a drag then costs a
    /// coarse picture nothing at most steps. `prepare` calls it, so call it first where several levels are
    /// drawn together.
    void cutFor(int finestLevel);
    /// Whether the level's chunks are all known, and ready for `mesh`.
    bool prepare(int level, const Deadline& deadline = {});
    /// Meshes those of the chunks that are stale, on all cores. Returns how many are left.
    std::size_t mesh(std::vector<DisplayChunk*> chunks, const Deadline& deadline = {});
    /// Prepares and meshes a whole level. Returns whether it is done.
    bool finish(int level, const Deadline& deadline = {});

    /// From 0 to 1, while `prepare` is not done.
    double shareOfBricksRead() const;
    const Octree& blocks() const { return blocks_; }
    const CatalogPtr& catalog() const { return catalog_; }
    /// Around the blocks that are shown.
    Box bounds() const { return blocks_.bounds().intersected(shown_); }
    MeshLevel& level(int level) { return levels_[level]; }
    RecordStore& store() { return store_; }

private:
    struct BrickUpdate {
        LevelBrick fresh;
        Box repainted;
    };

    void noteBricksIn(const Box& cells);
    bool updateBricks(int level, const Deadline& deadline);
    /// These two change nothing, so all cores may call them at once.
    BrickUpdate shipBrickUpdate(const BrickCoord& coord, bool findsRepainted) const;
    BrickUpdate coarseBrickUpdate(int level, const BrickCoord& coord, const Box& changedWithin) const;

    Octree blocks_;
    CatalogPtr catalog_;
    Livery livery_;
    Box shown_ = Box::world();
    /// The section that the bricks have, or will have once they are worked out.
    Box cut_ = Box::world();
    Box aroundEye_;
    /// Set while bricks that did not change must be meshed again, because their types or the livery did.
    bool typesChanged_ = false;
    RecordStore store_;
    std::deque<MeshLevel> levels_;
    /// For each level, the bricks to be worked out again. Above level 0, with the cells that changed within.
    std::array<std::unordered_map<BrickCoord, Box, CellHash>, detailLevels> staleBricks_;
};

/// Whether every type of `before` looks the same in `after`.
bool drawsAlike(const Catalog& before, const Catalog& after);

} // namespace hw
