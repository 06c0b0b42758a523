#pragma once

#include "core/storage/journal.h"
#include "core/storage/journal_slot.h"
#include "editor/document/document.h"

namespace hw {

/// Unsaved work of an editor that did not end in order. No other editor offers it while this lives.
struct LostShip {
    std::shared_ptr<JournalSlot> slot;
    /// Its ship has no catalogue where there is a `failure`.
    JournalEntry entry;
    /// Why the journal cannot be read, if so.
    QString failure;

    /// Save goes to the ship's own file, unless that was written after the journal.
    Document::Origin origin() const;
};

/// The newest first. Journals that hold no unsaved work are deleted. Any thread may call this.
std::vector<LostShip> findLostShips(const QString& folder, const CatalogPtr& base, Progress progress = {});

} // namespace hw
