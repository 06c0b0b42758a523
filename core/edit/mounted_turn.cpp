#include "core/edit/mounted_turn.h"

#include "core/model/game/game_joints.h"

namespace hw {

Orientation mountedTurn(const GameBlock& block, Orientation wanted, Direction outward) {
    const std::optional<Coupling> coupling = couplingOfBase(block.id.typeId());
    const bool hasFoot = coupling && coupling != Coupling::Hinge && coupling != Coupling::Connector;
    const auto meritOf = [&](Orientation turn) {
        const Direction foot = turn.rotation().inverse()(opposite(outward));
        const bool mounts = std::ranges::any_of(block.mounts[indexOf(foot)], &Mount::enabled);
        return std::tuple(mounts, hasFoot && foot == Direction::Down, turn == wanted,
                          mounts && (foot == Direction::Down || foot == Direction::Aft),
                          turn.forward() == wanted.forward(), turn.up() == wanted.up());
    };
    Orientation best = wanted;
    for (int index = 0; index < Orientation::count; ++index)
        if (const Orientation turn = Orientation::fromIndex(index); meritOf(turn) > meritOf(best))
            best = turn;
    return best;
}

} // namespace hw
