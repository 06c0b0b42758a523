#include "core/formats/blueprint/blueprint_format.h"

#include "core/formats/blueprint/blueprint_reader.h"
#include "core/formats/blueprint/blueprint_writer.h"
#include "core/formats/blueprint/document_text.h"
#include "core/formats/flat_ship.h"
#include "core/look/look.h"
#include "core/storage/output_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace hw {
namespace {

struct BlueprintFormat {
    Q_DECLARE_TR_FUNCTIONS(BlueprintFormat)
};

ReadResult readBlueprintFile(const QString& path, const ReadOptions& options, Progress progress) {
    return decodeBlueprint(readFile(path, blueprint::maxDocumentBytes, blueprint::checkStart),
                           options.catalog, progress);
}

QStringList fillBlueprintFile(OutputFile& file, const QString& path, const Ship& ship,
                              const BlueprintOptions& options, Progress progress) {
    const QFileInfo info(path);
    const QString name =
        info.completeBaseName() == "bp" ? info.absoluteDir().dirName() : info.completeBaseName();
    const auto sink = [&](std::string_view text) { file.write(text); };
    const Ship worn = withLiveryApplied(ship);
    QStringList notes = encodeBlueprint(worn, options, name, sink, progress).notes + warningsOnFinishes(worn);
    if (file.size() > blueprint::maxDocumentBytes)
        notes << BlueprintFormat::tr(
                     "The blueprint takes %1 MiB: more than Hullwright reads back, and far more "
                     "than players' ships do. Hollow the ship, or make it smaller.")
                     .arg(file.size() / mebibyte);
    return notes;
}

QStringList notesOnCache(const QString& documentPath) {
    const QFileInfo cache(documentPath + "B5");
    if (!cache.exists())
        return {};
    return {BlueprintFormat::tr(
                "The game will load the older “%1” in place of this blueprint until you remove it.")
                .arg(cache.fileName())};
}

QStringList writeBlueprintFile(const Ship& ship, const QString& path, const FormatOptions& options,
                               Progress progress) {
    OutputFile file(path);
    const QStringList notes = fillBlueprintFile(file, path, ship, options.as<BlueprintOptions>(), progress);
    file.commit();
    return notesOnCache(path) + notes;
}

QStringList warningsIfSourceIsDropped(const Ship& ship) {
    if (!blueprintSourceOf(ship))
        return {};
    return {BlueprintFormat::tr("The format does not hold the blueprint's settings. A .ship file does.")};
}

} // namespace

std::vector<Format> blueprintFormats() {
    const FormatOption grid = FormatOption::choice(
        "grid", &BlueprintOptions::grid, {{"large", GridSize::Large}, {"small", GridSize::Small}},
        BlueprintFormat::tr("Blueprint output: the game's grid (by the block size)"));
    const FormatOption stripOwners =
        FormatOption::toggle("strip-owners", &BlueprintOptions::stripOwners,
                             BlueprintFormat::tr("Blueprint output: leave out owners and the player's name"));
    return {{.extension = blueprintExtension,
             .name = BlueprintFormat::tr("Space Engineers blueprint"),
             .read = readBlueprintFile,
             .write = writeBlueprintFile,
             .writeOptions = {grid, stripOwners},
             .warningsIfDropped = warningsIfSourceIsDropped,
             .update = withWholeBlueprint}};
}

BlueprintFolder BlueprintFolder::within(const QString& parent, const QString& name) {
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\x00-\x1F]|[. ]$|^$)");
    return {QDir(parent).filePath(name.trimmed().replace(forbidden, "_"))};
}

QStringList BlueprintFolder::write(const Ship& ship, const BlueprintOptions& options,
                                   const QByteArray& thumbnailPng, bool removeCache,
                                   Progress progress) const {
    const bool isNew = !QFileInfo(path).isDir();
    if (isNew && !QDir().mkdir(path))
        throw FileError(
            BlueprintFormat::tr("The folder cannot be made. Check that the one above it exists and "
                                "may be written to, and that no file has its name."),
            path);
    auto undo = qScopeGuard([&] {
        if (isNew)
            QDir().rmdir(path);
    });
    const QStringList notes = namingFile(documentPath(), [&] {
        OutputFile thumbnail(thumbnailPath());
        thumbnail.write(thumbnailPng);
        OutputFile document(documentPath());
        QStringList written = fillBlueprintFile(document, documentPath(), ship, options, progress);
        OutputFile::commitTogether({&thumbnail, &document});
        return written;
    });
    undo.dismiss();
    if (removeCache)
        QFile::remove(cachePath());
    return notesOnCache(documentPath()) + notes;
}

} // namespace hw
