#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace hw::platform {

/// Keeps some freed memory for reuse. A software renderer frees megabytes after each frame, and getting them
/// back from the system made frames half as long again.
void keepFreedMemory();

/// What can still be allocated under `ulimit -v`, `ulimit -d` or the limit of a Windows job. Nothing
/// where there is no limit.
std::optional<std::uint64_t> memoryLeftUnderLimit();

/// Under a limit, makes all threads share one heap. Each would otherwise take 64 MiB of the limit for its
/// own, and could not use what the others free. Call it before any thread starts.
void shareHeapUnderLimit();

/// Keeps a part of the limit from being allocated. It takes no real memory.
class MemoryReserve {
public:
    explicit MemoryReserve(std::size_t bytes) : bytes_(bytes) { hold(); }
    MemoryReserve(const MemoryReserve&) = delete;
    MemoryReserve& operator=(const MemoryReserve&) = delete;
    ~MemoryReserve() { release(); }

    /// Does nothing where too little is left.
    void hold();
    void release();

private:
    std::size_t bytes_;
    void* pages_ = nullptr;
};

} // namespace hw::platform
