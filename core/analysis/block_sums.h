#pragma once

#include "core/base/progress.h"
#include "core/model/octree.h"

#include <map>

namespace hw {

/// Sums over the positions of a set of cells. They are integers, so taking cells out again is exact.
struct CellSums {
    /// The axes of each of `products`.
    static constexpr std::array<std::array<int, 2>, 6> axisPairs{
        {{0, 0}, {1, 1}, {2, 2}, {0, 1}, {0, 2}, {1, 2}}};

    std::int64_t count = 0;
    std::array<std::int64_t, 3> positions{};
    /// A billion cells at the world's edge come to an eighth of the range.
    std::array<std::int64_t, 6> products{};

    /// The sums of the same cells, each moved by `offset`.
    CellSums translated(const glm::ivec3& offset) const;
    void add(const CellSums& other, int sign);

    friend bool operator==(const CellSums&, const CellSums&) = default;
};

/// Where a grid's blocks are, summed up by type, shape and orientation. It holds no figure of the catalogue,
/// so it stays right when those change.
class BlockSums {
public:
    struct FormLess {
        bool operator()(Block a, Block b) const { return a.bits() < b.bits(); }
    };
    /// The keys have no colour, and of an offset only whether it is the anchor's. No entry is empty.
    using ByForm = std::map<Block, CellSums, FormLess>;

    BlockSums() = default;
    explicit BlockSums(const Octree& blocks, Progress progress = {});

    /// Its cost follows the change, not the ship. A cancel leaves the sums part of the way.
    void apply(const std::vector<BrickChange>& changes, Progress progress = {});

    void add(const BlockSums& other);

    const ByForm& byForm() const { return byForm_; }

    friend bool operator==(const BlockSums&, const BlockSums&) = default;

private:
    void addCells(const BrickCoord& coord, const Brick& brick, const BrickMask& cells, int sign);
    void addSums(Block form, const CellSums& sums, int sign);

    ByForm byForm_;
};

} // namespace hw
