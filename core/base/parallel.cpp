#include "core/base/parallel.h"

#include <QScopeGuard>
#include <QThreadPool>

#include <algorithm>
#include <memory>
#include <mutex>
#include <shared_mutex>

namespace hw {
namespace {

thread_local bool isQuiet = false;

/// Never destroyed: under a memory cap a thread may fail to start, and the pool would wait for it for ever.
QThreadPool& pool() {
    static auto* const threads = new QThreadPool;
    static auto* const quietThreads = new QThreadPool;
    return isQuiet ? *quietThreads : *threads;
}

/// What the pool runs. Qt's locks hand it over safely, but ThreadSanitizer sees only the atomic.
class PoolTask : public QRunnable {
public:
    explicit PoolTask(std::function<void()> work) : work_(std::move(work)) { handedOver_ = &work_; }
    void run() override { (*handedOver_)(); }

private:
    std::function<void()> work_;
    std::atomic<const std::function<void()>*> handedOver_;
};

/// Runs `work` here and on up to `helpers` threads of the pool. It waits only for those that have begun, so
/// that neither a busy pool nor a call from within `work` can hold it up. QtConcurrent waits for all.
void runWithHelpers(std::size_t helpers, const std::function<void()>& work) {
    struct Gate {
        std::shared_mutex inUse;
        bool isClosed = false;
    };
    const auto gate = std::make_shared<Gate>();
    // MinGW sets a lock up at its first use, which two threads must not do at once.
    gate->inUse.lock();
    gate->inUse.unlock();
    const auto close = qScopeGuard([&] {
        const std::unique_lock lock(gate->inUse);
        gate->isClosed = true;
    });
    for (std::size_t i = 0; i < helpers; ++i)
        pool().start(new PoolTask([gate, &work, quiet = isQuiet] {
            isQuiet = quiet;
            const std::shared_lock lock(gate->inUse);
            if (!gate->isClosed)
                work();
        }));
    work();
}

} // namespace

unsigned workerCount() {
    static const auto count = static_cast<unsigned>(QThread::idealThreadCount());
    return count;
}

void borrowOnlyQuietThreads() {
    isQuiet = true;
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, Progress progress,
                 std::size_t minPerThread) {
    const std::size_t threads = std::clamp<std::size_t>(count / minPerThread, 1, workerCount());
    const std::size_t batch = std::clamp<std::size_t>(count / (threads * 64), 1, 64);
    std::atomic<std::size_t> next{0};
    std::exception_ptr failure;
    std::mutex failureMutex;

    const auto drain = [&] {
        try {
            for (std::size_t first = next.fetch_add(batch); first < count; first = next.fetch_add(batch)) {
                progress.report(first, count);
                for (std::size_t i = first; i < std::min(count, first + batch); ++i)
                    work(i);
            }
        } catch (...) {
            next = count;
            const std::lock_guard lock(failureMutex);
            if (!failure)
                failure = std::current_exception();
        }
    };

    threads == 1 ? drain() : runWithHelpers(threads - 1, drain);
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace hw
