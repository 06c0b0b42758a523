#pragma once

#include <QStringList>

#include <chrono>
#include <cstdint>

namespace hw::platform {

/// A program that answers through a pipe of its own; what it prints is dropped. Unlike QProcess, this reads
/// straight into the caller's memory, and needs no application object.
class ChildProcess {
public:
    /// Throws std::system_error.
    ChildProcess(const QString& program, const QStringList& arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Ends the child if it still runs.
    ~ChildProcess();

    /// Waits for at most `patience`. Returns the bytes read, which may be none, or -1 at the answer's end.
    std::int64_t read(char* buffer, std::size_t size, std::chrono::milliseconds patience) const;

private:
    int process_ = -1;
    int pipe_ = -1;
};

/// A path that starts this same program, even after an upgrade has replaced its file.
QString ownProgram();
std::uint64_t physicalMemoryBytes();

// For the child's use.

/// Allocations past the cap fail, a crash leaves no core file, and the child ends when its parent does.
void confineSelf(std::uint64_t maxMemoryBytes);
/// Ends the child where the parent no longer listens.
void answerParent(const void* bytes, std::size_t size);

} // namespace hw::platform
