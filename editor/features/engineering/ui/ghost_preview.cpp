#include "editor/features/engineering/ui/ghost_preview.h"

#include "core/report/display_names.h"
#include "core/report/quantities.h"
#include "editor/features/engineering/live_figures.h"
#include "editor/features/engineering/sketches.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/corner_label.h"
#include "editor/viewport/viewport.h"

#include <QLabel>

#include <glm/geometric.hpp>

namespace hw {
namespace {

QStringList describeChanges(const Figures& before, const Figures& after) {
    QStringList lines;
    const auto compare = [&](const QString& pattern, QString (*text)(double), double was, double is) {
        // Any block changes every figure a little.
        if (std::abs(is - was) >= 0.01 * std::abs(was) && text(was) != text(is))
            lines << pattern.arg(text(was), text(is));
    };
    if (const double gain = after.massKg - before.massKg; gain != 0)
        lines << GhostPreview::tr("Mass: %1").arg((gain > 0 ? "+" : "") + massText(gain));
    if (const double shift = glm::distance(before.centerOfMassM, after.centerOfMassM);
        shift >= 0.001 && before.massKg > 0 && after.massKg > 0)
        lines << GhostPreview::tr("The centre of mass moves %1").arg(lengthText(shift));
    for (const Direction travel : directionsOfTravel) {
        const Drive& was = before.drive(travel);
        const Drive& is = after.drive(travel);
        const QString name = displayName(travel);
        compare(GhostPreview::tr("%1 acceleration: %2 → %3").arg(name), accelerationText, was.accelerationMS2,
                is.accelerationMS2);
        compare(GhostPreview::tr("%1 torque: %2 → %3").arg(name), torqueText, glm::length(was.torqueNm),
                glm::length(is.torqueNm));
    }
    if (after.unknownBlocks == 0)
        compare(GhostPreview::tr("Spare power: %1 → %2"), powerText,
                before.powerSupplyW - before.powerDemandW, after.powerSupplyW - after.powerDemandW);
    if (before.game && after.game) {
        if (const std::int64_t gain = after.game->pcu - before.game->pcu; gain != 0)
            lines << GhostPreview::tr("PCU: %1").arg((gain > 0 ? "+" : "") + QString::number(gain));
        compare(GhostPreview::tr("Gyroscopes: %1 → %2"), torqueText, before.game->gyroTorqueNm,
                after.game->gyroTorqueNm);
        if (after.unknownBlocks == 0)
            compare(GhostPreview::tr("Spare lift: %1 → %2"), massText, before.game->spareLiftKg,
                    after.game->spareLiftKg);
    }
    return lines;
}

} // namespace

GhostPreview::GhostPreview(Workbench& workbench, const LiveFigures& figures)
    : workbench_(workbench), figures_(figures),
      label_(cornerLabel(workbench.viewport(), "ghostPreview", Qt::AlignLeft)) {
    timer_.setSingleShot(true);
    timer_.setInterval(30);
    connect(&timer_, &QTimer::timeout, this, &GhostPreview::refresh);
    connect(&workbench.tools(), &ToolBox::feedbackChanged, this, &GhostPreview::schedule);
    connect(&figures, &LiveFigures::updated, this, &GhostPreview::schedule);
}

void GhostPreview::setActive(bool active) {
    active_ = active;
    refresh();
}

void GhostPreview::schedule() {
    if (active_ && !timer_.isActive())
        timer_.start();
}

void GhostPreview::refresh() {
    const Figures& before = figures_.figures();
    const std::optional<Figures> after =
        active_ ? figures_.figuresAfter(workbench_.tools().feedback().pending) : std::nullopt;
    const QStringList lines = after ? describeChanges(before, *after) : QStringList();
    label_->setText(lines.join('\n'));
    label_->setVisible(!lines.empty());

    // Most moves of the pointer stay within a cell, and need no new frame.
    QList<double> shift;
    for (int axis = 0; after && axis < 3; ++axis)
        shift << before.centerOfMassM[axis] << after->centerOfMassM[axis];
    if (std::exchange(drawn_, shift) != shift)
        workbench_.viewport().setLayer("engineering.ghost",
                                       {{}, after ? sketchShift(figures_.ship(), before, *after) : Sketch()});
}

} // namespace hw
