#include "core/mesh/display/level_brick.h"

#include "core/model/device_model.h"

#include <mutex>

namespace hw {
namespace {

/// Adds a mask at half its size to one octant of `coarse`.
void addHalved(BrickMask& coarse, int octant, const BrickMask& fine) {
    const int firstWord = (octant >> 2) * 32 + (octant >> 1 & 1) * 2;
    for (int z = 0; z < 8; ++z) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            std::uint64_t bits = fine.words[z * 8 + quarter] | fine.words[z * 8 + 4 + quarter];
            bits |= bits >> 16;
            bits = (bits | bits >> 1) & 0x0000555500005555;
            bits = (bits | bits >> 1) & 0x0000333300003333;
            bits = (bits | bits >> 2) & 0x00000F0F00000F0F;
            bits = (bits | bits >> 4) & 0x000000FF000000FF;
            const std::uint64_t twoRows = (bits | bits >> 16) & 0x00FF00FF;
            coarse.words[firstWord + z * 4 + quarter / 2] |= twoRows
                                                             << ((quarter & 1) * 32 + (octant & 1) * 8);
        }
    }
}

/// Scattered blocks stay alone in their bricks for several levels, so the masks of one cell are made once.
std::shared_ptr<const BrickMask> sharedMask(const BrickMask& mask) {
    static std::array<std::once_flag, brickCells> made;
    static std::array<std::shared_ptr<const BrickMask>, brickCells> lone;
    if (const int count = mask.count(); count != 1)
        return count == 0 ? nullptr : std::make_shared<const BrickMask>(mask);
    const int index = indexInBrick(mask.bounds().min);
    std::call_once(made[index], [&] { lone[index] = std::make_shared<const BrickMask>(mask); });
    return lone[index];
}

bool holds(const OpacityMasks& cells, int index, bool glass) {
    if (cells.rare && cells.rare->glass.test(index))
        return glass;
    return !glass && (cells.solid().test(index) || cells.shaped().test(index) || cells.devices().test(index));
}

} // namespace

OpacityMasks classifyCells(const BrickPtr& blocks, const Catalog& catalog, const BrickMask& keep,
                           const BrickMask& cleared) {
    const auto isGlass = [&](Block block) { return catalog[block.type()].isSeeThrough(); };
    const auto isShaped = [](Block block) { return block.shape() != Shape::Cube; };
    const auto isDevice = [&](Block block) { return catalog[block.type()].model != nullptr; };
    const auto isBulky = [&](Block block) {
        return isDevice(block) && !catalog[block.type()].model->isSlight;
    };
    OpacityMasks cells;
    BrickMask solid = blocks->mask() & keep & ~cleared;
    if (std::ranges::any_of(blocks->palette(), [&](Block block) {
            return isGlass(block) || isShaped(block) || isDevice(block);
        })) {
        const BrickMask devices = blocks->maskWhere(isDevice) & keep;
        const OpacityMasks::Rare rare{blocks->maskWhere(isGlass) & keep & ~devices,
                                      blocks->maskWhere(isShaped) & keep, devices,
                                      devices.any() ? blocks->maskWhere(isBulky) & keep : devices};
        if (const BrickMask either = rare.glass | rare.shaped | devices; either.any()) {
            solid &= ~either;
            cells.rare = std::make_unique<OpacityMasks::Rare>(rare);
        }
    }
    cells.cubes = solid == blocks->mask() ? std::shared_ptr<const BrickMask>(blocks, &blocks->mask())
                                          : sharedMask(solid);
    return cells;
}

OpacityMasks coarsenCells(const std::array<const LevelBrick*, 8>& finer) {
    OpacityMasks coarse;
    BrickMask solid;
    BrickMask glass;
    for (int octant = 0; octant < 8; ++octant) {
        if (!finer[octant])
            continue;
        const OpacityMasks& fine = finer[octant]->cells;
        addHalved(solid, octant, fine.solid());
        if (fine.rare) {
            addHalved(solid, octant, (fine.shaped() & ~fine.glass()) | fine.devices());
            addHalved(glass, octant, fine.glass());
        }
    }
    coarse.cubes = sharedMask(solid);
    glass &= ~solid;
    if (glass.any())
        coarse.rare = std::make_unique<OpacityMasks::Rare>(OpacityMasks::Rare{glass, {}, {}, {}});
    return coarse;
}

Block blockSeenFrom(const LevelBrick& brick, int index, Direction side) {
    // Steps to the eight finer cells, the four on the low side of the axis first.
    constexpr std::array<std::array<int, 8>, 3> steps{{{0, 16, 256, 272, 1, 17, 257, 273},
                                                       {0, 1, 256, 257, 16, 17, 272, 273},
                                                       {0, 1, 16, 17, 256, 257, 272, 273}}};
    const std::array<int, 8>& order = steps[axisOf(side)];
    const int flip = isPositive(side) ? 4 : 0;
    const bool glass = brick.cells.rare && brick.cells.rare->glass.test(index);
    const LevelBrick* at = &brick;
    while (!at->blocks) {
        at = at->finer[(index >> 3 & 1) | (index >> 6 & 2) | (index >> 9 & 4)];
        const int first = (index & 0x777) << 1;
        int tried = 0;
        while (tried < 7 && !holds(at->cells, first + order[tried ^ flip], glass))
            ++tried;
        index = first + order[tried ^ flip];
    }
    // The cell is known to be filled, so a brick of one block is not read further.
    const std::span<const Block> palette = at->blocks->palette();
    return palette.size() == 1 ? palette[0] : at->blocks->at(index);
}

} // namespace hw
