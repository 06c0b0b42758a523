#pragma once

#include "core/edit/edit.h"

#include <functional>

namespace hw {

struct BlockMove;
struct MovedBlocks;
struct Problem;
struct Report;
struct Stretch;

/// What an operation works on. It is a snapshot, so any thread may use it.
struct EditTarget {
    Ship ship;
    /// What the section view shows.
    Box shown = Box::world();
    Octree selection = {};

    EditRules rules() const { return {ship.symmetry, shown, ship.shapeSet}; }
};

/// Gives the edits to make, from the ship and the blocks that are to be worked on.
using ScopedEdit = std::function<std::vector<Edit>(const Ship& ship, const Octree& scope, Progress)>;

/// A ship after an operation. A document takes new blocks in no other form, and its one public constructor
/// applies symmetry and the section view. So an operation either obeys both, or is listed at the end.
class EditOutcome {
public:
    EditOutcome(const EditTarget& target, const std::vector<Edit>& edits, Progress progress = {})
        : EditOutcome(target.ship) {
        ship_.blocks = applyEdits(target.ship, edits, target.rules(), progress);
    }

    const Ship& ship() const { return ship_; }
    /// Whether the operation started from these blocks, under these mirror planes.
    bool follows(const Ship& ship) const {
        return ship.blocks == start_.blocks && ship.symmetry == start_.symmetry;
    }

    /// What is selected afterwards. Nothing keeps the selection.
    std::optional<Octree> selection;

private:
    explicit EditOutcome(const Ship& start) : start_(start), ship_(start) {}

    // These two apply the rules in a way of their own.
    friend EditOutcome editScope(const EditTarget&, const ScopedEdit&, Progress);
    friend MovedBlocks moveBlocks(const EditTarget&, const BlockMove&, Progress);
    // These change the whole ship, also where the section hides it.
    friend EditOutcome stretchShip(const EditTarget&, const Stretch&, Progress);
    friend EditOutcome mirrorHalf(const EditTarget&, Direction, int, Progress);
    friend EditOutcome limitShapes(const EditTarget&, ShapeSet, Progress);
    // These are not mirrored either: a loose piece's mirror image may be part of the hull.
    friend EditOutcome deleteLoosePieces(const EditTarget&, Progress);
    friend EditOutcome deleteLoosePiece(const EditTarget&, const Report&, const Problem&);

    Ship start_;
    Ship ship_;
};

/// An operation with its parameters filled in.
using Operation = std::function<EditOutcome(const EditTarget&, Progress)>;

} // namespace hw
