#include "core/mesh/display/air_flood.h"

namespace hw {
namespace {

constexpr std::uint64_t lowColumn = 0x0001000100010001;
constexpr std::uint64_t highColumn = lowColumn << 15;

/// Calls `visit(word, bits)` with the bits that `next`, the mask of the brick on `side`, has against each
/// word.
template <class Visitor>
void acrossSide(Direction side, const BrickMask& next, Visitor&& visit) {
    const bool positive = isPositive(side);
    if (axisOf(side) == 0) {
        for (int word = 0; word < BrickMask::wordCount; ++word)
            visit(word,
                  positive ? (next.words[word] & lowColumn) << 15 : (next.words[word] & highColumn) >> 15);
    } else if (axisOf(side) == 1) {
        for (int word = 0; word < BrickMask::wordCount; word += 4)
            visit(positive ? word + 3 : word, positive ? next.words[word] << 48 : next.words[word + 3] >> 48);
    } else {
        for (int word = 0; word < 4; ++word)
            visit(positive ? word + 60 : word, next.words[positive ? word : word + 60]);
    }
}

/// Spreads `bits` through `open` within a word's four rows, doubling the stride at each step.
std::uint64_t spreadInWord(std::uint64_t bits, std::uint64_t open) {
    for (std::uint64_t before = 0; bits != before && bits != open;) {
        before = bits;
        std::uint64_t rising = open & ~lowColumn;
        std::uint64_t falling = open & ~highColumn;
        for (int stride = 1; stride < brickSide; stride *= 2) {
            bits |= (rising & bits << stride) | (falling & bits >> stride);
            rising &= rising << stride;
            falling &= falling >> stride;
        }
        for (int row = 0; row < 3; ++row)
            bits |= open & (bits << 16 | bits >> 16);
    }
    return bits;
}

} // namespace

BrickMask floodedWithin(const LevelBrick& brick, const BrickMask& seeds) {
    static const BrickMask openSpace = BrickMask::full();
    BrickMask offered = seeds | brick.visible();
    for (const Direction side : allDirections) {
        const LevelBrick* const next = brick.neighbors[indexOf(side)];
        acrossSide(side, next ? next->visible() : openSpace,
                   [&](int word, std::uint64_t bits) { offered.words[word] |= bits; });
    }

    BrickMask visible;
    std::uint64_t waiting = ~std::uint64_t{0};
    const auto offer = [&](int word, std::uint64_t bits) {
        if ((bits & ~(offered.words[word] | brick.cells.solid().words[word])) != 0) {
            offered.words[word] |= bits;
            waiting |= std::uint64_t{1} << word;
        }
    };
    while (waiting != 0) {
        const int word = std::countr_zero(waiting);
        waiting &= waiting - 1;
        const std::uint64_t open = ~brick.cells.solid().words[word];
        const std::uint64_t bits = spreadInWord(offered.words[word] & open, open);
        offered.words[word] = visible.words[word] = bits;
        if (word % 4 > 0)
            offer(word - 1, bits << 48);
        if (word % 4 < 3)
            offer(word + 1, bits >> 48);
        if (word >= 4)
            offer(word - 4, bits);
        if (word < 60)
            offer(word + 4, bits);
    }
    return visible;
}

bool spillsOver(const LevelBrick& brick, Direction side) {
    const LevelBrick* const next = brick.neighbors[indexOf(side)];
    if (!next)
        return false;
    std::uint64_t spilled = 0;
    acrossSide(opposite(side), brick.visible(), [&](int word, std::uint64_t bits) {
        spilled |= bits & ~(next->visible().words[word] | next->cells.solid().words[word]);
    });
    return spilled != 0;
}

} // namespace hw
