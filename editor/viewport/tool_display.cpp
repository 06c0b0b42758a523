#include "editor/viewport/tool_display.h"

#include "editor/document/document.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_input.h"

#include <QLabel>
#include <QRubberBand>

namespace hw {
namespace {

constexpr Color selectionColor = 0xFF9A2E;

bool looksTheSame(const ToolFeedback& a, const ToolFeedback& b) {
    const auto sameGhost = [](const Ghost& p, const Ghost& q) {
        return p.offset == q.offset && p.tint == q.tint && p.placement == q.placement && p.blocks == q.blocks;
    };
    return std::ranges::equal(a.ghosts, b.ghosts, sameGhost) && a.sketch == b.sketch;
}

} // namespace

ToolDisplay::ToolDisplay(Viewport& viewport, Document& document, ToolBox& tools)
    : QObject(&viewport), viewport_(viewport), label_(new QLabel(&viewport)),
      band_(new QRubberBand(QRubberBand::Rectangle, &viewport)) {
    label_->setObjectName("cursorLabel");
    label_->setTextFormat(Qt::PlainText);
    label_->setAttribute(Qt::WA_TransparentForMouseEvents);
    label_->setStyleSheet("background: #14171b; color: white; padding: 2px 6px; border-radius: 3px");
    label_->hide();

    connect(&tools, &ToolBox::feedbackChanged, this,
            [this, &tools] { showFeedback(tools.feedback(), !tools.currentInfo().worksInShip); });
    const auto showSelection = [this, &document] {
        ViewportLayer layer{{}, {}, true};
        if (!document.selection().empty())
            layer.overlays.push_back(
                {document.selectedBlocks(), Overlay::Style::Tint, selectionColor, 0.4F, Cell(0), true});
        viewport_.setLayer("selection", std::move(layer));
    };
    connect(&document, &Document::selectionChanged, this, showSelection);
    connect(&document, &Document::committed, this, showSelection);
    connect(&document, &Document::wasReset, this, showSelection);
}

void ToolDisplay::showFeedback(const ToolFeedback& feedback, bool isInActiveBody) {
    showLabel(feedback.label);
    band_->setVisible(feedback.rubberBand.has_value());
    if (feedback.rubberBand)
        band_->setGeometry(
            feedback.rubberBand->normalized().toRect().translated(viewport_.panes().active().rect.topLeft()));
    // Most mouse moves stay within one cell, and need no new frame.
    if (looksTheSame(feedback, shown_))
        return;
    shown_ = feedback;
    ViewportLayer layer{{}, feedback.sketch, isInActiveBody};
    for (const Ghost& ghost : feedback.ghosts) {
        Overlay& overlay = layer.overlays.emplace_back();
        overlay.cells = ghost.blocks;
        overlay.offset = ghost.offset;
        overlay.placement = ghost.placement;
        overlay.style = ghost.tint ? Overlay::Style::Tint : Overlay::Style::Ghost;
        overlay.color = ghost.tint.value_or(0);
        overlay.showsThrough = ghost.blocks.blockCount() > 8;
    }
    viewport_.setLayer("tool", std::move(layer));
}

void ToolDisplay::showLabel(const QString& text) {
    label_->setVisible(!text.isEmpty());
    if (text.isEmpty())
        return;
    label_->setText(text);
    label_->adjustSize();
    const QPoint beside = viewport_.input().pointer().toPoint() + QPoint(18, 18);
    label_->move(std::max(0, std::min(beside.x(), viewport_.width() - label_->width())),
                 std::max(0, std::min(beside.y(), viewport_.height() - label_->height())));
}

} // namespace hw
