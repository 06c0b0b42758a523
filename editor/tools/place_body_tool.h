#pragma once

#include "core/edit/bodies/branches.h"
#include "editor/tools/tool.h"

namespace hw {

struct FloatingBody {
    /// In the ship's TypeIds: see Document::adopt. It is not used for `Link::ToOriginals`.
    Ship source;
    BodyId top = mainBody;
    Link link = Link::None;
    /// Of the undo step.
    QString name;
    /// Whether another copy floats after each is put down.
    bool stamp = false;
};

/// Every tool box has this one, since the Outliner, the clipboard, parts and imports all end in it.
ToolInfo placeBodyTool();

/// Lets the branch follow the pointer until a click puts it down, as a child of the body that it stands on.
void floatBody(ToolBox& tools, FloatingBody floating);

/// A whole ship, or a piece from the clipboard, as a branch. A main body with no name of its own gets `name`.
FloatingBody branchOfPiece(Ship piece, const QString& name);

} // namespace hw
