#pragma once

#include "core/formats/format.h"

namespace hw {

// The path's extension names the format. Both throw Cancelled, or a FileError that names the file.

/// It also opens the backup that a save leaves.
ReadResult readShip(const QString& path, const ReadOptions& options = {}, Progress progress = {});
/// Returns warnings on what the format drops. A failed write leaves an older file as it was.
QStringList writeShip(const Ship& ship, const QString& path, const FormatOptions& options = {},
                      Progress progress = {});

} // namespace hw
