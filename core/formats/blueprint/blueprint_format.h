#pragma once

#include "core/formats/blueprint/blueprint_options.h"
#include "core/formats/format.h"

namespace hw {

/// See docs/space-engineers.md.
inline constexpr const char* blueprintExtension = "sbc";

/// A blueprint as the game lists it: a folder that is named after the ship.
struct BlueprintFolder {
    QString path;

    /// The folder for a ship of this name, with what Windows forbids in a file name replaced.
    static BlueprintFolder within(const QString& parent, const QString& name);

    QString documentPath() const { return path + "/bp.sbc"; }
    QString thumbnailPath() const { return path + "/thumb.png"; }
    /// The game's binary copy of the document, which it prefers to the XML.
    QString cachePath() const { return documentPath() + "B5"; }

    /// Writes both files or neither, and only then removes the cache. Returns the summary's notes. Throws a
    /// FileError that names the file.
    QStringList write(const Ship& ship, const BlueprintOptions& options, const QByteArray& thumbnailPng,
                      bool removeCache, Progress progress = {}) const;
};

} // namespace hw
