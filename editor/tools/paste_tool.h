#pragma once

#include "core/model/ship.h"
#include "editor/tools/tool.h"

#include <QString>

namespace hw {

struct FloatingBlocks {
    /// In the ship's TypeIds: see Document::adopt.
    Octree blocks;
    /// Of the undo step.
    QString name;
    /// Whether they start where they are, with a gizmo, instead of following the pointer.
    bool inPlace = false;
    /// Whether another copy floats after each is put down, as for a part. Otherwise they end up selected.
    bool stamp = false;
};

/// Every tool box has this one, since the clipboard, parts and imports all end in it.
ToolInfo pasteTool();

/// Lets the blocks float until a click or Return puts them down, or Esc drops them.
void floatBlocks(ToolBox& tools, FloatingBlocks floating);

/// Floats a ship's blocks, or the ship as a branch if it has bodies. `how` has no blocks yet. The types are
/// adopted, and a branch that is to start in place is put down at once.
void floatShip(Document& document, ToolBox& tools, const Ship& piece, FloatingBlocks how);

} // namespace hw
