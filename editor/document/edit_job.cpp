#include "editor/document/edit_job.h"

#include "editor/document/document.h"
#include "editor/document/jobs.h"

namespace hw {

void commitInJob(Document& document, Jobs& jobs, const QString& name,
                 std::function<EditOutcome(const Ship&, const EditRules&, Progress)> work,
                 std::function<void(bool changed)> done) {
    jobs.start(
        Jobs::Kind::Exclusive, name, &document,
        [work = std::move(work), ship = document.committedShip(),
         rules = document.rules()](Progress progress) { return work(ship, rules, progress); },
        [&document, &jobs, name, done = std::move(done), started = document.revision()](EditOutcome outcome) {
            if (document.revision() != started) {
                emit jobs.failed(name, Document::tr("The ship changed meanwhile, so nothing was done."));
                return;
            }
            const bool changed = document.commit(name, std::move(outcome.ship), std::move(outcome.selection));
            if (done)
                done(changed);
        });
}

void editInJob(Document& document, Jobs& jobs, const QString& name,
               std::function<std::vector<Edit>(const Ship&, Progress)> work,
               std::function<void(bool changed)> done) {
    commitInJob(
        document, jobs, name,
        [work = std::move(work)](const Ship& ship, const EditRules& rules, Progress progress) {
            EditOutcome outcome{ship, std::nullopt};
            const std::vector<Edit> edits = work(ship, progress.stage(0, 0.8));
            outcome.ship.blocks = applyEdits(ship, edits, rules, progress.stage(0.8, 1));
            return outcome;
        },
        std::move(done));
}

} // namespace hw
