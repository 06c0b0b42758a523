#pragma once

#include "core/edit/bodies/couplings.h"
#include "core/edit/edit.h"

#include <functional>

namespace hw {

struct BlockMove;
struct MovedBlocks;
struct Stretch;

/// What an operation works on. It is a snapshot, so any thread may use it.
struct EditTarget {
    Grid grid;
    /// What the section view shows.
    Box shown = Box::world();
    Octree selection = {};

    EditRules rules() const { return {grid.symmetry, shown, grid.shapeSet}; }
};

/// Gives the edits to make, from the grid and the blocks that are to be worked on.
using ScopedEdit = std::function<std::vector<Edit>(const Grid& grid, const Octree& scope, Progress)>;

/// A grid after an operation. A document takes edits of blocks in no other form, and its public constructor
/// applies symmetry and the section view. So an operation either obeys both, or is listed at the end.
class EditOutcome {
public:
    EditOutcome(const EditTarget& target, const std::vector<Edit>& edits, Progress progress = {})
        : EditOutcome(target.grid) {
        grid_.blocks = applyEdits(target.grid, edits, target.rules(), progress);
    }

    const Grid& grid() const { return grid_; }
    /// Whether the operation started from these blocks, under these mirror planes.
    bool follows(const Grid& grid) const {
        return grid.blocks == start_.blocks && grid.symmetry == start_.symmetry;
    }

    /// What is selected afterwards. Nothing keeps the selection.
    std::optional<Octree> selection;
    /// A paint and the one that took its place, which liveries should then treat alike.
    std::optional<std::pair<Paint, Paint>> replacedPaint;
    /// What moved as one, for the grids that hang from it.
    std::optional<CarriedBlocks> carried;

private:
    explicit EditOutcome(const Grid& start) : start_(start), grid_(start) {}

    // These two apply the rules in a way of their own.
    friend EditOutcome editScope(const EditTarget&, const ScopedEdit&, Progress);
    friend MovedBlocks moveBlocks(const EditTarget&, const BlockMove&, Progress);
    // These change the whole grid, also where the section hides it.
    friend EditOutcome stretchShip(const EditTarget&, const Stretch&, Progress);
    friend EditOutcome mirrorHalf(const EditTarget&, Direction, int, Progress);

    Grid start_;
    Grid grid_;
};

/// An operation with its parameters filled in.
using Operation = std::function<EditOutcome(const EditTarget&, Progress)>;

} // namespace hw
