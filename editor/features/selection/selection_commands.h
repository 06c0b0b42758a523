#pragma once

#include "core/model/direction.h"

#include <QCoreApplication>

namespace hw {

class Document;
class ToolBox;

class SelectionCommands {
    Q_DECLARE_TR_FUNCTIONS(hw::SelectionCommands)

public:
    SelectionCommands(Document& document, ToolBox& tools) : document_(document), tools_(tools) {}

    // Each of these is one undo step.
    void eraseSelection(const QString& name);
    void paintSelection();
    void repeat(Direction direction, int copies, int gap);

    void selectAll();
    void invertSelection();

private:
    Document& document_;
    ToolBox& tools_;
};

} // namespace hw
