#include "editor/shell/icons.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace hw {
namespace {

class ThemedIconEngine : public PixmapIconEngine {
public:
    explicit ThemedIconEngine(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(*this); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette::ColorRole role =
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText;
        const QColor ink = QGuiApplication::palette().color(QPalette::Active, role);
        const int side = std::min(size.width(), size.height());
        const QString key = QStringLiteral("icon %1 %2 %3 %4").arg(name_, ink.name()).arg(side).arg(mode);
        QPixmap drawn;
        if (side > 0 && !QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap::fromImage(inked(side, ink, mode == QIcon::Disabled ? 0.3 : 1));
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QImage drawnIn(const QString& ink, int side) const {
        return QImage(":/icons/" + name_ + '-' + ink + ".png")
            .convertedTo(QImage::Format_ARGB32_Premultiplied)
            .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

    /// A pixel is linear in the ink, so the pictures in black and in white give it in any colour.
    QImage inked(int side, const QColor& ink, double opacity) const {
        QImage image = drawnIn("black", side);
        const QImage white = drawnIn("white", side);
        const auto mix = [opacity](int none, int full, double share) {
            return qRound(opacity * (none + share * (full - none)));
        };
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x) {
                const QRgb a = image.pixel(x, y);
                const QRgb b = white.pixel(x, y);
                image.setPixel(x, y,
                               qRgba(mix(qRed(a), qRed(b), ink.redF()),
                                     mix(qGreen(a), qGreen(b), ink.greenF()),
                                     mix(qBlue(a), qBlue(b), ink.blueF()), qRound(opacity * qAlpha(a))));
            }
        return image;
    }

    QString name_;
};

} // namespace

QIcon icon(const QString& name) {
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIconEngine(name));
}

void PixmapIconEngine::paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) {
    painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
}

} // namespace hw
