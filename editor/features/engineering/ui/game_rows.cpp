#include "editor/features/engineering/ui/game_rows.h"

#include "core/report/game_sentences.h"
#include "editor/shell/plain_label.h"

#include <QFormLayout>

namespace hw {

GameRows::GameRows() : layout_(new QFormLayout(this)) {
    layout_->setContentsMargins(0, 0, 0, 0);
    layout_->setVerticalSpacing(4);
    hide();
}

void GameRows::showFigures(const Figures& figures) {
    const QList<GameFigureLine> lines = describeGameFigures(figures);
    for (; rows_.size() > lines.size(); rows_.removeLast())
        layout_->removeRow(layout_->rowCount() - 1);
    while (rows_.size() < lines.size()) {
        const auto [label, text] = rows_.emplace_back(new QLabel, plainLabel({}));
        layout_->addRow(label, text);
    }
    for (qsizetype row = 0; row < lines.size(); ++row) {
        rows_[row].first->setText(lines[row].label);
        rows_[row].second->setObjectName(lines[row].id);
        rows_[row].second->setText(lines[row].text);
    }
    setVisible(!lines.empty());
}

} // namespace hw
