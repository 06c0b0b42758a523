#pragma once

#include "core/model/block.h"
#include "core/model/brick_mask.h"

#include <functional>
#include <memory>
#include <span>

namespace hw {

class Brick;
/// Null stands for a brick with no blocks.
using BrickPtr = std::shared_ptr<const Brick>;

/// A brick unpacked for work, by `indexInBrick`.
using DenseBrick = std::array<Block, brickCells>;

/// The blocks of 16 x 16 x 16 cells: a mask of the filled cells and, for each of those in rising order, a
/// slot in a palette. It never changes and does not know its position, so any trees and threads can share it.
/// The palette holds each block once, in order of first use: equal bricks have equal parts.
class Brick {
    struct Key {};

public:
    static BrickPtr uniform(const BrickMask& mask, Block block);
    static BrickPtr pack(const DenseBrick& cells);
    /// `paletteSlots` has an index into `palette` for each set bit. The palette may have repeats and unused
    /// entries, but no empty block that is used.
    static BrickPtr fromSlots(const BrickMask& mask, std::span<const Block> palette,
                              std::span<const std::uint8_t> paletteSlots);
    static BrickPtr fromSlots(const BrickMask& mask, std::span<const Block> palette,
                              std::span<const std::uint16_t> paletteSlots);

    Brick(Key, const BrickMask& mask);

    const BrickMask& mask() const { return mask_; }
    std::span<const Block> palette() const { return palette_; }
    int cellCount() const { return cellCount_; }
    /// A block of several cells counts where its anchor is.
    int blockCount() const { return blockCount_; }
    /// Measured from the brick's origin.
    const Box& bounds() const { return bounds_; }
    std::size_t memoryBytes() const;

    /// The palette slot of the filled cell that has `rank` filled cells before it.
    int slotAtRank(int rank) const {
        if (palette_.size() > 256)
            return slots_[2 * rank] | slots_[2 * rank + 1] << 8;
        return slots_.empty() ? 0 : slots_[rank];
    }
    /// How many filled cells come before `index`.
    int rankOf(int index) const {
        return ranks_[index >> 6] +
               std::popcount(mask_.words[index >> 6] & ((std::uint64_t{1} << (index & 63)) - 1));
    }
    Block at(int index) const { return mask_.test(index) ? palette_[slotAtRank(rankOf(index))] : Block(); }

    /// Calls `visit(index, block)` for each filled cell, in rising order.
    template <class Visitor>
    void forEach(Visitor&& visit) const {
        int rank = 0;
        mask_.forEach([&](int index) { visit(index, palette_[slotAtRank(rank++)]); });
    }

    /// Writes the filled cells, and leaves the others as they are.
    void unpackOnto(DenseBrick& cells) const;
    /// The cells whose block passes `test`, which is asked once for each palette entry.
    BrickMask maskWhere(const std::function<bool(Block)>& test) const;
    /// For each palette entry, how many cells hold it.
    std::vector<int> slotCounts() const;
    /// Whether exactly one cell holds that palette entry. Far quicker than counting.
    bool usesOnce(int slot) const;

    friend bool operator==(const Brick& a, const Brick& b) {
        return a.mask_ == b.mask_ && a.palette_ == b.palette_ && a.slots_ == b.slots_;
    }

private:
    template <class Slot>
    static BrickPtr assemble(const BrickMask& mask, std::span<const Block> palette,
                             std::span<const Slot> paletteSlots);
    void countBlocks();

    BrickMask mask_;
    std::array<std::uint16_t, BrickMask::wordCount> ranks_{};
    std::vector<Block> palette_;
    /// No bytes for a palette of one, one byte a cell for up to 256 entries, else two.
    std::vector<std::uint8_t> slots_;
    Box bounds_;
    int cellCount_ = 0;
    int blockCount_ = 0;
};

// These take null bricks, and return the brick that they were given where nothing changes.
bool sameBlocks(const BrickPtr& a, const BrickPtr& b);
const BrickMask& maskOf(const BrickPtr& brick);
BrickPtr withBlock(const BrickPtr& brick, int index, Block block);
/// Only the cells in `keep`.
BrickPtr masked(const BrickPtr& brick, const BrickMask& keep);
/// The cells of both, with those of `top` winning.
BrickPtr overlaid(const BrickPtr& base, const BrickPtr& top);
/// Asks `change` once for each palette entry; an empty result removes those cells.
BrickPtr withBlocksChanged(const BrickPtr& brick, const std::function<Block(Block)>& change);

/// The box, from the brick's origin, around the cells that differ. Either brick may be null.
Box cellsThatDiffer(const BrickPtr& before, const BrickPtr& after);
Box bitsThatDiffer(const BrickMask& before, const BrickMask& after);

} // namespace hw
