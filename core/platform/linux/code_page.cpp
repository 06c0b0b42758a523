#include "core/platform/code_page.h"

#include <QStringDecoder>

namespace hw::platform {

QString fromWindows1252(QByteArrayView bytes) {
    return QStringDecoder("windows-1252")(bytes);
}

} // namespace hw::platform
