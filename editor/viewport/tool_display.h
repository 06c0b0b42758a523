#pragma once

#include "editor/tools/tool.h"

#include <QObject>

class QLabel;
class QRubberBand;

namespace hw {

class Viewport;

/// Shows the selection and the current tool's feedback in the viewport.
class ToolDisplay : public QObject {
public:
    ToolDisplay(Viewport& viewport, Document& document, ToolBox& tools);

private:
    void showFeedback(const ToolFeedback& feedback, bool isInActiveBody);
    void showLabel(const QString& text);

    Viewport& viewport_;
    ToolFeedback shown_;
    QLabel* label_;
    QRubberBand* band_;
};

} // namespace hw
