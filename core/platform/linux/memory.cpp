#include "core/platform/memory.h"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <utility>

namespace hw::platform {

void keepFreedMemory() {
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
}

std::optional<std::uint64_t> memoryLeftUnderLimit() {
    rlimit addresses{};
    rlimit data{};
    getrlimit(RLIMIT_AS, &addresses);
    getrlimit(RLIMIT_DATA, &data);
    if (addresses.rlim_cur == RLIM_INFINITY && data.rlim_cur == RLIM_INFINITY)
        return std::nullopt;
    std::uint64_t allPages = 0;
    std::uint64_t dataPages = 0;
    std::uint64_t other = 0;
    std::ifstream("/proc/self/statm") >> allPages >> other >> other >> other >> other >> dataPages;
    const auto left = [](const rlimit& limit, std::uint64_t pages) {
        return limit.rlim_cur - std::min<std::uint64_t>(limit.rlim_cur, pages * sysconf(_SC_PAGESIZE));
    };
    return std::min(left(addresses, allPages), left(data, dataPages)) + mallinfo2().fordblks;
}

void shareHeapUnderLimit() {
    if (memoryLeftUnderLimit())
        mallopt(M_ARENA_MAX, 1);
}

void MemoryReserve::hold() {
    if (pages_)
        return;
    // Writable, or the limit on data would not count it.
    void* const pages =
        mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    pages_ = pages == MAP_FAILED ? nullptr : pages;
}

void MemoryReserve::release() {
    if (pages_)
        munmap(std::exchange(pages_, nullptr), bytes_);
}

} // namespace hw::platform
