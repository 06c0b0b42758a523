#pragma once

#include "core/operations/body_operations.h"
#include "core/operations/edit_outcome.h"

#include <QString>

namespace hw {

class Document;
class Jobs;

/// Runs the operation on a snapshot in an exclusive job, and commits its outcome as one undo step.
/// `done` learns whether the ship changed. Throws FileError at once where the active body cannot be edited.
void commitInJob(Document& document, Jobs& jobs, const QString& name, Operation operation,
                 std::function<void(bool changed)> done = {});

/// The same for work that gives edits.
void editInJob(Document& document, Jobs& jobs, const QString& name,
               std::function<std::vector<Edit>(const Grid&, Progress)> work,
               std::function<void(bool changed)> done = {});

/// The same for a command on the tree of bodies, or on several of them.
void restructureInJob(Document& document, Jobs& jobs, const QString& name, BodyOperation operation,
                      std::function<void(bool changed)> done = {});

} // namespace hw
