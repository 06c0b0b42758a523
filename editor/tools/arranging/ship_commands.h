#pragma once

#include "core/edit/edit.h"

#include <QCoreApplication>

namespace hw {

class Document;
class Jobs;
class ToolBox;

/// The commands that change the selection, or the whole ship where nothing is selected. Each runs as a
/// job and makes one undo step, or says through the tool box why it changed nothing.
class ShipCommands {
    Q_DECLARE_TR_FUNCTIONS(hw::ShipCommands)

public:
    ShipCommands(Document& document, Jobs& jobs, ToolBox& tools)
        : document_(document), jobs_(jobs), tools_(tools) {}

    void smooth();
    void hollow(int thickness);
    /// With the chosen block.
    void fillInside();
    void replaceColor(Color from, Color to);
    void replaceType(TypeId from, TypeId to);
    void mirrorHalf(Direction kept, int planeHalfCells);

    // These need a selection.
    void eraseSelection(const QString& name);
    void paintSelection();
    /// The copies are selected with the original.
    void repeat(Direction direction, int copies, int gap);

    void selectAll();
    void invertSelection();

private:
    Document& document_;
    Jobs& jobs_;
    ToolBox& tools_;
};

} // namespace hw
