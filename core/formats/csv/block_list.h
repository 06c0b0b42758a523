#pragma once

#include "core/formats/format.h"

namespace hw {

/// Reads the CSV block list, which has one row a block.
/// Throws a FileError with the line and the cause, or LimitExceeded.
ReadResult parseBlockList(QByteArray bytes, const CatalogPtr& catalog, Progress progress = {});

} // namespace hw
