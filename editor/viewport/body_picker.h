#pragma once

#include "editor/document/document.h"

#include <QCoreApplication>

namespace hw {

class ToolBox;

/// Lets a double click on a body make it the active one.
class BodyPicker {
    Q_DECLARE_TR_FUNCTIONS(hw::BodyPicker)

public:
    BodyPicker(Document& document, ToolBox& tools) : document_(document), tools_(tools) {}

    /// Before the tool gets a press, which may put a block between the pointer and the body. A press
    /// on a linked copy of the active body goes on in that copy, unless it may be a solid's second click.
    void notePress(const Ray& ray);
    /// Says how to work in another body, where a click on it did nothing.
    void noteRelease();
    /// Returns whether the first click was on another body. What the tool did with that click is taken back.
    bool takeDoubleClick();

private:
    Document& document_;
    ToolBox& tools_;
    std::optional<BodyId> clicked_;
    Document::Bookmark before_;
};

} // namespace hw
