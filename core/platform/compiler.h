#pragma once

/// Hints that each compiler spells in its own way. They change speed only.

#ifdef __GNUC__
#define HW_UNROLL_FOUR_TIMES _Pragma("GCC unroll 4")
#else
#define HW_UNROLL_FOUR_TIMES
#endif

namespace hw::platform {

/// Starts to bring the address's cache line in.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace hw::platform
