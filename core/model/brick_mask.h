#pragma once

#include "core/model/box.h"
#include "core/model/direction.h"

#include <array>
#include <bit>

namespace hw {

/// The octree's leaves are bricks of 16 x 16 x 16 cells.
inline constexpr int brickShift = 4;
inline constexpr int brickSide = 1 << brickShift;
inline constexpr int brickCells = brickSide * brickSide * brickSide;

/// A brick's position, counted in bricks.
using BrickCoord = glm::ivec3;

inline BrickCoord brickOf(const Cell& cell) {
    return {cell.x >> brickShift, cell.y >> brickShift, cell.z >> brickShift};
}
/// The bricks that a box of cells reaches into.
inline Box bricksOf(const Box& cells) {
    return cells.coarsened(brickShift);
}
inline Cell originOf(const BrickCoord& brick) {
    return brick * brickSide;
}
inline Box cellsOf(const BrickCoord& brick) {
    return {originOf(brick), originOf(brick) + (brickSide - 1)};
}
/// x + 2y + 4z, of its place in a group of eight. Bricks that touch differ in it, so it suits small caches.
inline int octantOfBrick(const BrickCoord& brick) {
    return (brick.x & 1) | (brick.y & 1) << 1 | (brick.z & 1) << 2;
}
/// x + 16y + 256z, of the cell's place within its brick.
inline int indexInBrick(const Cell& cell) {
    return (cell.x & 15) | (cell.y & 15) << 4 | (cell.z & 15) << 8;
}
inline Cell cellInBrick(int index) {
    return {index & 15, index >> 4 & 15, index >> 8};
}

/// One bit for each cell of a brick. A word holds four rows along x.
struct BrickMask {
    static constexpr int wordCount = brickCells / 64;
    std::array<std::uint64_t, wordCount> words{};

    static BrickMask full() { return ~BrickMask(); }
    /// `local` is measured from the brick's origin, and may reach outside it.
    static BrickMask of(const Box& local);
    /// The cells of `box` that lie in the brick at `coord`.
    static BrickMask of(const Box& box, const BrickCoord& coord) {
        return of(box.translated(-originOf(coord)));
    }

    bool test(int index) const { return (words[index >> 6] >> (index & 63) & 1) != 0; }
    void set(int index) { words[index >> 6] |= std::uint64_t{1} << (index & 63); }
    void reset(int index) { words[index >> 6] &= ~(std::uint64_t{1} << (index & 63)); }

    /// Bit x is the cell (x, y, z).
    std::uint16_t row(int y, int z) const {
        return static_cast<std::uint16_t>(words[z * 4 + (y >> 2)] >> (y & 3) * 16);
    }
    void addToRow(int y, int z, std::uint16_t bits) {
        words[z * 4 + (y >> 2)] |= std::uint64_t{bits} << (y & 3) * 16;
    }

    bool any() const;
    int count() const;
    Box bounds() const;

    /// For each cell, the bit of its neighbour toward `side`. `next` is the mask of the brick on that side.
    BrickMask neighbors(Direction side, const BrickMask& next) const;

    /// Calls `visit(index)` for each set bit, in rising order.
    template <class Visitor>
    void forEach(Visitor&& visit) const {
        for (int word = 0; word < wordCount; ++word)
            for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1)
                visit(word * 64 + std::countr_zero(bits));
    }

    BrickMask& operator&=(const BrickMask& other) {
        for (int word = 0; word < wordCount; ++word)
            words[word] &= other.words[word];
        return *this;
    }
    BrickMask& operator|=(const BrickMask& other) {
        for (int word = 0; word < wordCount; ++word)
            words[word] |= other.words[word];
        return *this;
    }
    friend BrickMask operator~(BrickMask mask) {
        for (std::uint64_t& word : mask.words)
            word = ~word;
        return mask;
    }
    friend BrickMask operator&(BrickMask a, const BrickMask& b) { return a &= b; }
    friend BrickMask operator|(BrickMask a, const BrickMask& b) { return a |= b; }
    friend bool operator==(const BrickMask&, const BrickMask&) = default;
};

} // namespace hw
