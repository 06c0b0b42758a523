#include "core/platform/terminal.h"

#include <QString>

#include <windows.h>

namespace hw::platform {
namespace {

bool isConsole(HANDLE stream) {
    DWORD mode = 0;
    return GetConsoleMode(stream, &mode) != FALSE;
}

} // namespace

bool standardErrorIsTerminal() {
    return isConsole(GetStdHandle(STD_ERROR_HANDLE));
}

bool print(Stream stream, QByteArrayView text) {
    HANDLE handle = GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD written = 0;
    // A console would read bytes in its own code page. A pipe or a file gets the same bytes as on any system.
    if (isConsole(handle)) {
        const QString wide = QString::fromUtf8(text);
        return WriteConsoleW(handle, wide.utf16(), static_cast<DWORD>(wide.size()), &written, nullptr) !=
               FALSE;
    }
    return WriteFile(handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != FALSE &&
           written == text.size();
}

void useNeutralLocale() {
    // Here Qt leaves the C library's locale alone.
}

} // namespace hw::platform
