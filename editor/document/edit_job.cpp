#include "editor/document/edit_job.h"

#include "editor/document/document.h"
#include "editor/document/jobs.h"

namespace hw {

void commitInJob(Document& document, Jobs& jobs, const QString& name, Operation operation,
                 std::function<void(bool changed)> done) {
    jobs.start(
        Jobs::Kind::Exclusive, name, &document,
        [operation = std::move(operation), target = document.target()](Progress progress) {
            return operation(target, progress);
        },
        [&document, &jobs, name, done = std::move(done),
         started = document.revision()](const EditOutcome& outcome) {
            if (document.revision() != started) {
                emit jobs.failed(name, Document::tr("The ship changed meanwhile, so nothing was done."));
                return;
            }
            const bool changed = document.commit(name, outcome);
            if (done)
                done(changed);
        });
}

void editInJob(Document& document, Jobs& jobs, const QString& name,
               std::function<std::vector<Edit>(const Ship&, Progress)> work,
               std::function<void(bool changed)> done) {
    commitInJob(
        document, jobs, name,
        [work = std::move(work)](const EditTarget& target, Progress progress) {
            return EditOutcome(target, work(target.ship, progress.stage(0, 0.8)), progress.stage(0.8, 1));
        },
        std::move(done));
}

} // namespace hw
