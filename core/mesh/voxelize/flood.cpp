#include "core/mesh/voxelize/flood.h"

#include <deque>

namespace hw {
namespace {

using Word = BitGrid::Word;

/// Spreads `air` within one word. A bit of `steps` allows the step between that cell and the one before it.
Word spreadInWord(Word air, Word steps) {
    Word up = steps;
    Word down = steps >> 1;
    for (int shift = 1; shift < 64; shift *= 2) {
        air |= (air << shift & up) | (air >> shift & down);
        up &= up << shift;
        down &= down >> shift;
    }
    return air;
}

class GridFlood {
public:
    GridFlood(const BitGrid& cells, std::span<const BitGrid> walls)
        : cells_(cells), walls_(walls), air_(cells.size()),
          queued_(static_cast<std::size_t>(cells.size().y) * cells.size().z) {}

    BitGrid run(Progress progress) && {
        air_.set(Cell(0));
        enqueue(0, 0);
        while (!rows_.empty()) {
            progress.throwIfCancelled();
            const auto [y, z] = rows_.front();
            rows_.pop_front();
            queued_[rowNumber(y, z)] = false;
            spreadAlong(air_.rowStart(y, z));
            for (const int step : {-1, 1}) {
                spreadAcross(1, air_.rowStart(y, z), y + step, z);
                spreadAcross(2, air_.rowStart(y, z), y, z + step);
            }
        }
        return std::move(air_);
    }

private:
    std::size_t rowNumber(int y, int z) const { return static_cast<std::size_t>(z) * air_.size().y + y; }
    Word wallsAt(int axis, std::size_t word) const { return walls_.empty() ? 0 : walls_[axis].words()[word]; }

    void enqueue(int y, int z) {
        if (!queued_[rowNumber(y, z)])
            rows_.emplace_back(y, z);
        queued_[rowNumber(y, z)] = true;
    }

    void spreadAlong(std::size_t start) {
        std::vector<Word>& air = air_.words();
        const auto spread = [&](std::size_t word, Word seeds) {
            const Word clear = ~cells_.words()[word];
            const Word steps = clear & clear << 1 & ~wallsAt(0, word);
            air[word] |= seeds & clear;
            if ((((air[word] << 1) ^ air[word]) & steps) != 0)
                air[word] = spreadInWord(air[word], steps);
        };
        const std::size_t last = start + air_.rowWords() - 1;
        for (std::size_t word = start; word <= last; ++word)
            spread(word, word > start ? air[word - 1] >> 63 & ~wallsAt(0, word) : 0);
        for (std::size_t word = last; word > start; --word)
            spread(word - 1, (air[word] & ~wallsAt(0, word)) << 63);
    }

    void spreadAcross(int axis, std::size_t from, int y, int z) {
        if (y < 0 || z < 0 || y >= air_.size().y || z >= air_.size().z)
            return;
        std::vector<Word>& air = air_.words();
        const std::size_t to = air_.rowStart(y, z);
        Word gained = 0;
        for (int i = 0; i < air_.rowWords(); ++i) {
            const Word fresh = air[from + i] & ~(air[to + i] | cells_.words()[to + i] |
                                                 wallsAt(axis, std::max(from, to) + i));
            air[to + i] |= fresh;
            gained |= fresh;
        }
        if (gained != 0)
            enqueue(y, z);
    }

    const BitGrid& cells_;
    std::span<const BitGrid> walls_;
    BitGrid air_;
    std::deque<std::pair<int, int>> rows_;
    std::vector<bool> queued_;
};

} // namespace

void fillEnclosed(BitGrid& cells, std::span<const BitGrid> walls, Progress progress) {
    cells = GridFlood(cells, walls).run(progress);
    cells.invert();
}

} // namespace hw
