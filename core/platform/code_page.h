#pragma once

#include <QString>

namespace hw::platform {

/// Qt knows this encoding only where it is built with ICU.
QString fromWindows1252(QByteArrayView bytes);

} // namespace hw::platform
