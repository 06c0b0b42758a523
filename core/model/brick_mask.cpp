#include "core/model/brick_mask.h"

namespace hw {

BrickMask BrickMask::of(const Box& local) {
    BrickMask mask;
    const Box box = local.intersected(cellsOf(BrickCoord(0)));
    if (box.empty())
        return mask;
    const auto row = static_cast<std::uint16_t>(((1U << box.size().x) - 1) << box.min.x);
    for (int z = box.min.z; z <= box.max.z; ++z)
        for (int y = box.min.y; y <= box.max.y; ++y)
            mask.addToRow(y, z, row);
    return mask;
}

bool BrickMask::any() const {
    return std::any_of(words.begin(), words.end(), [](std::uint64_t word) { return word != 0; });
}

int BrickMask::count() const {
    int total = 0;
    for (const std::uint64_t word : words)
        total += std::popcount(word);
    return total;
}

Box BrickMask::bounds() const {
    BrickMask flat; // All layers laid over one another, in layer 0.
    unsigned usedZ = 0;
    for (int word = 0; word < wordCount; ++word) {
        flat.words[word % 4] |= words[word];
        usedZ |= unsigned{words[word] != 0} << word / 4;
    }
    if (usedZ == 0)
        return {};
    unsigned usedX = 0;
    unsigned usedY = 0;
    for (int y = 0; y < brickSide; ++y) {
        usedX |= flat.row(y, 0);
        usedY |= unsigned{flat.row(y, 0) != 0} << y;
    }
    const auto last = [](unsigned used) { return 31 - std::countl_zero(used); };
    return {{std::countr_zero(usedX), std::countr_zero(usedY), std::countr_zero(usedZ)},
            {last(usedX), last(usedY), last(usedZ)}};
}

BrickMask BrickMask::neighbors(Direction side, const BrickMask& next) const {
    constexpr std::uint64_t firstColumn = 0x0001'0001'0001'0001;
    constexpr std::uint64_t lastColumn = firstColumn << 15;
    BrickMask result;
    const auto fill = [&](auto wordAt) {
        for (int i = 0; i < wordCount; ++i)
            result.words[i] = wordAt(i);
    };
    switch (side) {
    case Direction::Starboard:
        fill([&](int i) { return (words[i] >> 1 & ~lastColumn) | (next.words[i] & firstColumn) << 15; });
        break;
    case Direction::Port:
        fill([&](int i) { return (words[i] << 1 & ~firstColumn) | (next.words[i] & lastColumn) >> 15; });
        break;
    case Direction::Up:
        fill([&](int i) { return words[i] >> 16 | (i % 4 == 3 ? next.words[i - 3] : words[i + 1]) << 48; });
        break;
    case Direction::Down:
        fill([&](int i) { return words[i] << 16 | (i % 4 == 0 ? next.words[i + 3] : words[i - 1]) >> 48; });
        break;
    case Direction::Aft:
        fill([&](int i) { return i >= 60 ? next.words[i - 60] : words[i + 4]; });
        break;
    case Direction::Fore:
        fill([&](int i) { return i < 4 ? next.words[i + 60] : words[i - 4]; });
        break;
    }
    return result;
}

} // namespace hw
