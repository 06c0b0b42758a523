#pragma once

namespace hw {

class Workbench;

/// Returns at once, and runs the command on OK.
void askToRepeat(Workbench& workbench);

} // namespace hw
