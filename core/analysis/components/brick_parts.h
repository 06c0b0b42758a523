#pragma once

#include "core/analysis/components/medium.h"
#include "core/model/octree.h"

namespace hw {

/// One bit for each cell on one side of a brick. Facing sides use the same bits.
using SideBits = std::array<std::uint16_t, brickSide>;

/// The index in its brick of the cell that is bit `bit` of row `row` of a side.
int indexOnSide(Direction side, int row, int bit);

/// Where a medium runs in one brick, by a rule that is not that of the blocks' shapes.
struct Passages {
    /// Those that hold the medium.
    BrickMask cells;
    /// Those of them that add to a component's `amount`, each as a whole block or a whole cell of air.
    BrickMask counted;
    /// By Direction, those of them that are open on that side. It runs through a face that is open from both.
    std::array<BrickMask, 6> open;
};

/// The components that one brick would have if it stood alone.
class BrickParts {
public:
    BrickParts() = default;
    BrickParts(const PlacedBrick& placed, Medium medium);
    BrickParts(const BrickCoord& coord, Medium medium, const Passages& passages);

    const std::vector<Component>& parts() const { return parts_; }
    /// The cell must hold the medium.
    std::uint32_t partAt(int index) const { return runs_ ? runs_->parts[runs_->at(index)] : 0; }

    /// The cells on that side that hold the medium.
    const SideBits& cellsOn(Direction side) const { return cellsOn_[indexOf(side)]; }
    bool hasShapes() const { return hasShapes_; }
    /// Null unless it was made from them.
    const Passages* passages() const { return passages_.get(); }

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
    /// `linksTo(side)` gives the cells from which the medium runs on that way, within the brick.
    template <class Links>
    void findParts(const BrickMask& cells, Links linksTo);
    void placeParts(const BrickCoord& coord, const BrickMask& cells, double amountOfCell);

    std::vector<Component> parts_;
    /// Null where there is one part or none, as in most bricks.
    std::unique_ptr<Runs> runs_;
    std::array<SideBits, 6> cellsOn_{};
    bool hasShapes_ = false;
    std::unique_ptr<const Passages> passages_;
};

} // namespace hw
