#include "editor/document/jobs.h"

#include "core/base/parallel.h"
#include "core/platform/process.h"
#include "core/storage/failure.h"

#include <QPointer>
#include <QScopeGuard>

#include <future>

namespace hw {

struct Jobs::Job {
    Id id = 0;
    Kind kind = Kind::Quiet;
    QString title;
    QPointer<QObject> context;
    std::function<void()> done;
    OnFailure onFailure;
    Progress::State state;
    /// Last, so that destroying a job waits for its thread before all else goes.
    std::future<void> work;
};

Jobs::Jobs(QObject* parent) : QObject(parent) {}

Jobs::~Jobs() {
    for (const auto& job : jobs_)
        job->state.cancelled = true;
}

Jobs::Id Jobs::launch(Kind kind, const QString& title, QObject* context, std::function<void(Progress)> work,
                      std::function<void()> done, OnFailure onFailure) {
    // It is listed only once it has started: one that never ends would block editing for good.
    jobs_.reserve(jobs_.size() + 1);
    auto started = std::make_unique<Job>();
    Job& job = *started;
    const Id id = job.id = ++lastId_;
    job.kind = kind == Kind::ExclusiveAndLong ? Kind::Exclusive : kind;
    job.title = title;
    job.context = context;
    job.done = std::move(done);
    job.onFailure = std::move(onFailure);

    const auto announce = [this, id] {
        QMetaObject::invokeMethod(
            this, [this, id] { deliver(id); }, Qt::QueuedConnection);
    };
    try {
        job.work =
            std::async(std::launch::async, [work = std::move(work), announce, kind, &state = job.state] {
                const auto announceAtEnd = qScopeGuard(announce);
                if (kind == Kind::Quiet) {
                    platform::lowerThreadPriority();
                    borrowOnlyQuietThreads();
                }
                work(Progress(state));
            });
    } catch (const std::system_error&) {
        job.work = std::async(std::launch::deferred, [] { throw std::bad_alloc(); });
        announce();
    }
    jobs_.push_back(std::move(started));

    // Short of what the eye notices, so that small operations show no progress bar and lose no input.
    constexpr std::chrono::milliseconds moment(80);
    if (kind == Kind::Exclusive && job.work.wait_for(moment) == std::future_status::ready)
        deliver(id);
    else if (kind != Kind::Quiet)
        emit activityChanged();
    return id;
}

void Jobs::deliver(Id id) {
    const auto found = std::ranges::find(jobs_, id, &Job::id);
    if (found == jobs_.end())
        return;
    const std::unique_ptr<Job> job = std::move(*found);
    jobs_.erase(found);
    job->work.wait();
    if (job->kind != Kind::Quiet)
        emit activityChanged();
    if (!job->context)
        return;

    QString message;
    try {
        job->work.get();
        // A file that was written is written, however late the cancel came.
        if (job->kind != Kind::Writing)
            Progress(job->state).throwIfCancelled();
        job->done();
        return;
    } catch (const Cancelled&) {
        // The user asked for it, and needs no message.
    } catch (const std::exception&) {
        message = describeFailure(std::current_exception());
    }
    if (job->onFailure)
        job->onFailure(message);
    else if (!message.isEmpty() && job->kind != Kind::Quiet)
        emit failed(job->title, message);
}

void Jobs::cancel(Id id) {
    for (const auto& job : jobs_)
        if (job->id == id)
            job->state.cancelled = true;
}

void Jobs::cancelAll(Kind kind) {
    for (const auto& job : jobs_)
        if (job->kind == kind)
            job->state.cancelled = true;
}

bool Jobs::isEditingBlocked() const {
    return std::any_of(jobs_.begin(), jobs_.end(),
                       [](const auto& job) { return job->kind == Kind::Exclusive; });
}

std::optional<Jobs::Activity> Jobs::activity(std::optional<Kind> kind) const {
    for (const auto& job : jobs_)
        if (job->kind != Kind::Quiet && job->kind == kind.value_or(job->kind))
            return Activity{job->id, job->title, job->state.fraction};
    return std::nullopt;
}

void Jobs::finishWithin(Id id, std::chrono::milliseconds patience) {
    const auto found = std::ranges::find(jobs_, id, &Job::id);
    if (found != jobs_.end() && (*found)->work.wait_for(patience) != std::future_status::timeout)
        deliver(id);
}

void Jobs::finishAll(bool quietToo) {
    while (quietToo && !jobs_.empty())
        deliver(jobs_.front()->id);
    while (const std::optional<Activity> shown = activity())
        deliver(shown->id);
}

} // namespace hw
