#pragma once

#include "editor/tools/tool.h"

namespace hw {

class Workbench;

/// What one folder of `editor/features` adds to the editor.
struct Feature {
    /// Adds its actions, panels and viewport layers. May be null.
    void (*install)(Workbench& workbench) = nullptr;
    /// Added before any feature is installed.
    std::vector<ToolInfo> tools = {};
};

} // namespace hw
