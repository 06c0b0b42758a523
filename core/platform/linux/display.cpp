#include "core/platform/display.h"

#include <QByteArrayView>

#include <algorithm>

namespace hw::platform {

bool hasDisplay(int argc, char** argv) {
    const auto namesOne = [](QByteArrayView word) {
        return word.endsWith("-display") || word.endsWith("-platform");
    };
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") || std::any_of(argv, argv + argc, namesOne);
}

} // namespace hw::platform
