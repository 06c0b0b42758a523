#pragma once

#include "core/formats/format.h"

class QIODevice;

namespace hw {

class OutputFile;

struct VoxOptions {
    bool keepObjects = false;
};

/// Each voxel becomes a hull cube. `file` is open, and can seek. Throws FileError or LimitExceeded.
ReadResult decodeVox(QIODevice& file, const CatalogPtr& catalog, const VoxOptions& options = {},
                     Progress progress = {});
/// Of the main body. Returns warnings on what the format cannot hold.
QStringList encodeVox(const Ship& ship, OutputFile& file, Progress progress = {});

} // namespace hw
