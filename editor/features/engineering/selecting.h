#pragma once

#include "core/model/ship.h"

#include <QString>

namespace hw {

class Document;

/// Selects cells of a host and its layers. A selection lies in one body: the active one if it has any of
/// them, or else the one with the most, which becomes active.
void selectInRigidGrid(Document& document, BodyId host, const Octree& cells);

/// Why deleting loose blocks did nothing.
QString keptLoosePieceText();

} // namespace hw
