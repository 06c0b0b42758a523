#include "editor/features/recovery/recorder.h"

#include "core/storage/failure.h"
#include "core/storage/journal.h"
#include "core/storage/journal_slot.h"
#include "editor/document/document.h"

#include <QDateTime>
#include <QFileInfo>
#include <QTimer>

#include <condition_variable>
#include <thread>

namespace hw {

using namespace std::chrono_literals;

class Recorder::Worker {
public:
    using Clock = std::chrono::steady_clock;

    Worker(Recorder& owner, QString folder)
        : owner_(owner), folder_(std::move(folder)),
          thread_([this](const std::stop_token& stop) { run(stop); }) {}

    ~Worker() {
        thread_.request_stop();
        thread_.join();
        if (slot_ && std::uncaught_exceptions() == 0)
            slot_->discard();
    }

    void submit(JournalEntry entry, bool isAnotherShip) {
        const std::lock_guard lock(mutex_);
        latest_ = std::make_shared<const JournalEntry>(std::move(entry));
        if (!latest_->modified) {
            unwrittenSince_ = untriedSince_ = std::nullopt;
        } else if (!untriedSince_) {
            untriedSince_ = Clock::now();
            unwrittenSince_ = unwrittenSince_.value_or(*untriedSince_);
        }
        startsOver_ = startsOver_ || isAnotherShip;
        ++submitted_;
        changed_.notify_all();
    }

    bool wait() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return tried_ == submitted_; });
        return !isFailing_;
    }

    /// When the oldest edit that is not on the disk was made.
    std::optional<Clock::time_point> unwrittenSince() {
        const std::lock_guard lock(mutex_);
        return unwrittenSince_;
    }

private:
    void run(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        const auto hasNews = [&] { return tried_ != submitted_; };
        while (true) {
            if (isFailing_)
                changed_.wait_for(lock, stop, 5s, hasNews);
            else
                changed_.wait(lock, stop, hasNews);
            if (stop.stop_requested())
                return;
            const std::shared_ptr<const JournalEntry> entry = latest_;
            untriedSince_.reset();
            const std::uint64_t number = submitted_;
            const bool startsOver = std::exchange(startsOver_, false);
            lock.unlock();
            const QString failure = write(*entry, startsOver);
            if (failure.isEmpty() == isFailing_)
                QMetaObject::invokeMethod(
                    &owner_,
                    [owner = &owner_, failure] {
                        failure.isEmpty() ? emit owner->resumed() : emit owner->failed(failure);
                    },
                    Qt::QueuedConnection);
            lock.lock();
            isFailing_ = !failure.isEmpty();
            if (!isFailing_)
                unwrittenSince_ = untriedSince_;
            tried_ = number;
            changed_.notify_all();
        }
    }

    /// Returns the cause of a failure.
    QString write(const JournalEntry& entry, bool startsOver) {
        try {
            // Somebody may have emptied the folder.
            if (!slot_ || !QFileInfo::exists(slot_->journalPath())) {
                if (slot_)
                    slot_->discard();
                slot_ = JournalSlot::create(folder_);
                writer_.emplace(slot_->journalPath());
            }
            if (startsOver)
                writer_->startOver();
            writer_->write(entry);
            return {};
        } catch (const std::exception&) {
            return describeFailure(std::current_exception());
        }
    }

    Recorder& owner_;
    const QString folder_;
    std::unique_ptr<JournalSlot> slot_;
    std::optional<JournalWriter> writer_;

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::shared_ptr<const JournalEntry> latest_;
    std::optional<Clock::time_point> untriedSince_;
    std::optional<Clock::time_point> unwrittenSince_;
    std::uint64_t submitted_ = 0;
    std::uint64_t tried_ = 0;
    bool startsOver_ = false;
    bool isFailing_ = false;

    std::jthread thread_;
};

Recorder::Recorder(const Document& document, const QString& folder, QObject* parent)
    : QObject(parent), document_(document), worker_(std::make_unique<Worker>(*this, folder)),
      baselineTimer_(new QTimer(this)), lagTimer_(new QTimer(this)) {
    // A ship's checkpoint is made ahead of its first edit, but not while the ship is first being drawn.
    baselineTimer_->setSingleShot(true);
    baselineTimer_->setInterval(2s);
    connect(baselineTimer_, &QTimer::timeout, this, &Recorder::record);
    lagTimer_->setInterval(100ms);
    connect(lagTimer_, &QTimer::timeout, this, &Recorder::checkLag);

    const auto recordIfNeeded = [this] {
        if (isRecording_ || document_.isModified())
            record();
    };
    connect(&document, &Document::committed, this, recordIfNeeded);
    connect(&document, &Document::statusChanged, this, recordIfNeeded);
    connect(&document, &Document::wasReset, this, [this, recordIfNeeded] {
        // The user has let go of the former ship, so it is not offered after a crash.
        if (std::exchange(isRecording_, false))
            worker_->submit({Ship(document_.committedShip().catalog), {}, {}, false, 0}, true);
        if (document_.committedShip().hasBlocks())
            baselineTimer_->start();
        recordIfNeeded();
    });
    recordIfNeeded();
}

Recorder::~Recorder() = default;

void Recorder::record() {
    baselineTimer_->stop();
    const auto absolute = [](const QString& path) {
        return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    };
    worker_->submit({document_.committedShip(), absolute(document_.origin().savePath),
                     absolute(document_.origin().sourcePath), document_.isModified(),
                     QDateTime::currentMSecsSinceEpoch()},
                    !std::exchange(isRecording_, true));
    if (!lagTimer_->isActive())
        lagTimer_->start();
}

void Recorder::checkLag() {
    const auto since = worker_->unwrittenSince();
    if (!since)
        lagTimer_->stop();
    const bool isLagging = since && Worker::Clock::now() - *since > 2s;
    if (std::exchange(isLagging_, isLagging) != isLagging)
        emit laggingChanged(isLagging);
}

bool Recorder::flush() {
    record();
    return worker_->wait();
}

} // namespace hw
