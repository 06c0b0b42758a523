#pragma once

#include <QLabel>

namespace hw {

/// A hidden label of plain text in the viewport's top left or top right corner, which lets the mouse through.
QLabel* cornerLabel(QWidget& viewport, const QString& objectName, Qt::Alignment side);

} // namespace hw
