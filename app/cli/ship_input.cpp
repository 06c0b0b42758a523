#include "app/cli/ship_input.h"

#include "app/cli/console.h"
#include "core/catalog/catalog_file.h"
#include "core/formats/body_list.h"
#include "core/formats/format_table.h"
#include "core/operations/import_export.h"
#include "core/storage/input_file.h"
#include "core/text/plain_text.h"

#include <QFileInfo>

namespace hw::cli {
namespace {

struct ShipInputText {
    Q_DECLARE_TR_FUNCTIONS(ShipInputText)
};

} // namespace

Option catalogOption() {
    return {"catalog", "FILE.json", ShipInputText::tr("Add block types, or override their figures")};
}

Option bodiesOption() {
    return {"bodies", "FILE.json",
            ShipInputText::tr("Give the bodies their places, as info --json prints them")};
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
    return result.ship;
}

void requireDifferentFiles(const QString& input, const QString& output) {
    const QString existing = QFileInfo(output).canonicalFilePath();
    if (!existing.isEmpty() && existing == QFileInfo(input).canonicalFilePath())
        throw UsageError(
            ShipInputText::tr("%1: The output may not be the same file as the input.").arg(output));
}

} // namespace hw::cli
