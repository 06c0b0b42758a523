#include "core/platform/terminal.h"

#include <unistd.h>

#include <clocale>

namespace hw::platform {

bool standardErrorIsTerminal() {
    return ::isatty(STDERR_FILENO) == 1;
}

void useNeutralLocale() {
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_MESSAGES, "C");
}

} // namespace hw::platform
