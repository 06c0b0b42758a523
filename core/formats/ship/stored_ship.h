#pragma once

#include "core/storage/journal.h"

// The way in and out for files, parts, the clipboard and journals. The codec gives back exactly what was
// stored; these also bring up to date what an older version wrote.

namespace hw {

QByteArray storeShip(const Ship& ship, Progress progress = {});
/// Throws as `decodeShip` does.
Ship restoreShip(QByteArrayView bytes, CatalogPtr base, Progress progress = {});
/// Throws as `replayJournal` does.
std::optional<JournalEntry> restoreJournal(QByteArrayView bytes, const CatalogPtr& base,
                                           Progress progress = {});

} // namespace hw
