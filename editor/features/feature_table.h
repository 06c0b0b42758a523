#pragma once

namespace hw {

class Workbench;

/// Those of `features.def`.
void installFeatures(Workbench& workbench);

} // namespace hw
