#pragma once

namespace hw::platform {

/// Whether anything names a display for a window. Qt aborts the program where nothing does.
bool hasDisplay(int argc, char** argv);

} // namespace hw::platform
