#include "editor/features/recovery/lost_ships.h"

#include "core/formats/ship/stored_ship.h"
#include "core/storage/input_file.h"

#include <QDateTime>
#include <QFileInfo>

namespace hw {

Document::Origin LostShip::origin() const {
    const QFileInfo file(entry.savePath);
    const bool isSuperseded = file.exists() && file.lastModified().toMSecsSinceEpoch() > entry.timeMs;
    return {isSuperseded ? QString() : entry.savePath,
            entry.savePath.isEmpty() ? entry.sourcePath : entry.savePath, true};
}

std::vector<LostShip> findLostShips(const QString& folder, const CatalogPtr& base, Progress progress) {
    std::vector<LostShip> found;
    for (std::unique_ptr<JournalSlot>& slot : JournalSlot::claimAbandoned(folder)) {
        LostShip lost{std::move(slot), {}, {}};
        const QString path = lost.slot->journalPath();
        try {
            const std::optional<JournalEntry> entry = namingFile(
                path, [&] { return restoreJournal(readFile(path, 65536 * mebibyte), base, progress); });
            if (!entry) {
                lost.slot->discard();
                continue;
            }
            lost.entry = *entry;
        } catch (const FileError& error) {
            lost.failure = error.message();
            lost.entry.timeMs = QFileInfo(path).lastModified().toMSecsSinceEpoch();
        }
        found.push_back(std::move(lost));
    }
    return found;
}

} // namespace hw
