#pragma once

#include "core/model/box.h"

#include <bit>
#include <vector>

namespace hw {

/// One bit for each cell of a box, in rows along x. Threads may write to different rows at once.
class BitGrid {
public:
    using Word = std::uint64_t;

    explicit BitGrid(const glm::ivec3& size)
        : size_(size), rowWords_((size.x + 63) / 64),
          words_(static_cast<std::size_t>(rowWords_) * size.y * size.z) {}

    const glm::ivec3& size() const { return size_; }
    int rowWords() const { return rowWords_; }
    std::vector<Word>& words() { return words_; }
    const std::vector<Word>& words() const { return words_; }

    std::size_t rowStart(int y, int z) const {
        return (static_cast<std::size_t>(z) * size_.y + y) * rowWords_;
    }
    Word* row(int y, int z) { return words_.data() + rowStart(y, z); }
    const Word* row(int y, int z) const { return words_.data() + rowStart(y, z); }

    bool test(const Cell& cell) const { return (row(cell.y, cell.z)[cell.x >> 6] & bitOf(cell.x)) != 0; }
    void set(const Cell& cell) { row(cell.y, cell.z)[cell.x >> 6] |= bitOf(cell.x); }
    void flip(const Cell& cell) { row(cell.y, cell.z)[cell.x >> 6] ^= bitOf(cell.x); }

    static Word bitOf(int x) { return Word{1} << (x & 63); }
    /// The bits of a row's word `word` that stand for x from `first` to `last`.
    static Word spanIn(int word, int first, int last) {
        return (word == first >> 6 ? ~Word{0} << (first & 63) : ~Word{0}) &
               (word == last >> 6 ? ~Word{0} >> (63 - (last & 63)) : ~Word{0});
    }
    /// The 64 cells from (x, y, z) on. Those beyond the row's ends are clear.
    Word bitsFrom(int x, int y, int z) const {
        const auto wordAt = [&](int word) { return word >= 0 && word < rowWords_ ? row(y, z)[word] : 0; };
        const Word low = wordAt(x >> 6) >> (x & 63);
        return (x & 63) == 0 ? low : low | wordAt((x >> 6) + 1) << (64 - (x & 63));
    }

    /// Calls `visit(x)` for each set cell of a row from `first` to `last`.
    template <class Visitor>
    void forEachInRow(int y, int z, int first, int last, Visitor&& visit) const {
        for (int word = first >> 6; word <= last >> 6; ++word)
            for (Word bits = row(y, z)[word] & spanIn(word, first, last); bits != 0; bits &= bits - 1)
                visit(word * 64 + std::countr_zero(bits));
    }

    bool any() const;
    bool anyIn(const Box& box) const;
    std::uint64_t count() const;
    void fill(const Box& box);
    void invert();
    /// Clears the outermost layer on all sides.
    void clearBorder();
    BitGrid& operator|=(const BitGrid& other);
    BitGrid& operator&=(const BitGrid& other);
    void remove(const BitGrid& other);

    /// Turns marks of where runs start and end along `axis` into the runs.
    void accumulate(int axis);
    /// With the 26 neighbours of every set cell.
    BitGrid dilated() const;
    BitGrid mirrored(int axis) const;

private:
    glm::ivec3 size_;
    int rowWords_;
    std::vector<Word> words_;
};

} // namespace hw
