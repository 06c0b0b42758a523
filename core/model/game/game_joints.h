#pragma once

#include "core/model/game/game_block.h"
#include "core/model/ship.h"

// In the game, two grids are held together by a pair of blocks: a **base** such as a rotor, and its **head**.
// Two connectors are such a pair too, and each is both.

namespace hw {

enum class Coupling { Rotor, Hinge, Piston, Wheel, Connector };

/// What the type is the base of, or the head of. These go by its game type, so they know mods' blocks too.
std::optional<Coupling> couplingOfBase(std::string_view typeId);
std::optional<Coupling> couplingOfHead(std::string_view typeId);

/// One of the pair, in its grid's cells.
struct CouplingBlock {
    Cell anchor{0};
    Block block;

    /// From the block's own cells, measured from the middle of its box, to those of the grid. It turns about
    /// its +Y, or slides along it.
    Placement frame(const Catalog& catalog) const;

    friend bool operator==(const CouplingBlock&, const CouplingBlock&) = default;
};

std::vector<CouplingBlock> couplingBlocksIn(const Grid& grid);

/// The pair of blocks by which a grid hangs from another.
struct CouplingPair {
    Coupling kind = Coupling::Rotor;
    CouplingBlock inParent;
    CouplingBlock inChild;
    /// Whether the parent has the head, and the child the base.
    bool isReversed = false;
};

/// A base and a head that stand as the game would hold them, if there are any. `placement` takes the child's
/// cells to the parent's, whose blocks measure `parentBlockM`.
std::optional<CouplingPair> findCoupling(const Catalog& catalog, const std::vector<CouplingBlock>& ofParent,
                                         const std::vector<CouplingBlock>& ofChild,
                                         const Placement& placement, double parentBlockM);

} // namespace hw
