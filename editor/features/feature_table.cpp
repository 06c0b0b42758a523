#include "editor/features/feature_table.h"

#include "editor/features/feature.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

namespace hw {

#define FEATURE(function) Feature function();
#include "editor/features/features.def"
#undef FEATURE

void installFeatures(Workbench& workbench) {
    std::vector<Feature> features;
#define FEATURE(function) features.push_back(function());
#include "editor/features/features.def" // NOLINT(readability-duplicate-include)
#undef FEATURE
    for (const Feature& feature : features)
        for (const ToolInfo& tool : feature.tools)
            workbench.tools().add(tool);
    for (const Feature& feature : features)
        if (feature.install)
            feature.install(workbench);
}

} // namespace hw
