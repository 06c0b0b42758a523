#include "app/cli/ship_input.h"

#include "app/cli/console.h"
#include "core/catalog/catalog_file.h"
#include "core/formats/format_table.h"
#include "core/operations/import_export.h"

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

Ship readInput(const Arguments& arguments, const FormatOptions& formatOptions) {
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
    printWarnings(warnings);
    return result.ship;
}

void requireDifferentFiles(const QString& input, const QString& output) {
    const QString existing = QFileInfo(output).canonicalFilePath();
    if (!existing.isEmpty() && existing == QFileInfo(input).canonicalFilePath())
        throw UsageError(
            ShipInputText::tr("%1: The output may not be the same file as the input.").arg(output));
}

} // namespace hw::cli
