#include "core/formats/mesh/mesh_export.h"

#include "core/formats/mesh/write/mesh_writers.h"
#include "core/mesh/export/manifold.h"
#include "core/model/octree_algebra.h"
#include "core/storage/failure.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace hw {
namespace {

struct MeshExportText {
    Q_DECLARE_TR_FUNCTIONS(MeshExportText)
};

ExportMesh meshFor(Ship ship, const QString& extension, const MeshExportOptions& options, Progress progress) {
    // STL has no colours, so they need not keep faces apart.
    if (extension == "stl")
        ship.blocks = withBlocksChanged(
            ship.blocks, [](Block block) { return Block(1, 0, block.shape(), block.orientation()); },
            progress.stage(0, 0));
    return {ship, {options.watertight || isPrintFormat(extension), options.outerOnly}, progress};
}

double unitsPerCell(const Ship& ship, const QString& extension, const MeshExportOptions& options) {
    if (!isPrintFormat(extension))
        return ship.blockSizeM;
    const glm::ivec3 size = ship.blocks.bounds().size();
    return options.printSizeMm ? *options.printSizeMm / std::max({size.x, size.y, size.z, 1}) : 1;
}

} // namespace

bool isPrintFormat(const QString& extension) {
    return extension == "stl" || extension == "3mf";
}

QStringList MeshExportSummary::printWarnings() const {
    QStringList warnings;
    if (pieces > 1)
        warnings << MeshExportText::tr("Loose pieces: %L1. They would fall apart in a print.").arg(pieces);
    if (edgeJoints > 0)
        warnings << MeshExportText::tr(
                        "Places where blocks meet along an edge alone: %L1. These do not hold in a print.")
                        .arg(edgeJoints);
    return warnings;
}

MeshExportSummary summarizeExport(const Ship& ship, const QString& extension,
                                  const MeshExportOptions& options, Progress progress) {
    const ExportMesh mesh = meshFor(ship, extension, options, progress.stage(0, 0.6));
    MeshExportSummary summary{mesh.triangleCount(), glm::dvec3(ship.blocks.bounds().size()) *
                                                        unitsPerCell(ship, extension, options)};
    if (isPrintFormat(extension)) {
        const ManifoldMesh manifold = manifoldOf(mesh, ship.blocks, progress.stage(0.6, 1));
        summary.pieces = manifold.pieceCount;
        summary.edgeJoints = manifold.edgeJointCount;
        if (extension == "3mf")
            summary.triangles = manifold.triangles.size();
    }
    return summary;
}

QStringList exportMesh(const Ship& ship, const QString& path, const FormatOptions& options,
                       Progress progress) {
    const auto chosen = options.as<MeshExportOptions>();
    using Writer = void (*)(const MeshOutput&);
    const std::map<QString, Writer> writers{{"glb", writeGlb},    {"gltf", writeGltf}, {"obj", writeObj},
                                            {"stl", writeStl},    {"ply", writePly},   {"3mf", write3mf},
                                            {"dae", writeCollada}};
    if (ship.blocks.empty())
        throw FileError(MeshExportText::tr("There are no blocks to export."));
    const QString extension = QFileInfo(path).suffix().toLower();
    const double scale = unitsPerCell(ship, extension, chosen);
    // Files hold single-precision numbers.
    if (!(scale >= 1e-12 && scale <= 1e12))
        throw FileError(MeshExportText::tr("The size is too large or too small for a mesh file."));

    const UpAxis usualUp = isPrintFormat(extension) || extension == "ply" ? UpAxis::Z : UpAxis::Y;
    const ExportMesh mesh = meshFor(ship, extension, chosen, progress.stage(0, 0.5));
    writers.at(extension)(
        {mesh, path, chosen.up.value_or(usualUp) == UpAxis::Z, scale, progress.stage(0.5, 1)});
    return {};
}

} // namespace hw
