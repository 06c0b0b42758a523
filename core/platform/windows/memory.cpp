#include "core/platform/memory.h"

#include <psapi.h>
#include <windows.h>

#include <algorithm>
#include <utility>

namespace hw::platform {

void keepFreedMemory() {
    // Windows' heap has no such setting.
}

std::optional<std::uint64_t> memoryLeftUnderLimit() {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
    QueryInformationJobObject(nullptr, JobObjectExtendedLimitInformation, &job, sizeof job, nullptr);
    if ((job.BasicLimitInformation.LimitFlags & JOB_OBJECT_LIMIT_PROCESS_MEMORY) == 0)
        return std::nullopt;
    PROCESS_MEMORY_COUNTERS used{};
    GetProcessMemoryInfo(GetCurrentProcess(), &used, sizeof used);
    return job.ProcessMemoryLimit - std::min(job.ProcessMemoryLimit, used.PagefileUsage);
}

void shareHeapUnderLimit() {
    // All threads share one here.
}

void MemoryReserve::hold() {
    // Committed, or no limit would count it.
    if (!pages_)
        pages_ = VirtualAlloc(nullptr, bytes_, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void MemoryReserve::release() {
    if (pages_)
        VirtualFree(std::exchange(pages_, nullptr), 0, MEM_RELEASE);
}

} // namespace hw::platform
