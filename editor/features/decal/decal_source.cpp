#include "editor/features/decal/decal_source.h"

#include "core/storage/failure.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace hw {
namespace {

struct DecalSourceText {
    Q_DECLARE_TR_FUNCTIONS(DecalSourceText)
};

/// A transparent picture of so many cells.
QImage canvasOf(const QSizeF& cells, int pixelsPerCell) {
    const double width = std::max(std::ceil(cells.width() - 0.01), 1.0);
    const double height = std::max(std::ceil(cells.height() - 0.01), 1.0);
    if (std::max(width, height) > DecalSource::longestSide || width * height > DecalSource::mostCells)
        throw FileError(
            DecalSourceText::tr(
                "A decal may be %L1 blocks long, and cover %L2. Make it shorter, lower or coarser.")
                .arg(DecalSource::longestSide)
                .arg(DecalSource::mostCells));
    QImage canvas(QSizeF(width, height).toSize() * pixelsPerCell, QImage::Format_ARGB32);
    canvas.fill(Qt::transparent);
    return canvas;
}

/// One pixel for each cell. The font's own hints keep a few pixels legible.
QImage hintedText(const QString& text, QFont font, double emHeight, Color ink) {
    font.setPixelSize(std::max(qRound(emHeight), 1));
    font.setStyleStrategy(QFont::NoAntialias);
    font.setHintingPreference(QFont::PreferFullHinting);
    const QRect box = QFontMetrics(font).tightBoundingRect(text);
    QImage canvas = canvasOf(box.size(), 1);
    QPainter painter(&canvas);
    painter.setFont(font);
    painter.setPen(QColor(ink));
    painter.drawText(-box.topLeft(), text);
    return canvas;
}

QImage pictureOfText(const QString& text, QFont font, int height, int pixelsPerCell, Color ink) {
    constexpr int designSize = 256;
    font.setPixelSize(designSize);
    const double capitals = QFontMetricsF(font).capHeight();
    const double scale = height / (capitals > 0 ? capitals : 0.7 * designSize);
    if (pixelsPerCell == 1)
        return hintedText(text, font, designSize * scale, ink);
    QPainterPath path;
    path.addText(0, 0, font, text);
    path = QTransform::fromScale(scale, scale).map(path);
    // The baseline lies between two rows of cells, which keeps level strokes crisp.
    QRectF box = path.boundingRect();
    box.setTop(std::floor(box.top() + 0.2));
    QImage canvas = canvasOf(box.size(), pixelsPerCell);
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixelsPerCell, pixelsPerCell);
    painter.translate(-box.topLeft());
    painter.fillPath(path, QColor(ink));
    return canvas;
}

} // namespace

Decal DecalSource::decal(int height, int pixelsPerCell, Color ink) const {
    if (image.isNull() && text.trimmed().isEmpty())
        return {};
    QImage picture;
    if (image.isNull()) {
        picture = pictureOfText(text, font, height, pixelsPerCell, ink);
    } else {
        const QSize size =
            canvasOf({std::round(1.0 * height * image.width() / image.height()), 1.0 * height}, pixelsPerCell)
                .size();
        picture = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                      .convertToFormat(QImage::Format_ARGB32);
    }
    Decal made{{picture.width() / pixelsPerCell, picture.height() / pixelsPerCell}, pixelsPerCell, {}};
    const auto* const first = reinterpret_cast<const Argb*>(picture.constBits());
    made.pixels.assign(first, first + static_cast<std::ptrdiff_t>(picture.width()) * picture.height());
    // Blending rounds the colour of a soft edge.
    if (image.isNull())
        for (Argb& pixel : made.pixels)
            pixel = (pixel & 0xFF000000) | ink;
    return made;
}

} // namespace hw
