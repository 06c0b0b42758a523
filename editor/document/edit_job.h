#pragma once

#include "core/edit/edit.h"

#include <QString>

namespace hw {

class Document;
class Jobs;

struct EditOutcome {
    Ship ship;
    /// Nothing keeps the selection.
    std::optional<Octree> selection;
};

/// Works out a new state from a snapshot in an exclusive job, and commits it as one undo step.
/// `done` learns whether the ship changed.
void commitInJob(Document& document, Jobs& jobs, const QString& name,
                 std::function<EditOutcome(const Ship&, const EditRules&, Progress)> work,
                 std::function<void(bool changed)> done = {});

/// The same for work that gives edits, which then obey symmetry and the section view.
void editInJob(Document& document, Jobs& jobs, const QString& name,
               std::function<std::vector<Edit>(const Ship&, Progress)> work,
               std::function<void(bool changed)> done = {});

} // namespace hw
