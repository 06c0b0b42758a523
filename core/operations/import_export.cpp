#include "core/operations/import_export.h"

#include "core/catalog/catalog_file.h"
#include "core/formats/flat_ship.h"
#include "core/formats/format_table.h"
#include "core/look/look.h"
#include "core/storage/input_file.h"

#include <QCoreApplication>

namespace hw {
namespace {

struct FormatText {
    Q_DECLARE_TR_FUNCTIONS(FormatText)
};

} // namespace

ReadResult readShip(const QString& path, const ReadOptions& options, Progress progress) {
    return namingFile(path, [&] {
        const std::optional<Format> format =
            path.endsWith(".ship.bak", Qt::CaseInsensitive) ? nativeFormat() : formatOf(path);
        if (!format)
            throw FileError(FormatText::tr("This kind of file cannot be read. Hullwright reads %1.")
                                .arg(readableExtensions()));
        ReadResult result = format->read(
            path, {options.catalog ? options.catalog : builtInCatalog(), options.format}, progress);
        for (const Format& other : allFormats())
            if (other.update && format->isNative())
                result.ship = other.update(std::move(result.ship), progress.stage(1, 1));
        return result;
    });
}

QStringList writeShip(const Ship& ship, const QString& path, const FormatOptions& options,
                      Progress progress) {
    return namingFile(path, [&] {
        const std::optional<Format> format = formatOf(path);
        if (!format || !format->write)
            throw FileError(FormatText::tr("This kind of file cannot be written. Hullwright writes %1.")
                                .arg(writableExtensions()));
        if (format->isNative() || format->holdsLiveries)
            return format->write(ship, path, options, progress);
        const Ship worn = withLiveryApplied(ship, progress.stage(0, 0));
        QStringList warnings = format->write(worn, path, options, progress);
        if (const std::string livery = lookOf(ship).livery;
            !livery.empty() && format->kind == Format::Kind::Blocks)
            warnings << FormatText::tr("The format holds no liveries, so the blocks got the paint of “%1”.")
                            .arg(QString::fromStdString(livery));
        if (format->dropsFinishes)
            warnings << warningsOnFinishes(worn);
        if (format->kind == Format::Kind::Blocks)
            for (const Format& other : allFormats())
                if (other.warningsIfDropped && other.extension != format->extension)
                    warnings << other.warningsIfDropped(ship);
        return warnings;
    });
}

} // namespace hw
