#pragma once

#include "core/base/progress.h"
#include "core/formats/blueprint/blueprint_options.h"
#include "core/formats/mesh/mesh_options.h"
#include "core/model/ship.h"

#include <QStringList>

namespace hw {

struct ReadOptions {
    /// The types that the ship starts with; null for the built-in ones.
    CatalogPtr catalog;
    MeshImportOptions mesh;
};

struct WriteOptions {
    MeshExportOptions mesh;
    /// For `.ship`: keep the file that is replaced, at `backupPathOf`. `readShip` opens such a backup.
    bool keepBackup = false;
    BlueprintOptions blueprint = {};
};

struct ReadResult {
    Ship ship;
    /// Translated sentences on what was guessed or left out.
    QStringList warnings;
};

/// One row of the table that feeds the file dialogs and the command line.
struct Format {
    /// Lower case, without the dot.
    QString extension;
    /// Translated, for file dialogs.
    QString name;
    bool isMesh = false;
    /// `write` may be null. Both throw FileError, and `write` returns warnings on what the format drops.
    ReadResult (*read)(const QString& path, const ReadOptions& options, Progress progress) = nullptr;
    QStringList (*write)(const Ship& ship, const QString& path, const WriteOptions& options,
                         Progress progress) = nullptr;
    /// It holds an editable ship, but not the document of the blueprint that the ship came from.
    bool dropsBlueprintSource = false;
};

std::vector<Format> allFormats();
/// For messages: ".ship, .vox, .csv".
QString readableExtensions();
QString writableExtensions();
/// By the extension, in any letter case.
std::optional<Format> formatOf(const QString& path);

/// These throw Cancelled, or a FileError that names the file. A failed write leaves an older file as it was.
ReadResult readShip(const QString& path, const ReadOptions& options = {}, Progress progress = {});
QStringList writeShip(const Ship& ship, const QString& path, const WriteOptions& options = {},
                      Progress progress = {});

} // namespace hw
