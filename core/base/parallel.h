#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <functional>

namespace hw {

unsigned workerCount();

/// For a thread of low priority: its loops borrow threads from a pool of their own, which inherit that
/// priority.
void borrowOnlyQuietThreads();

/// Calls `work(i)` for each i below `count`, on all cores. The first exception stops the rest and is
/// rethrown here. No other thread is used for fewer than `minPerThread` items, so small edits stay cheap.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work, Progress progress = {},
                 std::size_t minPerThread = 16);

} // namespace hw
