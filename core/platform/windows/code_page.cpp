#include "core/platform/code_page.h"

#include <windows.h>

namespace hw::platform {

QString fromWindows1252(QByteArrayView bytes) {
    QString text(bytes.size(), Qt::Uninitialized);
    const auto size = static_cast<int>(bytes.size());
    text.resize(
        MultiByteToWideChar(1252, 0, bytes.data(), size, reinterpret_cast<wchar_t*>(text.data()), size));
    return text;
}

} // namespace hw::platform
