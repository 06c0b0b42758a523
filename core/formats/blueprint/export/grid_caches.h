#pragma once

#include "core/formats/blueprint/export/matching.h"
#include "core/formats/blueprint/xml_patch.h"

namespace hw::blueprint {

/// Brings up to date what a grid of the source says about its cells: its conveyor lines, dents, rooms and
/// mirror planes. What cannot be shifted is dropped, and the game works it out anew.
void patchGridCaches(XmlPatch& patch, const Matching& matching, const ExportGrid& grid);

} // namespace hw::blueprint
