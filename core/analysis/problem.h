#pragma once

#include "core/analysis/leak.h"

namespace hw {

/// Errors come first. Each has a row in `checks/check_table.cpp`.
enum class ProblemKind {
    LoosePiece,
    BlockedThruster,
    BlockedGun,
    ShortOfStock,
    PowerDeficit,
    NoCockpit,
    NoThrust,
    OffCenterThrust,
    UnsealedCockpit,
    JointCollision,
    // These are for a ship of the game alone.
    UnsealedVent,
    FlameDamage,
    CannotLiftOff,
    NoHydrogen,
    NoGyroscope,
    UnjoinedGrid
};

enum class Severity { Error, Warning };

/// The name in JSON, such as "loose-piece".
std::string_view nameOf(ProblemKind kind);
Severity severityOf(ProblemKind kind);

/// Facts, not words: this layer has no translations. See `describeProblem`.
struct Problem {
    ProblemKind kind = ProblemKind::LoosePiece;
    /// For a problem of the whole ship, the cell of its centre of mass. For a collision, the
    /// ship's cell in which it happens.
    Cell cell{0};
    /// The blocks concerned; empty for a problem of the whole ship.
    Box cells = {};
    TypeId type = 0;
    /// Blocks that are loose or short, watts that are lacking, metres by which thrust misses, or the value
    /// of a joint at which it collides. Also kilograms that it is too heavy by.
    double amount = 0;
    /// Of travel.
    std::optional<Direction> direction = {};
    std::optional<Cell> obstacle = {};
    /// A loose piece's number in `Survey::piecesOf` its grid.
    std::uint32_t piece = 0;
    /// For a component or an ingot that is short, its place in `GameCost::supplies`.
    std::optional<std::size_t> supply = {};
    /// Set for as many unsealed cockpits, and vents, as `CheckOptions::leaksToTrace` allows.
    std::shared_ptr<const Leak> leak = {};
    // Places in `Survey::grids`.
    /// The one that the cells are in, or whose joint collides.
    std::size_t grid = 0;
    /// Another that is in its way.
    std::optional<std::size_t> otherGrid = {};
    /// In a collision, the one that hits: that with the joint, or one that it carries.
    std::size_t movedGrid = 0;
};

} // namespace hw
