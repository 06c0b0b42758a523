#pragma once

#include "core/mesh/export/merged_faces.h"
#include "core/mesh/export/side_parts.h"
#include "core/model/grid.h"

#include <span>

namespace hw {

class OutsideAir;

/// Faces are found in cubes of 64 cells a side, so that a row of them is one word.
inline constexpr int exportChunkShift = 6;

struct ChunkFaces {
    FaceBatch finished;
    /// Those that may yet be joined: at the chunk's border, or not made of whole squares.
    std::vector<Face> joinable;
};

/// Finds the faces that can be seen, and merges squares into rectangles. Its buffers are large, so a thread
/// keeps one for all its chunks.
class FaceFinder {
public:
    /// With `air`, only the faces that the outside touches are kept.
    FaceFinder(const Grid& grid, const ExportMeshOptions& options, const OutsideAir* air,
               const Normals& normals, Fractions& fractions);

    /// `bricks` are all those of one chunk.
    ChunkFaces facesOf(std::span<const PlacedBrick> bricks);

private:
    static constexpr int side = 1 << exportChunkShift;
    /// Layers a power of two apart would all compete for the same few lines of the cache.
    static constexpr std::array<int, 3> strides{1, side, (side * side) + 16};
    /// For the faces across each axis: the axis along a word's bits, and the one from word to word.
    static constexpr std::array<int, 3> bitAxes{1, 0, 0};
    static constexpr std::array<int, 3> rowAxes{2, 2, 1};
    using Plane = std::array<std::uint64_t, side>;

    FaceMaterial materialOf(Block block, bool isAcrossAxis) const;
    bool isPlain(Block block) const;
    BrickMask unusualCellsOf(const BrickPtr& brick) const;
    void addBrick(const PlacedBrick& placed);
    void addSquares(Direction direction, const BrickMask& squares, const Cell& corner);
    void noteMaterials(const Brick& brick, const BrickMask& cells, const Cell& corner);
    /// Adds what can be seen of one side. Returns true instead if that is a whole square, free to be merged.
    bool addSide(const Cell& cell, Block block, Direction direction);
    void addInnerFaces(const Cell& cell, Block block);
    /// Adds `polygon_`.
    void addPolygon(Block block, NormalNumber normal, bool joinable);
    void mergePlane(Direction direction, int layer);

    const Grid& grid_;
    bool watertight_;
    bool mergesColors_;
    bool isColorless_;
    const OutsideAir* air_;
    const Normals& normals_;
    std::array<NormalNumber, 6> sideNormals_{};
    SideParts sideParts_;
    OctreeReader reader_;
    /// Set for the cells that have a square; the rest is left over from other chunks.
    std::unique_ptr<FaceMaterial[]> materials_;
    /// By direction and layer. Merging clears them again.
    std::vector<Plane> planes_;
    std::array<std::uint64_t, 6> usedLayers_{};
    std::vector<FaceMaterial> palette_;
    std::vector<ExactPoint> polygon_;
    Cell origin_{0};
    bool hasShapes_ = false;
    ChunkFaces faces_;
};

} // namespace hw
