#pragma once

#include <QIcon>

namespace hw {

/// ":/icons/NAME.svg", drawn sharp at any scale. Its `currentColor` follows the theme.
QIcon icon(const QString& name);

} // namespace hw
