#include "core/model/brick.h"

#include <utility>

namespace hw {
namespace {

/// Gives each distinct block a slot, in order of first use.
class PaletteIndex {
public:
    std::uint16_t slotOf(Block block) {
        if (!table_.empty())
            return hashedSlotOf(block);
        for (std::size_t slot = 0; slot < blocks.size(); ++slot)
            if (blocks[slot] == block)
                return static_cast<std::uint16_t>(slot);
        blocks.push_back(block);
        if (blocks.size() > scanLimit) {
            table_.resize(tableSize);
            for (const Block known : std::exchange(blocks, {}))
                hashedSlotOf(known);
        }
        return static_cast<std::uint16_t>(blocks.size() - 1);
    }

    std::vector<Block> blocks;

private:
    static constexpr std::size_t scanLimit = 24;
    static constexpr int tableBits = 3 * brickShift + 1;
    static constexpr std::size_t tableSize = 1 << tableBits;

    std::uint16_t hashedSlotOf(Block block) {
        // Only a product's top bits depend on every field, such as the offset within a large block.
        std::size_t probe = block.bits() * 0x9E3779B97F4A7C15 >> (64 - tableBits);
        while (table_[probe] != 0 && blocks[table_[probe] - 1] != block)
            probe = (probe + 1) % tableSize;
        if (table_[probe] == 0) {
            blocks.push_back(block);
            table_[probe] = static_cast<std::uint16_t>(blocks.size());
        }
        return static_cast<std::uint16_t>(table_[probe] - 1);
    }

    /// Slot + 1, or 0 where free.
    std::vector<std::uint16_t> table_;
};

} // namespace

Brick::Brick(Key /*key*/, const BrickMask& mask) : mask_(mask), bounds_(mask.bounds()) {
    for (int word = 0; word < BrickMask::wordCount; ++word) {
        ranks_[word] = static_cast<std::uint16_t>(cellCount_);
        cellCount_ += std::popcount(mask.words[word]);
    }
}

BrickPtr Brick::uniform(const BrickMask& mask, Block block) {
    if (!block || !mask.any())
        return nullptr;
    auto brick = std::make_shared<Brick>(Key(), mask);
    brick->palette_ = {block};
    brick->countBlocks();
    return brick;
}

template <class Slot>
BrickPtr Brick::assemble(const BrickMask& mask, std::span<const Block> palette,
                         std::span<const Slot> paletteSlots) {
    if (paletteSlots.empty())
        return nullptr;
    constexpr std::uint16_t unseen = 0xFFFF;
    std::vector<std::uint16_t> renumbered(palette.size(), unseen);
    PaletteIndex index;
    for (const Slot slot : paletteSlots)
        if (renumbered[slot] == unseen)
            renumbered[slot] = index.slotOf(palette[slot]);

    auto brick = std::make_shared<Brick>(Key(), mask);
    brick->palette_.assign(index.blocks.begin(), index.blocks.end());
    const std::size_t width = index.blocks.size() > 256 ? 2 : index.blocks.size() > 1 ? 1 : 0;
    brick->slots_.resize(paletteSlots.size() * width);
    std::uint8_t* out = brick->slots_.data();
    const std::uint16_t* const numbers = renumbered.data();
    if (width == 1) {
        for (const Slot slot : paletteSlots)
            *out++ = static_cast<std::uint8_t>(numbers[slot]);
    } else if (width == 2) {
        for (const Slot slot : paletteSlots) {
            *out++ = static_cast<std::uint8_t>(numbers[slot]);
            *out++ = static_cast<std::uint8_t>(numbers[slot] >> 8);
        }
    }
    brick->countBlocks();
    return brick;
}

BrickPtr Brick::fromSlots(const BrickMask& mask, std::span<const Block> palette,
                          std::span<const std::uint8_t> paletteSlots) {
    return assemble(mask, palette, paletteSlots);
}

BrickPtr Brick::fromSlots(const BrickMask& mask, std::span<const Block> palette,
                          std::span<const std::uint16_t> paletteSlots) {
    return assemble(mask, palette, paletteSlots);
}

BrickPtr Brick::pack(const DenseBrick& cells) {
    BrickMask mask;
    for (int word = 0; word < BrickMask::wordCount; ++word) {
        std::uint64_t bits = 0;
        for (int bit = 0; bit < 64; ++bit)
            bits |= std::uint64_t{!cells[word * 64 + bit].empty()} << bit;
        mask.words[word] = bits;
    }
    PaletteIndex index;
    std::array<std::uint16_t, brickCells> used;
    std::size_t count = 0;
    Block previous;
    std::uint16_t slot = 0;
    mask.forEach([&](int cell) {
        if (cells[cell] != previous) {
            previous = cells[cell];
            slot = index.slotOf(previous);
        }
        used[count++] = slot;
    });
    return fromSlots(mask, index.blocks, std::span<const std::uint16_t>(used.data(), count));
}

void Brick::countBlocks() {
    blockCount_ = cellCount_;
    if (std::all_of(palette_.begin(), palette_.end(), std::mem_fn(&Block::isAnchor)))
        return;
    for (int rank = 0; rank < cellCount_; ++rank)
        blockCount_ -= palette_[slotAtRank(rank)].isAnchor() ? 0 : 1;
}

std::size_t Brick::memoryBytes() const {
    return sizeof(Brick) + palette_.capacity() * sizeof(Block) + slots_.capacity();
}

void Brick::unpackOnto(DenseBrick& cells) const {
    forEach([&](int index, Block block) { cells[index] = block; });
}

BrickMask Brick::maskWhere(const std::function<bool(Block)>& test) const {
    std::array<bool, brickCells> passes;
    std::size_t passed = 0;
    for (std::size_t slot = 0; slot < palette_.size(); ++slot) {
        passes[slot] = test(palette_[slot]);
        passed += passes[slot] ? 1 : 0;
    }
    if (passed == palette_.size())
        return mask_;
    BrickMask result;
    int rank = 0;
    if (passed > 0)
        mask_.forEach([&](int index) {
            result.words[index >> 6] |= std::uint64_t{passes[slotAtRank(rank++)]} << (index & 63);
        });
    return result;
}

std::vector<int> Brick::slotCounts() const {
    if (palette_.size() == 1)
        return {cellCount_};
    std::vector<int> counts(palette_.size());
    for (int rank = 0; rank < cellCount_; ++rank)
        ++counts[slotAtRank(rank)];
    return counts;
}

bool Brick::usesOnce(int slot) const {
    if (slots_.size() != static_cast<std::size_t>(cellCount_))
        return slotCounts()[slot] == 1;
    const std::string_view bytes(reinterpret_cast<const char*>(slots_.data()), slots_.size());
    const auto wanted = static_cast<char>(slot);
    return bytes.find(wanted, bytes.find(wanted) + 1) == std::string_view::npos;
}

bool sameBlocks(const BrickPtr& a, const BrickPtr& b) {
    return a == b || (a && b && *a == *b);
}

const BrickMask& maskOf(const BrickPtr& brick) {
    static const BrickMask none;
    return brick ? brick->mask() : none;
}

BrickPtr withBlock(const BrickPtr& brick, int index, Block block) {
    if ((brick ? brick->at(index) : Block()) == block)
        return brick;
    BrickMask cell;
    cell.set(index);
    return block ? overlaid(brick, Brick::uniform(cell, block)) : masked(brick, ~cell);
}

BrickPtr masked(const BrickPtr& brick, const BrickMask& keep) {
    const BrickMask kept = maskOf(brick) & keep;
    if (kept == maskOf(brick))
        return brick;
    if (brick->palette().size() == 1)
        return Brick::uniform(kept, brick->palette().front());
    std::array<std::uint16_t, brickCells> used;
    std::size_t count = 0;
    kept.forEach([&](int index) {
        used[count++] = static_cast<std::uint16_t>(brick->slotAtRank(brick->rankOf(index)));
    });
    return Brick::fromSlots(kept, brick->palette(), std::span<const std::uint16_t>(used.data(), count));
}

BrickPtr overlaid(const BrickPtr& base, const BrickPtr& top) {
    if (!top)
        return base;
    const BrickMask both = maskOf(base) | top->mask();
    if (both == top->mask())
        return sameBlocks(base, top) ? base : top;
    std::vector<Block> palette(base->palette().begin(), base->palette().end());
    palette.insert(palette.end(), top->palette().begin(), top->palette().end());
    if (palette.size() == 2 && palette[0] == palette[1])
        return both == base->mask() ? base : Brick::uniform(both, palette[0]);

    const auto topStart = static_cast<int>(base->palette().size());
    std::array<std::uint16_t, brickCells> used;
    std::size_t count = 0;
    int topRank = 0;
    both.forEach([&](int index) {
        used[count++] =
            static_cast<std::uint16_t>(top->mask().test(index) ? topStart + top->slotAtRank(topRank++)
                                                               : base->slotAtRank(base->rankOf(index)));
    });
    BrickPtr result = Brick::fromSlots(both, palette, std::span<const std::uint16_t>(used.data(), count));
    return sameBlocks(result, base) ? base : result;
}

BrickPtr withBlocksChanged(const BrickPtr& brick, const std::function<Block(Block)>& change) {
    if (!brick)
        return brick;
    std::vector<Block> palette(brick->palette().size());
    std::transform(brick->palette().begin(), brick->palette().end(), palette.begin(), std::cref(change));
    if (std::equal(palette.begin(), palette.end(), brick->palette().begin()))
        return brick;
    if (palette.size() == 1)
        return Brick::uniform(brick->mask(), palette.front());

    BrickMask kept = brick->mask();
    std::array<std::uint16_t, brickCells> used;
    std::size_t count = 0;
    int rank = 0;
    brick->mask().forEach([&](int index) {
        const int slot = brick->slotAtRank(rank++);
        if (palette[slot])
            used[count++] = static_cast<std::uint16_t>(slot);
        else
            kept.reset(index);
    });
    return Brick::fromSlots(kept, palette, std::span<const std::uint16_t>(used.data(), count));
}

Box bitsThatDiffer(const BrickMask& before, const BrickMask& after) {
    BrickMask differing;
    for (int word = 0; word < BrickMask::wordCount; ++word)
        differing.words[word] = before.words[word] ^ after.words[word];
    return differing.bounds();
}

Box cellsThatDiffer(const BrickPtr& before, const BrickPtr& after) {
    if (before == after)
        return {};
    if (!before || !after)
        return (before ? before : after)->bounds();
    const std::span<const Block> was = before->palette();
    const std::span<const Block> is = after->palette();
    BrickMask repainted;
    if (was.size() > 1 || is.size() > 1 || was[0] != is[0]) {
        (before->mask() & after->mask()).forEach([&](int index) {
            if (was[before->slotAtRank(before->rankOf(index))] != is[after->slotAtRank(after->rankOf(index))])
                repainted.set(index);
        });
    }
    return repainted.bounds().united(bitsThatDiffer(before->mask(), after->mask()));
}

} // namespace hw
