#pragma once

#include <QIcon>
#include <QIconEngine>

namespace hw {

/// The drawing "resources/icons/NAME.svg". Its `currentColor` follows the theme.
QIcon icon(const QString& name);

/// For icons that make a pixmap of whatever size is asked for.
class PixmapIconEngine : public QIconEngine {
public:
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override;
};

} // namespace hw
