#pragma once

#include "core/formats/blueprint/outline.h"
#include "core/formats/blueprint/xml_patch.h"

// All of a blueprint that lies around its blocks.

namespace hw::blueprint {

/// A blueprint with one grid, no blocks and no name.
std::string emptyDocument();

/// Without owner ids, in projected ships too, and without the player's name.
std::string withoutOwners(std::string_view document);

/// Gives a prefab or a bare root the layout that the game pastes, and the ship this name.
void patchEnvelope(XmlPatch& patch, const Outline& outline, const std::string& name);

} // namespace hw::blueprint
