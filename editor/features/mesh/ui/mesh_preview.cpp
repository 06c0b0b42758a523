#include "editor/features/mesh/ui/mesh_preview.h"

#include "core/model/bodies/posed.h"
#include "editor/document/jobs.h"
#include "render/picture.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace hw {

MeshPreview::MeshPreview(Jobs& jobs) : jobs_(jobs) {
    setMinimumSize(480, 320);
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
    // The arrow stands before the nose, and must be in the picture too.
    Box framed = cellsAround(boundsOf(*ship_));
    const glm::ivec3 extent = framed.size();
    const glm::dvec3 nose(glm::dvec2(framed.min + framed.max + 1) / 2.0, framed.min.z);
    const double reach = 0.2 * std::max({extent.x, extent.y, extent.z});
    framed.min.z -= static_cast<int>(std::ceil(reach));
    camera_.frame(framed);
    const auto shareOf = [&](double ahead) {
        const glm::dvec2 pixel = camera_.project(nose - glm::dvec3(0, 0, ahead)).value_or(glm::dvec2(0));
        return QPointF(pixel.x / options.size.width(), pixel.y / options.size.height());
    };
    const QLineF arrow(shareOf(reach / 8), shareOf(reach));
    options.camera = camera_;

    const auto show = [this, arrow](const QImage& picture) {
        noseArrow_ = arrow;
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
    paintNoseMark(painter);
}

void MeshPreview::paintNoseMark(QPainter& painter) const {
    const QLineF arrow = QTransform::fromScale(width(), height()).map(noseArrow_);
    painter.setPen(QPen(palette().highlight(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(arrow);
    for (const double turn : {-150, 150})
        painter.drawLine(QLineF::fromPolar(14, arrow.angle() + turn).translated(arrow.p2()));

    const QString word = tr("Nose");
    QRectF tag(QPointF(), fontMetrics().size(0, word) + QSize(16, 6));
    tag.moveCenter(arrow.p2() + QPointF(0, arrow.dy() < 0 ? -24 : 24));
    tag.moveTo(std::min(std::max(tag.x(), 2.0), width() - tag.width() - 2),
               std::min(std::max(tag.y(), 2.0), height() - tag.height() - 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().highlight());
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(palette().highlightedText().color());
    painter.drawText(tag, Qt::AlignCenter, word);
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
