#pragma once

#include "editor/document/document.h"

namespace hw {

class ToolBox;

/// Lets a double click on a body make it the active one.
class BodyPicker {
public:
    BodyPicker(Document& document, ToolBox& tools) : document_(document), tools_(tools) {}

    /// Before the tool gets a press, which may put a block between the pointer and the body.
    void notePress(const Ray& ray);
    /// Returns whether the first click was on another body. What the tool did with that click is taken back.
    bool takeDoubleClick();

private:
    Document& document_;
    ToolBox& tools_;
    std::optional<BodyId> clicked_;
    Document::Revision revision_ = 0;
};

} // namespace hw
