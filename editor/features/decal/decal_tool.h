#pragma once

#include "editor/features/decal/decal_source.h"
#include "editor/tools/tool.h"

namespace hw {

inline constexpr const char* decalToolId = "decal";

struct DecalOptions {
    static constexpr int highest = 500;

    DecalSource source;
    /// In blocks of the body that it goes on.
    int height = 5;
    /// How many blocks of a raised decal lie along one of those.
    int fineness = 4;
};

ToolInfo decalTool();
/// Those of the tool in that tool box. Refresh the tool box after a change.
DecalOptions& decalOptionsIn(ToolBox& tools);

} // namespace hw
