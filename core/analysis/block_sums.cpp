#include "core/analysis/block_sums.h"

namespace hw {
namespace {

Block formOf(Block block) {
    return block.withPaint({}).withOffset({block.isAnchor() ? 0 : 1, 0, 0});
}

/// Empty where the brick holds several.
Block onlyFormOf(const Brick& brick) {
    const Block first = formOf(brick.palette().front());
    const auto same = [first](Block block) { return formOf(block) == first; };
    return std::ranges::all_of(brick.palette(), same) ? first : Block();
}

/// Adds the cells that both bricks fill, with blocks of different forms. `blockBefore` takes a rank.
template <class BlockBefore>
void addReformedCells(BrickMask& changed, const Brick& before, BlockBefore blockBefore, const Brick& after) {
    constexpr std::uint64_t allButPaint = ~Block().withPaint({0xFFFFFF, Finish::Glow}).bits();
    const auto blockAfter = [&](int rank) { return after.palette()[after.slotAtRank(rank)]; };
    for (int word = 0; word < BrickMask::wordCount; ++word) {
        const std::uint64_t both = before.mask().words[word] & after.mask().words[word];
        if (both == 0)
            continue;
        if (before.mask().words[word] == after.mask().words[word]) {
            // Most words are untouched, and their ranks run in step.
            const int rankBefore = before.rankOf(word * 64);
            const int rankAfter = after.rankOf(word * 64);
            std::uint64_t difference = 0;
            for (int i = std::popcount(both) - 1; i >= 0; --i)
                difference |= blockBefore(rankBefore + i).bits() ^ blockAfter(rankAfter + i).bits();
            if ((difference & allButPaint) == 0)
                continue;
        }
        for (std::uint64_t bits = both; bits != 0; bits &= bits - 1) {
            const int index = word * 64 + std::countr_zero(bits);
            if (formOf(blockBefore(before.rankOf(index))) != formOf(blockAfter(after.rankOf(index))))
                changed.set(index);
        }
    }
}

/// Whether `after` holds one cell that is not of the form `only`, and `before` had that cell empty. This is
/// what placing a device on plain hull does, and it needs no look at the other cells.
bool onlyAddsOneOtherForm(const Brick& before, Block only, const Brick& after) {
    const auto isOther = [only](Block block) { return formOf(block) != only; };
    if (after.cellCount() != before.cellCount() + 1 || std::ranges::count_if(after.palette(), isOther) != 1)
        return false;
    for (int word = 0; word < BrickMask::wordCount; ++word) {
        if (const std::uint64_t added = after.mask().words[word] & ~before.mask().words[word]) {
            const int slot = after.slotAtRank(after.rankOf(word * 64 + std::countr_zero(added)));
            return isOther(after.palette()[slot]) && after.usesOnce(slot);
        }
    }
    return false;
}

/// The cells whose form may differ: all but those that both bricks fill with the same one.
BrickMask changedCells(const BrickChange& change) {
    BrickMask changed = ~(maskOf(change.before) & maskOf(change.after));
    if (!change.before || !change.after)
        return changed;
    const Brick& before = *change.before;
    const Block only = onlyFormOf(before);
    const auto byRank = [&](int rank) { return before.palette()[before.slotAtRank(rank)]; };
    const auto always = [only](int /*rank*/) { return only; };
    if (!only)
        addReformedCells(changed, before, byRank, *change.after);
    else if (only != onlyFormOf(*change.after) && !onlyAddsOneOtherForm(before, only, *change.after))
        addReformedCells(changed, before, always, *change.after);
    return changed;
}

/// Sums within one brick, which fit small integers.
struct LocalSums {
    int count = 0;
    std::array<int, 3> positions{};
    std::array<int, 6> products{};

    void addRow(int y, int z, unsigned bits) {
        // Column k holds the cells whose x has bit k set.
        constexpr std::array<unsigned, 4> columns{0xAAAA, 0xCCCC, 0xF0F0, 0xFF00};
        int sumX = 0;
        int sumXX = 0;
        for (int i = 0; i < 4; ++i) {
            const int inColumn = std::popcount(bits & columns[i]);
            sumX += inColumn << i;
            sumXX += inColumn << 2 * i;
            for (int j = 0; j < i; ++j)
                sumXX += std::popcount(bits & columns[i] & columns[j]) << (i + j + 1);
        }
        add(std::popcount(bits), sumX, sumXX, y, z);
    }

    void add(int cells, int sumX, int sumXX, int y, int z) {
        count += cells;
        positions[0] += sumX;
        positions[1] += cells * y;
        positions[2] += cells * z;
        products[0] += sumXX;
        products[1] += cells * y * y;
        products[2] += cells * z * z;
        products[3] += sumX * y;
        products[4] += sumX * z;
        products[5] += cells * y * z;
    }

    CellSums at(const BrickCoord& coord) const {
        CellSums sums;
        sums.count = count;
        std::ranges::copy(positions, sums.positions.begin());
        std::ranges::copy(products, sums.products.begin());
        return sums.translated(originOf(coord));
    }
};

} // namespace

CellSums CellSums::translated(const glm::ivec3& offset) const {
    CellSums moved = *this;
    for (int axis = 0; axis < 3; ++axis)
        moved.positions[axis] += count * offset[axis];
    for (std::size_t i = 0; i < products.size(); ++i) {
        const auto [a, b] = axisPairs[i];
        moved.products[i] += positions[a] * offset[b] + moved.positions[b] * offset[a];
    }
    return moved;
}

void CellSums::add(const CellSums& other, int sign) {
    count += sign * other.count;
    for (int axis = 0; axis < 3; ++axis)
        positions[axis] += sign * other.positions[axis];
    for (std::size_t i = 0; i < products.size(); ++i)
        products[i] += sign * other.products[i];
}

BlockSums::BlockSums(const Octree& blocks, Progress progress) {
    for (const PlacedBrick& placed : blocks.bricks()) {
        progress.throwIfCancelled();
        addCells(placed.coord, *placed.brick, placed.brick->mask(), 1);
    }
}

void BlockSums::add(const BlockSums& other) {
    for (const auto& [form, sums] : other.byForm_)
        addSums(form, sums, 1);
}

void BlockSums::apply(const std::vector<BrickChange>& changes, Progress progress) {
    for (const BrickChange& change : changes) {
        progress.throwIfCancelled();
        const BrickMask changed = changedCells(change);
        if (change.after)
            addCells(change.coord, *change.after, changed & change.after->mask(), 1);
        if (change.before)
            addCells(change.coord, *change.before, changed & change.before->mask(), -1);
    }
}

void BlockSums::addCells(const BrickCoord& coord, const Brick& brick, const BrickMask& cells, int sign) {
    if (!cells.any())
        return;
    if (const Block only = onlyFormOf(brick)) {
        LocalSums sums;
        for (int word = 0; word < BrickMask::wordCount; ++word)
            for (int row = 0; row < 4 && cells.words[word] != 0; ++row)
                sums.addRow(word % 4 * 4 + row, word / 4, cells.words[word] >> 16 * row & 0xFFFF);
        addSums(only, sums.at(coord), sign);
        return;
    }
    std::vector<LocalSums> bySlot(brick.palette().size());
    cells.forEach([&](int index) {
        const Cell cell = cellInBrick(index);
        bySlot[brick.slotAtRank(brick.rankOf(index))].add(1, cell.x, cell.x * cell.x, cell.y, cell.z);
    });
    for (std::size_t slot = 0; slot < bySlot.size(); ++slot)
        if (bySlot[slot].count > 0)
            addSums(formOf(brick.palette()[slot]), bySlot[slot].at(coord), sign);
}

void BlockSums::addSums(Block form, const CellSums& sums, int sign) {
    const auto entry = byForm_.try_emplace(form).first;
    entry->second.add(sums, sign);
    if (entry->second.count == 0)
        byForm_.erase(entry);
}

} // namespace hw
