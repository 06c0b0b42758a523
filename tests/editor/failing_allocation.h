#pragma once

#include <atomic>
#include <cstdlib>
#include <new>

/// It replaces the program's `operator new`, so only a suite's own file may include it.
namespace hw::test {

/// That many of the threads that start from now on fail their first allocation.
inline std::atomic<int> threadsToStarve{0};
/// This thread's allocations before one fails. Negative for no failure, as after that one.
inline thread_local long allocationsBeforeFailure = threadsToStarve-- > 0 ? 0 : -1;

} // namespace hw::test

// NOLINTBEGIN(misc-definitions-in-headers)
[[gnu::noinline]] void* operator new(std::size_t size) {
    void* const memory = hw::test::allocationsBeforeFailure-- == 0 ? nullptr : std::malloc(size);
    if (!memory)
        throw std::bad_alloc();
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(misc-definitions-in-headers)
