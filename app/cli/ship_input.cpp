#include "app/cli/ship_input.h"

#include "app/cli/console.h"
#include "core/catalog/catalog_file.h"
#include "core/formats/body_list.h"
#include "core/formats/format_table.h"
#include "core/look/look_json.h"
#include "core/operations/import_export.h"
#include "core/storage/input_file.h"
#include "core/text/plain_text.h"

#include <QFileInfo>

namespace hw::cli {
namespace {

struct ShipInputText {
    Q_DECLARE_TR_FUNCTIONS(ShipInputText)
};

Ship withLookOptions(Ship ship, const Arguments& arguments) {
    Look look = lookOf(ship);
    if (arguments.has("look")) {
        const QString path = arguments.text("look");
        QStringList warnings;
        look = namingFile(
            path, [&] { return parseLook(readFile(path, 64 * mebibyte, checkTextStart), look, &warnings); });
        printWarnings(warnings, path);
    }
    if (arguments.has("livery")) {
        const Livery* const livery =
            findNamed(look.liveries, arguments.text("livery").simplified().toStdString());
        if (!livery && arguments.word("livery") != "none")
            throw FileError(
                ShipInputText::tr("The ship has no livery called \"%1\". \"hullwright info\" lists them.")
                    .arg(excerptOf(arguments.text("livery").toStdString())),
                arguments.operands().front());
        look.livery = livery ? livery->name : "";
    }
    return withLook(std::move(ship), look);
}

} // namespace

Option catalogOption() {
    return {"catalog", "FILE.json", ShipInputText::tr("Add block types, or override their figures")};
}

Option bodiesOption() {
    return {"bodies", "FILE.json",
            ShipInputText::tr("Give the bodies their places, as info --json prints them")};
}

Option lookOption() {
    return {"look", "FILE.json",
            ShipInputText::tr("Set finishes, liveries, light and cameras, as info --print-look prints them")};
}

Option liveryOption() {
    return {"livery", "NAME",
            ShipInputText::tr("Wear this livery, or \"none\" (the one that the ship wears)")};
}

Ship readInput(const Arguments& arguments, const FormatOptions& formatOptions,
               std::optional<double> blockSizeM) {
    const QString path = arguments.operands().front();
    const QString catalogPath = arguments.text("catalog");
    QStringList warnings;
    ReadOptions options{userCatalog(&warnings), formatOptions};
    // A `.ship` defines its own types. Other files leave their sizes to the catalogue.
    const std::optional<Format> format = formatOf(path);
    if (!catalogPath.isEmpty() && format && !format->isNative())
        options.catalog = std::make_shared<const Catalog>(readCatalog(catalogPath, *options.catalog));
    printWarnings(std::exchange(warnings, {}));

    ReadResult result;
    withProgress(ShipInputText::tr("Reading"),
                 [&](Progress progress) { result = readShip(path, options, progress); });
    printWarnings(result.warnings, path);
    // Again, to win over the figures that the file brings.
    if (!catalogPath.isEmpty())
        result.ship = withCatalogFile(result.ship, catalogPath, &warnings);
    printWarnings(std::exchange(warnings, {}));

    result.ship.blockSizeM = blockSizeM.value_or(result.ship.blockSizeM);
    if (const QString bodiesPath = arguments.text("bodies"); arguments.has("bodies")) {
        result.ship = namingFile(bodiesPath, [&] {
            return withBodyList(result.ship, readFile(bodiesPath, 64 * mebibyte, checkTextStart), warnings);
        });
        printWarnings(warnings, bodiesPath);
    }
    return withLookOptions(std::move(result.ship), arguments);
}

void requireDifferentFiles(const QString& input, const QString& output) {
    if (const QFileInfo file(output); file.exists() && file == QFileInfo(input))
        throw UsageError(
            ShipInputText::tr("%1: The output may not be the same file as the input.").arg(output));
}

} // namespace hw::cli
