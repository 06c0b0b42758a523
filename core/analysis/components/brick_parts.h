#pragma once

#include "core/analysis/components/medium.h"
#include "core/model/octree.h"

namespace hw {

/// One bit for each cell on one side of a brick. Facing sides use the same bits.
using SideBits = std::array<std::uint16_t, brickSide>;

/// The index in its brick of the cell that is bit `bit` of row `row` of a side.
int indexOnSide(Direction side, int row, int bit);

/// The components that one brick would have if it stood alone.
class BrickParts {
public:
    BrickParts() = default;
    BrickParts(const PlacedBrick& placed, Medium medium);

    const std::vector<Component>& parts() const { return parts_; }
    /// The cell must hold the medium.
    std::uint32_t partAt(int index) const { return runs_ ? runs_->parts[runs_->at(index)] : 0; }

    /// The cells on that side that hold the medium.
    const SideBits& cellsOn(Direction side) const { return cellsOn_[indexOf(side)]; }
    bool hasShapes() const { return hasShapes_; }

private:
    /// Stretches of joined cells along x, in the order of their cells.
    struct Runs {
        BrickMask starts;
        std::array<std::uint16_t, BrickMask::wordCount> before{};
        std::vector<std::uint32_t> parts;

        std::uint32_t at(int index) const {
            return before[index >> 6] + std::popcount(starts.words[index >> 6] << (63 - (index & 63))) - 1;
        }
    };
    void findParts(const Brick& brick, Medium medium, const BrickMask& cells, const BrickMask& shapes);

    std::vector<Component> parts_;
    /// Null where there is one part or none, as in most bricks.
    std::unique_ptr<Runs> runs_;
    std::array<SideBits, 6> cellsOn_{};
    bool hasShapes_ = false;
};

} // namespace hw
