#pragma once

#include "core/model/bodies/overlaps.h"

#include <QStringList>

namespace hw {

/// How one body stands to the others.
struct BodySummary {
    /// Whether it is a layer, what it is linked with, and which wins where layers overlap.
    QStringList sentences;
    /// In its stored cells: its blocks that another layer covers, and those that cover another's.
    Octree lost;
    Octree covering;
};

/// `overlaps` must be those of the ship.
BodySummary summarizeBody(const Ship& ship, const Overlaps& overlaps, BodyId id);

} // namespace hw
