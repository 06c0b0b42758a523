#pragma once

#include "core/formats/format.h"

namespace hw {

class OutputFile;

struct VoxOptions {
    bool keepObjects = false;
};

/// Each voxel becomes a hull cube. Throws FileError or LimitExceeded.
ReadResult decodeVox(QByteArrayView bytes, const CatalogPtr& catalog, const VoxOptions& options = {},
                     Progress progress = {});
/// Returns warnings on what the format cannot hold.
QStringList encodeVox(const Grid& grid, OutputFile& file, Progress progress = {});

} // namespace hw
