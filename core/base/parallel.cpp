#include "core/base/parallel.h"

#include <algorithm>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace hw {

unsigned workerCount() {
    static const unsigned count = std::max(1U, std::thread::hardware_concurrency());
    return count;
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

    {
        std::vector<std::jthread> helpers;
        try {
            while (helpers.size() + 1 < threads)
                helpers.emplace_back(drain);
        } catch (const std::system_error&) {
            // Under a memory cap there may be no room for a stack; this thread does the rest.
        }
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace hw
