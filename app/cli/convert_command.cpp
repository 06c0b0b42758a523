#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/ship_input.h"
#include "core/edit/halves.h"
#include "core/edit/hollow.h"
#include "core/edit/smooth.h"
#include "core/formats/mesh/mesh_export.h"
#include "core/storage/input_file.h"

namespace hw::cli {
namespace {

struct ConvertText {
    Q_DECLARE_TR_FUNCTIONS(ConvertText)
};

constexpr int worldSide = limits::maxCoordinate - limits::minCoordinate + 1;

std::optional<UpAxis> upAxisIn(const Arguments& arguments) {
    if (!arguments.has("up"))
        return std::nullopt;
    return arguments.word("up") == "y" ? UpAxis::Y : UpAxis::Z;
}

ReadOptions readOptionsIn(const Arguments& arguments) {
    ReadOptions options;
    MeshImportOptions& mesh = options.mesh;
    mesh.length = arguments.integer("length", 1, worldSide).value_or(mesh.length);
    mesh.fill = arguments.word("fill") == "surface" ? MeshFill::Surface : MeshFill::Solid;
    mesh.maxColors = arguments.integer("colors", 1, 1 << 24);
    mesh.up = upAxisIn(arguments);
    mesh.nose = directionNamed(arguments.word("nose").toStdString()).value_or(mesh.nose);
    if (arguments.has("symmetric"))
        mesh.symmetry =
            arguments.word("symmetric") == "odd" ? MeshSymmetry::OddWidth : MeshSymmetry::EvenWidth;
    if (arguments.has("type"))
        mesh.type = arguments.text("type").toStdString();
    return options;
}

WriteOptions writeOptionsIn(const Arguments& arguments) {
    WriteOptions options;
    options.mesh.watertight = arguments.has("watertight");
    options.mesh.outerOnly = arguments.has("outer-only");
    options.mesh.printSizeMm = arguments.number("print-size", 0.01, 100'000);
    if (arguments.has("grid"))
        options.blueprint.grid = arguments.word("grid") == "small" ? GridSize::Small : GridSize::Large;
    options.blueprint.stripOwners = arguments.has("strip-owners");
    // Between two meshes, it is the input's axis that may be wrong.
    if (const std::optional<Format> input = formatOf(arguments.operands()[0]); !input || !input->isMesh)
        options.mesh.up = upAxisIn(arguments);
    return options;
}

void warnOfIdleOptions(const Arguments& arguments, const std::optional<Format>& input, const Format& output) {
    const bool readsMesh = input && input->isMesh;
    QStringList idle;
    if (!readsMesh)
        idle << "length"
             << "fill"
             << "colors"
             << "nose"
             << "symmetric"
             << "type";
    if (!output.isMesh)
        idle << "watertight"
             << "outer-only";
    if (!readsMesh && !output.isMesh)
        idle << "up";
    idle << (isPrintFormat(output.extension) ? "block-size" : "print-size");
    if (output.extension != "ship")
        idle << "mirror";
    if (output.extension != "sbc")
        idle << "grid"
             << "strip-owners";
    for (const QString& option : idle)
        if (arguments.has(option))
            printWarnings({ConvertText::tr("--%1 has no effect with these formats.").arg(option)});
}

ExitStatus runConvert(const Arguments& arguments) {
    const QString input = arguments.operands()[0];
    const QString output = arguments.operands()[1];
    const std::optional<Format> format = formatOf(output);
    if (!format || !format->write)
        throw UsageError(ConvertText::tr("%1: This kind of file cannot be written. Hullwright writes %2.")
                             .arg(output, writableExtensions()));
    requireDifferentFiles(input, output);
    const ReadOptions readOptions = readOptionsIn(arguments);
    const WriteOptions writeOptions = writeOptionsIn(arguments);
    const std::optional<int> wall = arguments.integer("hollow", 1, worldSide);
    const std::optional<double> blockSize = arguments.number("block-size", 0.0001, 10'000);
    warnOfIdleOptions(arguments, formatOf(input), *format);

    Ship ship = readInput(arguments, readOptions);
    ship.blockSizeM = blockSize.value_or(ship.blockSizeM);
    namingFile(input, [&] {
        if (arguments.has("smooth"))
            withProgress(ConvertText::tr("Smoothing"),
                         [&](Progress progress) { ship.blocks = smoothed(ship, progress); });
        if (wall)
            withProgress(ConvertText::tr("Hollowing"),
                         [&](Progress progress) { ship.blocks = hollowed(ship, *wall, progress); });
    });
    if (arguments.has("mirror")) {
        const auto axis = static_cast<int>(QString("xyz").indexOf(arguments.word("mirror")));
        ship.symmetry[axis] = middlePlane(ship.blocks.bounds(), axis);
    }
    QStringList warnings;
    withProgress(ConvertText::tr("Writing"),
                 [&](Progress progress) { warnings = writeShip(ship, output, writeOptions, progress); });
    printWarnings(warnings, output);
    return ExitStatus::Done;
}

} // namespace

Command convertCommand() {
    return {
        "convert",
        {"IN", "OUT"},
        ConvertText::tr("Write a ship in the format that OUT's extension names"),
        {{"length", "N", ConvertText::tr("Mesh input: blocks along the longest side (64)")},
         {"fill", "solid|surface",
          ConvertText::tr("Mesh input: fill the inside, or keep the skin alone (solid)")},
         {"colors", "N", ConvertText::tr("Mesh input: reduce to at most N colours")},
         {"nose", "fore|aft|port|starboard", ConvertText::tr("Mesh input: where its nose points (fore)")},
         {"symmetric", "odd|even", ConvertText::tr("Mesh input: mirror port and starboard, at such a width")},
         {"type", "ID", ConvertText::tr("Mesh input: the type of the blocks (hull)")},
         {"up", "y|z", ConvertText::tr("The mesh's up axis, where the format's usual one is wrong")},
         {"smooth", {}, ConvertText::tr("Put slopes and corners on steps")},
         {"hollow", "N", ConvertText::tr("Keep a wall N blocks thick")},
         {"block-size", "M", ConvertText::tr("Metres per block")},
         {"mirror", "x|y|z", ConvertText::tr("Switch on the editor's mirror plane across that axis")},
         {"watertight", {}, ConvertText::tr("Mesh output: no T-junctions (always on for STL and 3MF)")},
         {"outer-only", {}, ConvertText::tr("Mesh output: leave out the walls of sealed rooms")},
         {"print-size", "MM", ConvertText::tr("STL and 3MF: millimetres along the longest side (1 a block)")},
         {"grid", "large|small", ConvertText::tr("Blueprint output: the game's grid (by the block size)")},
         {"strip-owners", {}, ConvertText::tr("Blueprint output: leave out owners and the player's name")},
         catalogOption()},
        runConvert};
}

} // namespace hw::cli
