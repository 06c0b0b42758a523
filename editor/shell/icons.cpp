#include "editor/shell/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace hw {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(const QString& name) : path_(":/icons/" + name + ".svg") {}

    QIconEngine* clone() const override { return new ThemedIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette::ColorRole role =
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText;
        const QString ink = QGuiApplication::palette().color(QPalette::Active, role).name();
        const int side = std::min(size.width(), size.height());
        const QString key = QStringLiteral("%1 %2 %3 %4").arg(path_, ink).arg(side).arg(mode);
        QPixmap drawn;
        if (QFile file(path_);
            side > 0 && !QPixmapCache::find(key, &drawn) && file.open(QIODevice::ReadOnly)) {
            drawn = QPixmap(side, side);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            painter.setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
            QSvgRenderer(file.readAll().replace("currentColor", ink.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString path_;
};

} // namespace

QIcon icon(const QString& name) {
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIconEngine(name));
}

} // namespace hw
