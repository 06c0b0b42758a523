#pragma once

namespace hw {

class Workbench;

/// The command that limits a ship to the shapes of Space Engineers.
void addShapeLimitAction(Workbench& workbench);

} // namespace hw
