#include "editor/viewport/pane_captions.h"

#include "editor/viewport/viewport.h"

#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>

namespace hw {

PaneCaptions::PaneCaptions(Viewport& viewport) : QObject(&viewport), viewport_(viewport) {
    for (std::size_t place = 0; place < 4; ++place)
        captions_.push_back(makeCaption(place));
    connect(&viewport, &Viewport::cameraChanged, this, &PaneCaptions::update);
    connect(&viewport, &Viewport::workPlanesChanged, this, &PaneCaptions::update);
}

PaneCaptions::Caption PaneCaptions::makeCaption(std::size_t place) {
    const Caption caption{new QWidget(&viewport_), new QLabel, new QDoubleSpinBox};
    caption.box->setAutoFillBackground(true);
    // A click on the caption is none on the ship behind it.
    caption.box->setAttribute(Qt::WA_NoMousePropagation);
    caption.box->hide();
    caption.plane->setObjectName(QStringLiteral("workPlane%1").arg(place));
    caption.plane->setAccessibleName(tr("Work plane"));
    caption.plane->setToolTip(
        tr("The work plane, on which this view draws. Its grip in another view moves it too."));
    caption.plane->setDecimals(1);
    caption.plane->setSingleStep(0.5);
    caption.plane->setRange(limits::minCoordinate, limits::maxCoordinate);
    caption.plane->setKeyboardTracking(false);
    caption.plane->setFixedWidth(caption.plane->fontMetrics().horizontalAdvance("x −000.0") + 26);
    auto* layout = new QHBoxLayout(caption.box);
    layout->setContentsMargins(6, 1, 1, 1);
    layout->addWidget(caption.name);
    layout->addWidget(caption.plane);
    connect(caption.plane, &QDoubleSpinBox::valueChanged, this, [this, place](double position) {
        viewport_.moveWorkPlane(axisOf(nearestDirection(viewport_.panes().all()[place].camera.forward())),
                                position);
    });
    return caption;
}

void PaneCaptions::update() {
    const std::array names{tr("From starboard"), tr("From port"), tr("From above"),
                           tr("From below"),     tr("From aft"),  tr("From fore")};
    const std::vector<Panes::Pane>& panes = viewport_.panes().all();
    for (std::size_t place = 0; place < captions_.size(); ++place) {
        const auto& [box, name, plane] = captions_[place];
        const std::optional<Direction> side =
            place < panes.size() ? panes[place].camera.side() : std::nullopt;
        box->setVisible(side.has_value());
        if (!side)
            continue;
        const Camera& camera = panes[place].camera;
        const char* const arrow = camera.right().z < -0.5  ? "→"
                                  : camera.right().z > 0.5 ? "←"
                                  : camera.up().z < 0      ? "↑"
                                                           : "↓";
        name->setText(axisOf(*side) == 2 ? names[indexOf(*side)]
                                         : tr("%1, nose %2").arg(names[indexOf(*side)], arrow));
        const QSignalBlocker quiet(plane);
        plane->setPrefix(QString("xyz"[axisOf(*side)]) + ' ');
        plane->setValue(viewport_.workPlanes().position(axisOf(*side)));
        // The axes in the other corner need their room.
        name->setVisible(name->sizeHint().width() + plane->width() + 110 < panes[place].rect.width());
        box->adjustSize();
        box->move(panes[place].rect.bottomRight() - box->rect().bottomRight() - QPoint(4, 4));
    }
}

} // namespace hw
