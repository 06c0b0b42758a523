#pragma once

#include "core/formats/format.h"

namespace hw {

/// The attachment that holds a ship's source document, as UTF-8 XML.
inline constexpr const char* blueprintSourceTag = "SESB";

/// A ship has this attachment, which is empty, if its source's other grids are its bodies. Hullwright 0.1
/// showed the main grid alone, so in its ships a grid that is no body was not deleted.
inline constexpr const char* blueprintGridsTag = "SEGR";

/// A Space Engineers blueprint, with the whole document attached. Throws FileError.
ReadResult decodeBlueprint(QByteArray bytes, const CatalogPtr& catalog, Progress progress = {});

/// A ship that Hullwright 0.1 made of a blueprint gets the other grids, and the settings of the blocks that
/// are still in their places. Any other ship is returned as it is.
Ship withWholeBlueprint(Ship ship, Progress progress);

/// Null for a ship that did not come from a blueprint.
std::shared_ptr<const std::string> blueprintSourceOf(const Ship& ship);

} // namespace hw
