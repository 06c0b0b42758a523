#pragma once

#include "core/base/progress.h"
#include "core/model/ship.h"
#include "core/platform/disk.h"

#include <future>

namespace hw {

/// A document at one moment.
struct JournalEntry {
    Ship ship;
    QString savePath;
    QString sourcePath;
    /// Whether there is anything to lose.
    bool modified = false;
    /// Since 1970, UTC.
    qint64 timeMs = 0;
};

/// Keeps a file from which the last entry can be had after a crash: a checkpoint, then what each entry
/// changed.
class JournalWriter {
public:
    explicit JournalWriter(QString path) : path_(std::move(path)) {}

    /// The entry is on the disk when this returns. Throws FileError; the file then still gives the entry
    /// before, and a later call may succeed.
    void write(const JournalEntry& entry);
    /// The next entry is another ship, so it starts a new file.
    void startOver();

private:
    void append(const QByteArray& record);
    void replaceFile(const QByteArray& checkpoint, const QByteArray& change = {});

    QString path_;
    platform::FileHandle file_;
    std::optional<Ship> written_;
    qint64 checkpointBytes_ = 0;
    qint64 changeBytes_ = 0;
    /// A checkpoint of a huge ship takes seconds, so it is made beside the appending, which goes on.
    std::future<QByteArray> nextCheckpoint_;
    Ship nextCheckpointShip_;
};

/// The last entry before the end or the first tear. Nothing where that entry was not modified. Throws
/// FileError where not even the checkpoint is whole.
std::optional<JournalEntry> replayJournal(QByteArrayView bytes, const CatalogPtr& base,
                                          Progress progress = {});

} // namespace hw
