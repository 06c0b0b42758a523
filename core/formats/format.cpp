#include "core/formats/format.h"

#include "core/catalog/catalog_file.h"
#include "core/formats/blueprint/blueprint_format.h"
#include "core/formats/blueprint/blueprint_reader.h"
#include "core/formats/csv/block_list.h"
#include "core/formats/mesh/mesh_formats.h"
#include "core/formats/ship/ship_format.h"
#include "core/formats/vox/vox_format.h"
#include "core/storage/input_file.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace hw {
namespace {

struct FormatText {
    Q_DECLARE_TR_FUNCTIONS(FormatText)
};

QString extensionsOf(bool writableOnly) {
    QStringList extensions;
    for (const Format& format : allFormats())
        if (format.write || !writableOnly)
            extensions << "." + format.extension;
    return extensions.join(", ");
}

} // namespace

std::vector<Format> allFormats() {
    std::vector<Format> formats{shipFormat(), voxFormat(), blockListFormat(), blueprintFormat()};
    const std::vector<Format> meshes = meshFormats();
    formats.insert(formats.end(), meshes.begin(), meshes.end());
    return formats;
}

QString readableExtensions() {
    return extensionsOf(false);
}

QString writableExtensions() {
    return extensionsOf(true);
}

std::optional<Format> formatOf(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const Format& format : allFormats())
        if (format.extension == extension)
            return format;
    return std::nullopt;
}

ReadResult readShip(const QString& path, const ReadOptions& options, Progress progress) {
    return namingFile(path, [&] {
        const std::optional<Format> format =
            path.endsWith(".ship.bak", Qt::CaseInsensitive) ? shipFormat() : formatOf(path);
        if (!format)
            throw FileError(FormatText::tr("This kind of file cannot be read. Hullwright reads %1.")
                                .arg(readableExtensions()));
        ReadOptions complete = options;
        if (!complete.catalog)
            complete.catalog = builtInCatalog();
        return format->read(path, complete, progress);
    });
}

QStringList writeShip(const Ship& ship, const QString& path, const WriteOptions& options, Progress progress) {
    return namingFile(path, [&] {
        const std::optional<Format> format = formatOf(path);
        if (!format || !format->write)
            throw FileError(FormatText::tr("This kind of file cannot be written. Hullwright writes %1.")
                                .arg(writableExtensions()));
        QStringList warnings = format->write(ship, path, options, progress);
        if (format->dropsBlueprintSource && blueprintSourceOf(ship))
            warnings << FormatText::tr("The format does not hold the blueprint's settings and other grids. A "
                                       ".ship file does.");
        return warnings;
    });
}

} // namespace hw
