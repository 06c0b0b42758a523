#include "core/platform/display.h"

namespace hw::platform {

bool hasDisplay(int /*argc*/, char** /*argv*/) {
    // Every process has a desktop, if only an unseen one.
    return true;
}

} // namespace hw::platform
