#include "core/mesh/voxelize/bit_grid.h"

#include "core/base/parallel.h"

namespace hw {
namespace {

BitGrid::Word reversedBits(BitGrid::Word word) {
    BitGrid::Word mask = ~BitGrid::Word{0};
    for (int width = 32; width > 0; width /= 2) {
        mask ^= mask << width;
        word = (word >> width & mask) | (word << width & ~mask);
    }
    return word;
}

} // namespace

bool BitGrid::any() const {
    return std::any_of(words_.begin(), words_.end(), [](Word word) { return word != 0; });
}

bool BitGrid::anyIn(const Box& box) const {
    for (int word = box.min.x >> 6; word <= box.max.x >> 6; ++word) {
        const Word span = spanIn(word, box.min.x, box.max.x);
        for (int z = box.min.z; z <= box.max.z; ++z)
            for (int y = box.min.y; y <= box.max.y; ++y)
                if ((row(y, z)[word] & span) != 0)
                    return true;
    }
    return false;
}

std::uint64_t BitGrid::count() const {
    std::uint64_t total = 0;
    for (const Word word : words_)
        total += std::popcount(word);
    return total;
}

void BitGrid::fill(const Box& box) {
    for (int z = box.min.z; z <= box.max.z; ++z)
        for (int y = box.min.y; y <= box.max.y; ++y)
            for (int word = box.min.x >> 6; word <= box.max.x >> 6; ++word)
                row(y, z)[word] |= spanIn(word, box.min.x, box.max.x);
}

void BitGrid::invert() {
    const Word lastWord = spanIn(rowWords_ - 1, 0, size_.x - 1);
    for (Word& word : words_)
        word = ~word;
    for (std::size_t i = rowWords_ - 1; i < words_.size(); i += rowWords_)
        words_[i] &= lastWord;
}

void BitGrid::clearBorder() {
    for (int z = 0; z < size_.z; ++z) {
        for (int y = 0; y < size_.y; ++y) {
            if (y == 0 || z == 0 || y == size_.y - 1 || z == size_.z - 1)
                std::fill_n(row(y, z), rowWords_, 0);
            for (const int x : {0, size_.x - 1})
                row(y, z)[x >> 6] &= ~bitOf(x);
        }
    }
}

BitGrid& BitGrid::operator|=(const BitGrid& other) {
    std::transform(words_.begin(), words_.end(), other.words_.begin(), words_.begin(), std::bit_or());
    return *this;
}

BitGrid& BitGrid::operator&=(const BitGrid& other) {
    std::transform(words_.begin(), words_.end(), other.words_.begin(), words_.begin(), std::bit_and());
    return *this;
}

void BitGrid::remove(const BitGrid& other) {
    std::transform(words_.begin(), words_.end(), other.words_.begin(), words_.begin(),
                   [](Word mine, Word theirs) { return mine & ~theirs; });
}

void BitGrid::accumulate(int axis) {
    if (axis == 0) {
        for (std::size_t start = 0; start < words_.size(); start += rowWords_) {
            Word carry = 0;
            for (std::size_t i = start; i < start + rowWords_; ++i) {
                Word word = words_[i];
                for (int shift = 1; word != 0 && shift < 64; shift *= 2)
                    word ^= word << shift;
                words_[i] = word ^ carry;
                carry = 0 - (words_[i] >> 63);
            }
        }
        return;
    }
    const std::size_t stride = axis == 1 ? rowStart(1, 0) : rowStart(0, 1);
    const std::size_t run = stride * size_[axis];
    for (std::size_t start = 0; start < words_.size(); start += run)
        for (std::size_t i = start + stride; i < start + run; ++i)
            words_[i] ^= words_[i - stride];
}

BitGrid BitGrid::dilated() const {
    BitGrid result(size_);
    parallelFor(size_.z, [&](std::size_t layer) {
        const int z = static_cast<int>(layer);
        // One clear word at each end spares the tests for them.
        std::vector<Word> column(rowWords_ + 2);
        for (int y = 0; y < size_.y; ++y) {
            std::fill(column.begin(), column.end(), 0);
            for (int nearZ = std::max(z - 1, 0); nearZ <= std::min(z + 1, size_.z - 1); ++nearZ)
                for (int nearY = std::max(y - 1, 0); nearY <= std::min(y + 1, size_.y - 1); ++nearY)
                    std::transform(row(nearY, nearZ), row(nearY, nearZ) + rowWords_, &column[1], &column[1],
                                   std::bit_or());
            Word* out = result.row(y, z);
            for (int i = 1; i <= rowWords_; ++i)
                out[i - 1] =
                    column[i] | column[i] << 1 | column[i] >> 1 | column[i - 1] >> 63 | column[i + 1] << 63;
            out[rowWords_ - 1] &= spanIn(rowWords_ - 1, 0, size_.x - 1);
        }
    });
    return result;
}

BitGrid BitGrid::mirrored(int axis) const {
    BitGrid result(size_);
    parallelFor(size_.z, [&](std::size_t layer) {
        const int z = static_cast<int>(layer);
        for (int y = 0; y < size_.y; ++y) {
            const Word* source = row(axis == 1 ? size_.y - 1 - y : y, axis == 2 ? size_.z - 1 - z : z);
            for (int word = 0; word < rowWords_; ++word)
                result.row(y, z)[word] =
                    axis == 0 ? reversedBits(bitsFrom(size_.x - 64 * (word + 1), y, z)) : source[word];
        }
    });
    return result;
}

} // namespace hw
