#include "editor/features/mesh/ui/mesh_preview.h"

#include "editor/document/jobs.h"
#include "render/picture.h"

#include <QMouseEvent>
#include <QPainter>

#include <glm/geometric.hpp>

namespace hw {

MeshPreview::MeshPreview(Jobs& jobs) : jobs_(jobs) {
    setMinimumSize(280, 210);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::OpenHandCursor);
    setAccessibleName(tr("Preview"));
    setToolTip(tr("Drag to turn the preview."));
}

void MeshPreview::setShip(std::optional<Ship> ship) {
    ship_ = std::move(ship);
    if (!ship_)
        picture_ = {};
    update();
    redraw();
}

void MeshPreview::redraw() {
    // One picture at a time: a drag would otherwise cancel each before it is seen.
    stale_ = drawing_;
    if (drawing_ || !ship_)
        return;
    drawing_ = true;
    PictureOptions options;
    options.size = dragFrom_ ? size() / 2 : size() * devicePixelRatioF();
    options.backdrop = Backdrop::Transparent;
    camera_.setViewportSize({options.size.width(), options.size.height()});
    camera_.frame(ship_->blocks.bounds());
    options.camera = camera_;

    const auto show = [this](const QImage& picture) {
        drawing_ = false;
        picture_ = ship_ ? picture : QImage();
        update();
        if (stale_)
            redraw();
    };
    jobs_.start(
        Jobs::Kind::Quiet, {}, this,
        [ship = *ship_, options](Progress progress) { return renderPicture(ship, options, progress); }, show,
        [show](const QString&) { show({}); });
}

void MeshPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (!hasPicture())
        return;
    painter.drawImage(rect(), picture_);
    paintForeArrow(painter);
}

void MeshPreview::paintForeArrow(QPainter& painter) const {
    const glm::dvec3 fore = vectorOf(Direction::Fore);
    const QPointF along(glm::dot(fore, camera_.right()), -glm::dot(fore, camera_.up()));
    const QPointF middle(44, height() - 52);
    const QLineF arrow(middle - along * 22, middle + along * 22);
    painter.setPen(QPen(palette().highlight(), 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(arrow);
    for (const double turn : {-155, 155})
        painter.drawLine(QLineF::fromPolar(10, arrow.angle() + turn).translated(arrow.p2()));
    painter.setPen(palette().text().color());
    painter.drawText(QRectF(0, height() - 28, 88, 24), Qt::AlignCenter, tr("Fore"));
}

void MeshPreview::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

void MeshPreview::mousePressEvent(QMouseEvent* event) {
    dragFrom_ = event->position();
}

void MeshPreview::mouseMoveEvent(QMouseEvent* event) {
    if (!dragFrom_)
        return;
    const QPointF step = event->position() - *dragFrom_;
    dragFrom_ = event->position();
    camera_.orbit(step.x(), step.y());
    redraw();
}

void MeshPreview::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragFrom_.reset();
    redraw();
}

} // namespace hw
