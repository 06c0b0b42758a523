// Usage: [VENGI_VOXCONVERT=PROGRAM] mesh_bench MESH.stl SMALL.vox LARGE.vox
// Times whole runs of `hullwright` and of vengi's converter: the mesh to a solid, plain and fitted, and the
// larger ship to GLB. The smaller ship, with a tenth of the blocks, shows how export scales.

#include "core/formats/mesh/read/reader_process.h"
#include "core/operations/import_export.h"
#include "core/storage/input_file.h"
#include "tests/bench/measure.h"
#include "tests/support/paths.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QtEndian>

using namespace hw;
using namespace hw::bench;

namespace {

ProcessCost conversionCost(const QString& label, const QStringList& words) {
    const ProcessCost cost = costOf(test::programPath(), QStringList{"convert"} + words, 5);
    report(label + ": time", cost.seconds, "s");
    report(label + ": memory", cost.peakMiB, "MiB");
    return cost;
}

/// A run's own peak leaves out the process that reads the mesh. That one ends before the voxelizer begins, so
/// its peak is added to that of a run which holds the same triangles and makes next to no blocks.
double peakWhileReading(const QString& mesh, const QString& ship) {
    const ProcessCost reader =
        costOf(test::programPath(), {readerArgument, QString::number(4096 * mebibyte), mesh});
    const ProcessCost holder = costOf(test::programPath(), {"convert", mesh, ship, "--length", "8"});
    return reader.peakMiB + holder.peakMiB;
}

double trianglesInGlb(const QString& path) {
    const QByteArray bytes = readFile(path, 4096 * mebibyte);
    const QJsonDocument json =
        QJsonDocument::fromJson(bytes.mid(20, qFromLittleEndian<quint32>(bytes.data() + 12)));
    double indices = 0;
    for (const auto mesh : json["meshes"].toArray())
        for (const auto primitive : mesh.toObject().value("primitives").toArray())
            indices += json["accessors"][primitive.toObject().value("indices").toInt()]["count"].toDouble();
    return indices / 3;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList inputs = QCoreApplication::arguments().mid(1);
    if (inputs.size() != 3) {
        std::fputs("Usage: mesh_bench MESH.stl SMALL.vox LARGE.vox\n", stderr);
        return 2;
    }
    const QTemporaryDir scratch;
    const QString ship = scratch.filePath("a.ship");
    const QString glb = scratch.filePath("a.glb");

    const ProcessCost solid = conversionCost("Mesh to a solid .ship", {inputs[0], ship, "--length", "512"});
    const double reading = peakWhileReading(inputs[0], scratch.filePath("b.ship"));
    report("Mesh to a solid .ship: memory of both processes while it is read", reading, "MiB");
    const auto fitted = [&](const QString& length) {
        return conversionCost("Mesh fitted at " + length,
                              {inputs[0], scratch.filePath("b.ship"), "--length", length, "--fit", "all"});
    };
    const ProcessCost fit = fitted("512");
    const ProcessCost larger = fitted("1024");
    report("Fitting against voxelizing: time (target: 8 or less)", fit.seconds / solid.seconds, "x");
    report("Fitting 4 times the surface: time (target: 4 or less)", larger.seconds / fit.seconds, "x");
    report("Fitting 4 times the surface: memory (target: 4 or less)", larger.peakMiB / fit.peakMiB, "x");
    const ProcessCost small = conversionCost("Small .vox to GLB", {inputs[1], glb});
    const ProcessCost large = conversionCost("Large .vox to GLB", {inputs[2], glb});
    const ProcessCost atlas = conversionCost("Large .vox to GLB with the atlas",
                                             {inputs[2], scratch.filePath("atlas.glb"), "--atlas"});
    report("GLB with the atlas against without: time (target: 2 or less)", atlas.seconds / large.seconds,
           "x");
    conversionCost("Large .vox to STL", {inputs[2], scratch.filePath("a.stl")});
    conversionCost("Large .vox to 3MF", {inputs[2], scratch.filePath("a.3mf")});
    report("GLB, large against small: time (target: 13 or less)", large.seconds / small.seconds, "x");
    report("GLB, large against small: memory (target: 13 or less)", large.peakMiB / small.peakMiB, "x");

    const QString peerGlb = scratch.filePath("b.glb");
    if (const std::optional<QString> vengi = vengiProgram()) {
        const ProcessCost peerSolid =
            costOf(*vengi, {"-set", "voxformat_voxelsize", "512", "-set", "voxformat_fillhollow", "true",
                            "-set", "voxformat_voxelizemode", "1", "--input", inputs[0], "--output",
                            scratch.filePath("a.vengi"), "-f"});
        const ProcessCost peer = costOf(*vengi, {"--input", inputs[2], "--output", peerGlb, "-f"});
        report("vengi, mesh to a solid: time", peerSolid.seconds, "s");
        report("vengi, mesh to a solid: memory", peerSolid.peakMiB, "MiB");
        report("vengi, large .vox to GLB: time", peer.seconds, "s");
        report("vengi, large .vox to GLB: memory", peer.peakMiB, "MiB");
        report("Mesh to a solid: speed against vengi (target: 10 or more)", peerSolid.seconds / solid.seconds,
               "x");
        report("Mesh to a solid: memory against vengi (target: 0.5 or less)",
               std::max(solid.peakMiB, reading) / peerSolid.peakMiB, "x");
        report("GLB: speed against vengi (target: 8 or more)", peer.seconds / large.seconds, "x");
        report("GLB: memory against vengi (target: 0.5 or less)", large.peakMiB / peer.peakMiB, "x");
        report("GLB: triangles against vengi (target: 1 or less)",
               trianglesInGlb(glb) / trianglesInGlb(peerGlb), "x");
    }
    // Last, since a child's peak memory starts from that of this process.
    report("Large GLB", trianglesInGlb(glb), "triangles");
    report("The solid", static_cast<double>(readShip(ship).ship.blocks.blockCount()), "blocks");
    return 0;
}
