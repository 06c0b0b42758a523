#pragma once

#include <QString>

#include <cstdint>

namespace hw::platform {

/// A path that starts this same program, even after an upgrade has replaced its file.
QString ownProgram();
std::uint64_t physicalMemoryBytes();

/// Lets other threads go first, for the rest of this thread's life. On Linux, threads that it starts inherit
/// that.
void lowerThreadPriority();

/// Allocations past the cap fail, a crash leaves no core file, and this process ends when its parent does.
void confineSelf(std::uint64_t maxMemoryBytes);

/// A descriptor for standard output that the caller alone writes to. What libraries print goes to
/// standard error.
int reserveStandardOutput();

} // namespace hw::platform
