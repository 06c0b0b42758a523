#pragma once

#include "core/formats/format.h"

namespace hw {

/// The CSV block list: one row a block.
Format blockListFormat();

/// Throws a FileError with the line and the cause, or LimitExceeded.
ReadResult parseBlockList(QByteArray bytes, const CatalogPtr& catalog, Progress progress = {});

} // namespace hw
