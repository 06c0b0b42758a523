#include "core/formats/mesh/mesh_import.h"

#include "core/formats/mesh/read/reader_process.h"
#include "core/mesh/voxelize/holes.h"
#include "core/mesh/voxelize/voxelize.h"
#include "core/platform/process.h"
#include "core/storage/input_file.h"
#include "core/text/type_finder.h"

#include <QDir>

namespace hw {
namespace {

struct MeshImportText {
    Q_DECLARE_TR_FUNCTIONS(MeshImportText)
};

/// A glTF file is a small index of buffers that lie beside it.
qint64 bytesOfBuffersBeside(const QFileInfo& file) {
    qint64 bytes = 0;
    if (file.suffix().toLower() == "gltf")
        for (const QFileInfo& buffer : file.dir().entryInfoList({"*.bin"}, QDir::Files))
            bytes += buffer.size();
    return bytes;
}

} // namespace

LoadedMesh loadMesh(const QString& path, Progress progress) {
    return namingFile(path, [&] {
        const qint64 bytes = requireReadable(path, 4096 * mebibyte) + bytesOfBuffersBeside(QFileInfo(path));
        ImportedScene content = readInChild(path, ReaderLimits::forBytes(bytes), progress);
        LoadedMesh loaded{std::move(content.mesh), content.up, {}};
        for (const MeshNote& warning : content.warnings)
            loaded.warnings << warning.text();
        if (closureOf(loaded.mesh) == Closure::Open) {
            patchSmallHoles(loaded.mesh);
            loaded.warnings << MeshImportText::tr("The mesh is open: it has holes, or the file is cut short. "
                                                  "Check that the ship is whole.");
        }
        return loaded;
    });
}

AxisMap turnOf(const LoadedMesh& loaded, const MeshImportOptions& options) {
    const AxisMap upright = options.up.value_or(loaded.up) == UpAxis::Z ? toZUp.inverse() : AxisMap();
    return Orientation::facing(options.nose).rotation().inverse() * upright;
}

Ship shipFromMesh(const LoadedMesh& loaded, const MeshImportOptions& options, const CatalogPtr& catalog,
                  Progress progress) {
    const Block block = singleCellBlock(*catalog, options.type);
    if (options.length < 1 || options.maxColors.value_or(1) < 1)
        throw FileError(MeshImportText::tr("The length and the number of colours must be at least 1."));

    const bool symmetric = options.symmetry != MeshSymmetry::None;
    const VoxelizeOptions settings{
        .turn = turnOf(loaded, options),
        .length = options.length,
        .surfaceOnly = options.fill == MeshFill::Surface,
        .symmetricOddWidth =
            symmetric ? std::optional(options.symmetry == MeshSymmetry::OddWidth) : std::nullopt,
        .maxColors = options.maxColors,
        .block = block,
        .maxMemoryBytes =
            std::min(4096.0 * mebibyte, static_cast<double>(platform::physicalMemoryBytes()) / 2)};
    Voxelized result = voxelize(loaded.mesh, settings, progress);
    if (result.blocks.empty())
        throw FileError(MeshImportText::tr("The mesh is too thin to fill any block at this length."));
    Ship ship(catalog, std::move(result.blocks));
    ship.symmetry[0] = {symmetric, result.middleHalfCells};
    return ship;
}

ReadResult importMesh(const QString& path, const ReadOptions& options, Progress progress) {
    const auto mesh = options.format.as<MeshImportOptions>();
    // A mistyped type is told before the long part.
    singleCellBlock(*options.catalog, mesh.type);
    const LoadedMesh loaded = loadMesh(path, progress.stage(0, 0.4));
    return {shipFromMesh(loaded, mesh, options.catalog, progress.stage(0.4, 1)), loaded.warnings};
}

} // namespace hw
