#include "core/catalog/catalog_file.h"

#include "core/model/form_tally.h"
#include "core/platform/folders.h"
#include "core/storage/input_file.h"
#include "core/text/plain_text.h"

#include <QCoreApplication>
#include <QDir>

namespace hw {
namespace {

struct CatalogFileText {
    Q_DECLARE_TR_FUNCTIONS(CatalogFileText)
};

} // namespace

Catalog readCatalog(const QString& path, Catalog base, QStringList* warnings) {
    QStringList found;
    Catalog catalog = namingFile(path, [&] {
        return parseCatalog(readFile(path, 32 * mebibyte, checkTextStart), std::move(base), &found,
                            QFileInfo(path).path());
    });
    for (const QString& warning : found)
        if (warnings)
            *warnings << path + ": " + warning;
    return catalog;
}

Ship withCatalogFile(Ship ship, const QString& path, QStringList* warnings) {
    auto catalog = std::make_shared<const Catalog>(readCatalog(path, *ship.catalog, warnings));
    for (const BlockTally& tally : tallyForms(ship)) {
        const BlockType& before = ship.typeOf(tally.block);
        const BlockType& after = (*catalog)[tally.block.type()];
        if (before.size != after.size || before.allShapes != after.allShapes)
            throw FileError(
                CatalogFileText::tr("The ship has blocks of the type \"%1\", so its size and shapes "
                                    "cannot be changed. Give the new type an id of its own.")
                    .arg(excerptOf(before.id)),
                path);
    }
    ship.catalog = std::move(catalog);
    return ship;
}

CatalogPtr builtInCatalog() {
    static const auto catalog = std::make_shared<const Catalog>(readCatalog(":/data/catalog.json", {}));
    return catalog;
}

QString userCatalogFolder() {
    return platform::userDataFolder() + "/catalogues";
}

CatalogPtr userCatalog(QStringList* warnings, const QString& folder) {
    CatalogPtr catalog = builtInCatalog();
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        try {
            catalog = std::make_shared<const Catalog>(readCatalog(file.filePath(), *catalog, warnings));
        } catch (const FileError& error) {
            if (warnings)
                *warnings << error.message();
        }
    }
    return catalog;
}

} // namespace hw
