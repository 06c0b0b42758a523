#include "core/platform/terminal.h"

#include <unistd.h>

#include <clocale>
#include <cstdio>

namespace hw::platform {

bool standardErrorIsTerminal() {
    return ::isatty(STDERR_FILENO) == 1;
}

bool print(Stream stream, QByteArrayView text) {
    std::FILE* const file = stream == Stream::Output ? stdout : stderr;
    const auto size = static_cast<std::size_t>(text.size());
    return std::fwrite(text.data(), 1, size, file) == size && std::fflush(file) == 0;
}

void useNeutralLocale() {
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_MESSAGES, "C");
}

} // namespace hw::platform
