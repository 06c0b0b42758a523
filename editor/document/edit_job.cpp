#include "editor/document/edit_job.h"

#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "editor/document/jobs.h"

namespace hw {

namespace {

/// What a job's outcome is handed to. It is dropped if the document has moved on.
template <class Outcome, class Commit>
auto delivery(Document& document, Jobs& jobs, const QString& name, Commit commit,
              std::function<void(bool)> done) {
    return [&document, &jobs, name, commit, done = std::move(done), started = document.revision(),
            body = document.activeBody()](const Outcome& outcome) {
        bool changed = false;
        try {
            if (document.revision() != started || document.activeBody() != body)
                throw FileError(Document::tr("The ship changed meanwhile, so nothing was done."));
            changed = commit(outcome);
        } catch (const std::exception&) {
            emit jobs.failed(name, describeFailure(std::current_exception()));
            return;
        }
        if (done)
            done(changed);
    };
}

} // namespace

void commitInJob(Document& document, Jobs& jobs, const QString& name, Operation operation,
                 std::function<void(bool changed)> done) {
    document.requireEditable();
    const auto commit = [&document, name](const EditOutcome& outcome) {
        return document.commit(name, outcome);
    };
    jobs.start(
        Jobs::Kind::Exclusive, name, &document,
        [operation = std::move(operation), target = document.target()](Progress progress) {
            return operation(target, progress);
        },
        delivery<EditOutcome>(document, jobs, name, commit, std::move(done)));
}

void restructureInJob(Document& document, Jobs& jobs, const QString& name, BodyOperation operation,
                      std::function<void(bool changed)> done) {
    const auto commit = [&document, name](const BodyOutcome& outcome) {
        return document.restructure(name, outcome);
    };
    jobs.start(
        Jobs::Kind::Exclusive, name, &document,
        [operation = std::move(operation), ship = document.committedShip()](Progress progress) {
            return operation(ship, progress);
        },
        delivery<BodyOutcome>(document, jobs, name, commit, std::move(done)));
}

void editInJob(Document& document, Jobs& jobs, const QString& name,
               std::function<std::vector<Edit>(const Grid&, Progress)> work,
               std::function<void(bool changed)> done) {
    commitInJob(
        document, jobs, name,
        [work = std::move(work)](const EditTarget& target, Progress progress) {
            return EditOutcome(target, work(target.grid, progress.stage(0, 0.8)), progress.stage(0.8, 1));
        },
        std::move(done));
}

} // namespace hw
