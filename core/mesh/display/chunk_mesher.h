#pragma once

#include "core/mesh/display/level_brick.h"
#include "core/mesh/display/record_store.h"
#include "core/model/device_model.h"

namespace hw {

/// The box around the normals in each of the six buffers of pieces. A hull curves little within a chunk, so
/// most of its far side can be left out.
struct NormalRange {
    glm::vec3 low{1};
    glm::vec3 high{-1};
};
using PieceNormals = std::array<NormalRange, 6>;

struct DisplayChunk {
    ChunkCoord coord{0};
    int level = 0;
    /// By x + 2y + 4z.
    std::array<const LevelBrick*, 8> bricks{};
    /// By bucket. There are none until it is first meshed.
    std::vector<CompactBuffer> buffers;
    PieceNormals pieceNormals;
    /// Those with a cell in view here, unless there are too many to draw as models. Slight ones count apart.
    std::vector<Device> devices;
    /// Whether any face has had a finish other than matte.
    bool hasFinishes = false;
    /// For each axis, one bit for each slice whose faces may be out of date.
    std::array<std::uint32_t, 3> staleSlices{};
    /// While it is stale, its place in its level's list of stale chunks.
    std::size_t staleSlot = 0;

    bool isStale() const { return (staleSlices[0] | staleSlices[1] | staleSlices[2]) != 0; }
    /// In the ship's cells.
    Box cells() const {
        const int side = chunkSide << level;
        return {coord * side, coord * side + (side - 1)};
    }
};

struct ChunkRecords : std::array<std::vector<FaceRecord>, bucketCount> {
    PieceNormals pieceNormals;
    std::vector<Device> devices;
    bool hasFinishes = false;
};

/// The merged faces of the chunk's stale slices, and all of its pieces. A face is left out where its
/// neighbour covers it, or where the cell that it looks into is not visible. Any thread may call this.
ChunkRecords meshStaleSlices(const DisplayChunk& chunk, const Catalog& catalog, const Livery& livery);

/// Puts the result of `meshStaleSlices` in the place of what it supersedes.
void replaceStaleSlices(DisplayChunk& chunk, RecordStore& store, ChunkRecords fresh);

} // namespace hw
