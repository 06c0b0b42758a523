#pragma once

#include "core/platform/disk.h"

#include <memory>
#include <vector>

namespace hw {

/// The sole right to one journal in a folder. It rests on a lock that the system lifts when the process ends
/// in any way, so a journal that can be claimed has no living editor. Letting go leaves the journal in place.
class JournalSlot {
    struct Key {};

public:
    JournalSlot(Key, QString stem) : stem_(std::move(stem)) {}

    /// Under a new name. Throws FileError.
    static std::unique_ptr<JournalSlot> create(const QString& folder);
    /// The journals that nobody holds, the newest first.
    static std::vector<std::unique_ptr<JournalSlot>> claimAbandoned(const QString& folder);

    QString journalPath() const { return stem_ + ".journal"; }
    /// Deletes the journal, and lets go of it.
    void discard();

private:
    QString lockPath() const { return stem_ + ".lock"; }

    QString stem_;
    platform::FileHandle lock_;
};

/// Where this user's editors keep their journals.
QString recoveryFolder();

} // namespace hw
