#pragma once

#include "core/mesh/display/display_mesh.h"
#include "render/scene/scene_octree.h"

namespace hw {

/// Below this many pixels, a finished picture shows a device as its marked box.
inline constexpr double finishedModelPixels = 14;

/// How much may be left out of a picture.
struct Detail {
    /// The most pixels that a coarse cell may span. Zero draws every block.
    double coarsestPixels = 0;
    /// Whether chunks out of view, and directions that face away, are skipped.
    bool culls = true;
    /// The pixels from which a device is drawn as its model.
    double modelPixels = std::numeric_limits<double>::infinity();
};

/// The chunks to draw for one view, the nearest first.
struct DrawList {
    struct Entry {
        DisplayChunk* chunk;
        /// One bit for each bucket.
        unsigned buckets;

        unsigned meshedBuckets() const { return chunk->buffers.empty() ? 0 : buckets; }
    };
    std::vector<Entry> entries;
    /// Those that are drawn as models, by type. The entries leave out their boxes.
    std::vector<Device> devices;
    bool hasFinishes = false;
    std::uint64_t chunksCulled = 0;
    std::uint64_t boxTests = 0;
    /// It is 1 once all that the view needs is listed and meshed.
    double progress = 1;

    std::uint64_t recordCount() const;
};

std::vector<RecordRange> rangesOf(std::span<const DrawList::Entry> entries, unsigned buckets);

constexpr unsigned bitOf(Bucket bucket) {
    return 1U << indexOf(bucket);
}
inline constexpr unsigned opaquePieceBuckets = bitOf(Bucket::Marked) - bitOf(Bucket::Pieces);
inline constexpr unsigned allBuckets = (1U << bucketCount) - 1;

/// A grid's display mesh, with the chunks of each level filed in a scene octree.
class GridChunks {
public:
    DisplayMesh& mesh() { return mesh_; }

    /// Meshes what the view needs, until the deadline.
    DrawList choose(const View& view, const Detail& detail, const Deadline& deadline);
    /// Meshes ahead, so that no later view has to wait. Returns whether it is done.
    bool meshAhead(const Deadline& deadline);

    const SceneOctree& octree(int level) const { return octrees_[level]; }

private:
    bool prepare(int level, const Deadline& deadline);
    void fileChunks(int level);
    DrawList listChunks(const View& view, const Detail& detail, int finest, int coarsest);

    DisplayMesh mesh_;
    std::array<SceneOctree, detailLevels> octrees_;
    /// The finest level that was meshed ahead.
    int finestAhead_ = 0;
};

} // namespace hw
