#include "core/formats/vox/vox_format.h"

#include "core/formats/flat_ship.h"
#include "core/storage/input_file.h"
#include "core/storage/output_file.h"

#include <QCoreApplication>

namespace hw {
namespace {

ReadResult readVoxFile(const QString& path, const ReadOptions& options, Progress progress) {
    return decodeVox(*openInput(path, 4096 * mebibyte), options.catalog, options.format.as<VoxOptions>(),
                     progress);
}

QStringList writeVoxFile(const Ship& ship, const QString& path, const FormatOptions& /*options*/,
                         Progress progress) {
    OutputFile file(path);
    QStringList warnings;
    const Ship flat = flattened(ship, warnings, progress.stage(0, 0));
    warnings << encodeVox(flat, file, progress);
    file.commit();
    return warnings;
}

} // namespace

std::vector<Format> voxFormats() {
    return {{.extension = "vox",
             .name = QCoreApplication::translate("VoxFormat", "MagicaVoxel"),
             .read = readVoxFile,
             .write = writeVoxFile,
             .readOptions = {FormatOption::toggle(
                 "keep-objects", &VoxOptions::keepObjects,
                 QCoreApplication::translate("VoxFormat",
                                             "Mesh or .vox input: make a body of each named object"))},
             .opensWithoutAsking = true}};
}

} // namespace hw
