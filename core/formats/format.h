#pragma once

#include "core/base/progress.h"
#include "core/formats/format_options.h"
#include "core/model/ship.h"

#include <QStringList>

namespace hw {

struct ReadOptions {
    /// The types that the ship starts with; null for the built-in ones.
    CatalogPtr catalog = {};
    FormatOptions format = {};
};

struct ReadResult {
    Ship ship;
    /// Translated sentences on what was guessed or left out.
    QStringList warnings;
};

/// All that the file dialogs and the command line know of a file format.
struct Format {
    enum class Kind {
        /// Holds all of a ship. Save writes it.
        Native,
        /// Holds blocks, and may drop what else a ship has.
        Blocks,
        /// Holds a surface, which is voxelized when it is read.
        Mesh
    };

    /// Lower case, without the dot.
    QString extension;
    /// Translated, for file dialogs.
    QString name;
    Kind kind = Kind::Blocks;
    /// `write` may be null. Both throw FileError, and `write` returns warnings on what the format drops.
    ReadResult (*read)(const QString& path, const ReadOptions& options, Progress progress) = nullptr;
    QStringList (*write)(const Ship& ship, const QString& path, const FormatOptions& options,
                         Progress progress) = nullptr;
    std::vector<FormatOption> readOptions = {};
    std::vector<FormatOption> writeOptions = {};
    /// Its files are measured in some other way than by the ship's metres per block.
    bool ignoresBlockSize = false;
    /// For a format whose reader attaches data to the ship: warnings that other formats of blocks drop it.
    QStringList (*warningsIfDropped)(const Ship& ship) = nullptr;
    /// For such a format: brings up to date a saved ship that an older reader made.
    Ship (*update)(Ship ship, Progress progress) = nullptr;

    /// Its `readOptions` are seldom wanted, so the editor opens its files without asking for them.
    bool opensWithoutAsking = false;
    /// Whether writing drops finishes that a user would miss.
    bool dropsFinishes = false;
    /// Otherwise `write` gets the ship with the paint of its livery in its blocks.
    bool holdsLiveries = false;

    bool isNative() const { return kind == Kind::Native; }
    bool isMesh() const { return kind == Kind::Mesh; }
};

} // namespace hw
