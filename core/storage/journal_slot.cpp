#include "core/storage/journal_slot.h"

#include "core/platform/folders.h"
#include "core/storage/failure.h"
#include "core/storage/output_file.h"

#include <QDir>
#include <QUuid>

namespace hw {

std::unique_ptr<JournalSlot> JournalSlot::create(const QString& folder) {
    if (!QFileInfo::exists(folder) && QDir().mkpath(folder))
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    auto slot =
        std::make_unique<JournalSlot>(Key(), folder + '/' + QUuid::createUuid().toString(QUuid::Id128));
    std::error_code error = slot->lock_.create(slot->lockPath());
    if (!error)
        error = slot->lock_.tryLock();
    if (error)
        throw FileError(OutputFile::causeOf(error), folder);
    return slot;
}

std::vector<std::unique_ptr<JournalSlot>> JournalSlot::claimAbandoned(const QString& folder) {
    std::vector<std::unique_ptr<JournalSlot>> claimed;
    // An editor locks before it writes a journal, so the listing never holds one that is about to be locked.
    for (const QFileInfo& journal : QDir(folder).entryInfoList({"*.journal"}, QDir::Files, QDir::Time)) {
        auto slot = std::make_unique<JournalSlot>(Key(), folder + '/' + journal.completeBaseName());
        if (slot->lock_.openToAppend(slot->lockPath()) && slot->lock_.create(slot->lockPath()))
            continue;
        if (slot->lock_.tryLock())
            continue;
        if (QFileInfo::exists(slot->journalPath()))
            claimed.push_back(std::move(slot));
        else
            slot->discard();
    }
    return claimed;
}

void JournalSlot::discard() {
    QFile::remove(journalPath());
    lock_.close();
    QFile::remove(lockPath());
}

QString recoveryFolder() {
    return platform::userDataFolder() + "/recovery";
}

} // namespace hw
