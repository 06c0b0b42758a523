#pragma once

#include "core/formats/format.h"

namespace hw {

/// The attachment that holds a ship's source document, as UTF-8 XML.
inline constexpr const char* blueprintSourceTag = "SESB";

/// The largest grid of a Space Engineers blueprint, with the whole document attached. Throws FileError.
ReadResult decodeBlueprint(QByteArray bytes, const CatalogPtr& catalog, Progress progress = {});

/// Null for a ship that did not come from a blueprint.
std::shared_ptr<const std::string> blueprintSourceOf(const Ship& ship);

} // namespace hw
