#pragma once

#include "core/base/progress.h"
#include "core/formats/mesh/read/scene_reader.h"

#include <chrono>

namespace hw {

/// Starts the program as the child. The limit on memory in bytes and the path follow.
inline constexpr const char* readerArgument = "--internal-read-mesh";

struct ReaderLimits {
    std::chrono::milliseconds time;
    std::uint64_t memoryBytes;

    static ReaderLimits forBytes(qint64 fileBytes);
};

/// Reads a mesh in a child process. Throws FileError, also where the child crashes or passes a limit.
ImportedScene readInChild(const QString& path, const ReaderLimits& limits, Progress progress = {});

} // namespace hw
