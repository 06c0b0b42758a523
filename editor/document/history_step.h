#pragma once

#include "editor/document/ship_change.h"

#include <QString>

namespace hw {

/// One undo step. It holds the bricks that changed, never a whole tree of blocks.
struct HistoryStep {
    /// A state of the history, apart from the ship.
    struct State {
        std::uint64_t revision = 0;
        Octree selection;
        BodyId active = mainBody;
    };

    QString name;
    ShipChange change;
    State before;
    State after;
    QString mergeKey;

    /// Whether the two can become one step.
    bool continues(const HistoryStep& earlier) const;
    /// About what dropping it would free, once it is done. `earlier` is the step before it, if any.
    std::size_t memoryBytes(const HistoryStep* earlier) const;
};

} // namespace hw
