#include "core/mesh/export/merged_faces.h"

#include "core/base/parallel.h"
#include "core/mesh/export/face_finder.h"
#include "core/mesh/export/junctions.h"
#include "core/mesh/export/outside_air.h"

#include <utility>

namespace hw {
namespace {

std::vector<ChunkFaces> facesByChunk(const Grid& grid, const std::vector<PlacedBrick>& bricks,
                                     const ExportMeshOptions& options, const Normals& normals,
                                     Fractions& fractions, Progress progress) {
    std::optional<OutsideAir> air;
    if (options.outerOnly)
        air.emplace(grid.blocks, bricks, progress, options.doors ? *options.doors : Octree());

    // The tree lists the bricks of each of its cubes together, and a chunk is such a cube.
    const auto chunkOf = [&](std::size_t i) { return bricks[i].coord >> (exportChunkShift - brickShift); };
    std::vector<std::span<const PlacedBrick>> chunks;
    for (std::size_t first = 0, end = 0; first < bricks.size(); first = end) {
        while (end < bricks.size() && chunkOf(end) == chunkOf(first))
            ++end;
        chunks.emplace_back(&bricks[first], end - first);
    }

    std::vector<ChunkFaces> faces(chunks.size());
    std::atomic<std::size_t> next{0};
    const auto work = [&](std::size_t) {
        FaceFinder finder(grid, options, air ? &*air : nullptr, normals, fractions);
        for (std::size_t i = next++; i < chunks.size(); i = next++) {
            progress.report(i, chunks.size());
            faces[i] = finder.facesOf(chunks[i]);
        }
    };
    parallelFor(std::min<std::size_t>(workerCount(), chunks.size()), work, {}, 1);
    return faces;
}

std::vector<FaceBatch> joinedAcrossChunks(std::vector<ChunkFaces> chunks, const Normals& normals,
                                          Progress progress) {
    std::vector<std::size_t> counts(normals.size() * 3);
    for (const ChunkFaces& chunk : chunks)
        for (const Face& face : chunk.joinable)
            ++counts[face.group()];
    std::vector<FaceBatch> batches(counts.size());
    for (std::size_t group = 0; group < counts.size(); ++group)
        batches[group].faces.reserve(counts[group]);
    for (ChunkFaces& chunk : chunks) {
        for (const Face& face : std::exchange(chunk.joinable, {}))
            batches[face.group()].faces.push_back(face);
        batches.push_back(std::move(chunk.finished));
    }
    parallelFor(
        counts.size(), [&](std::size_t group) { joinFaces(batches[group].faces); }, progress, 1);
    return batches;
}

} // namespace

MergedFaces::MergedFaces(const Grid& grid, const ExportMeshOptions& options, Progress progress) {
    const bool cutsJunctions = options.watertight || options.noJunctions;
    const double merged = cutsJunctions ? 0.3 : 1;
    const std::vector<PlacedBrick> bricks = grid.blocks.bricks();
    normals = Normals(bricks);
    batches = joinedAcrossChunks(
        facesByChunk(grid, bricks, options, normals, *fractions, progress.stage(0, 0.8 * merged)), normals,
        progress.stage(0.8 * merged, merged));
    if (cutsJunctions)
        batches = withoutJunctions(std::move(batches), normals, *fractions, progress.stage(merged, 1));
}

} // namespace hw
