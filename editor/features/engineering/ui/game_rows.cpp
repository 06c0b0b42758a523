#include "editor/features/engineering/ui/game_rows.h"

#include "core/report/game_sentences.h"
#include "editor/features/engineering/ui/flight_page.h"
#include "editor/shell/plain_label.h"

#include <QGridLayout>

namespace hw {

GameRows::GameRows() : layout_(new QGridLayout(this)) {
    layout_->setContentsMargins(0, 0, 0, 0);
    layout_->setVerticalSpacing(4);
    layout_->setColumnStretch(1, 1);
    hide();
}

void GameRows::showFigures(const Figures& figures) {
    QList<GameFigureLine> lines = describeGameFigures(figures);
    if (figures.game && !figures.game->planet && figures.game->thrust.contains(ThrusterKind::Atmospheric))
        lines.prepend({"needsAir", FlightPage::tr("Thrust"),
                       FlightPage::tr("Atmospheric thrusters need air: choose a planet above.")});
    for (; rows_.size() > lines.size(); rows_.removeLast()) {
        delete rows_.back().first;
        delete rows_.back().second;
    }
    while (rows_.size() < lines.size()) {
        const auto row = static_cast<int>(rows_.size());
        const auto [label, text] = rows_.emplace_back(new QLabel, plainLabel({}));
        layout_->addWidget(label, row, 0, Qt::AlignTop);
        layout_->addWidget(text, row, 1);
        // At once, so that the page's layout counts them.
        label->show();
        text->show();
    }
    for (qsizetype row = 0; row < lines.size(); ++row) {
        rows_[row].first->setText(lines[row].label);
        rows_[row].second->setObjectName(lines[row].id);
        rows_[row].second->setText(lines[row].text);
    }
    setVisible(!lines.empty());
}

} // namespace hw
