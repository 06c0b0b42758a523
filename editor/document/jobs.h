#pragma once

#include "core/base/progress.h"

#include <QObject>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace hw {

/// Runs long work on other threads, and hands each result back on the GUI thread.
/// Work must capture snapshots by value, and touch nothing that the GUI thread owns.
class Jobs : public QObject {
    Q_OBJECT

public:
    enum class Kind {
        /// Its result goes into the document, so editing waits for it. If it ends within a moment, it is
        /// done before `start` returns.
        Exclusive,
        /// The same, for work that will take longer than that: `start` does not wait.
        ExclusiveAndLong,
        /// Shown with progress and Cancel while the user works on.
        Background,
        /// The same, for work that writes a file: closing the window waits for it.
        Writing,
        /// Not shown, and not reported when it fails: previews, thumbnails and checks. The window goes first.
        Quiet,
    };
    using Id = std::uint64_t;
    /// Gets the cause in the user's words; it is empty after a cancel.
    using OnFailure = std::function<void(const QString& message)>;

    struct Activity {
        Id id = 0;
        QString title;
        double fraction = 0;
    };

    explicit Jobs(QObject* parent = nullptr);
    /// Cancels what is running, and waits for it.
    ~Jobs() override;

    /// Calls `work(Progress)` on a thread, and `done(result)` here unless `context` is gone by then.
    /// A failure goes to `onFailure` if there is one, and otherwise to `failed`.
    template <class Work, class Done>
    Id start(Kind kind, const QString& title, QObject* context, Work work, Done done,
             OnFailure onFailure = {}) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, Progress>>>();
        return launch(
            kind, title, context,
            [result, work = std::move(work)](Progress progress) mutable { result->emplace(work(progress)); },
            [result, done = std::move(done)]() mutable { done(std::move(**result)); }, std::move(onFailure));
    }

    /// The job's `done` is not called, unless it is a Writing job that had already finished its work.
    void cancel(Id id);
    void cancelAll(Kind kind);
    bool isEditingBlocked() const;
    /// The oldest job that is shown, of any kind or of that one.
    std::optional<Activity> activity(std::optional<Kind> kind = {}) const;
    /// Blocks until that job has ended, and delivers its result; but no longer than `patience`.
    void finishWithin(Id id, std::chrono::milliseconds patience);
    /// Blocks until no job is left, delivering the results. Quiet jobs are left running unless asked for.
    void finishAll(bool quietToo = false);

signals:
    void activityChanged();
    void failed(const QString& title, const QString& message);

private:
    struct Job;
    Id launch(Kind kind, const QString& title, QObject* context, std::function<void(Progress)> work,
              std::function<void()> done, OnFailure onFailure);
    void deliver(Id id);

    std::vector<std::unique_ptr<Job>> jobs_;
    Id lastId_ = 0;
};

} // namespace hw
