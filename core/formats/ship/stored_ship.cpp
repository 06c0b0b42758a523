#include "core/formats/ship/stored_ship.h"

#include "core/catalog/armor_boxes.h"
#include "core/storage/codec/ship_codec.h"

namespace hw {

QByteArray storeShip(const Ship& ship, Progress progress) {
    return encodeShip(blueprint::withoutSpareArmorMasses(ship), progress);
}

Ship restoreShip(QByteArrayView bytes, CatalogPtr base, Progress progress) {
    return blueprint::withArmorShapes(decodeShip(bytes, std::move(base), progress));
}

std::optional<JournalEntry> restoreJournal(QByteArrayView bytes, const CatalogPtr& base, Progress progress) {
    // Only at the end: each change is to the ship as its writer had it.
    std::optional<JournalEntry> entry = replayJournal(bytes, base, progress);
    if (entry)
        entry->ship = blueprint::withArmorShapes(std::move(entry->ship));
    return entry;
}

} // namespace hw
