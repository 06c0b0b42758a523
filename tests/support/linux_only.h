#pragma once

#include <QProcess>
#include <QTest>

#ifdef Q_OS_LINUX
#define SKIP_UNLESS_LINUX(need) static_cast<void>(0)
#else
#define SKIP_UNLESS_LINUX(need) QSKIP("It needs " need ", as Linux has.")
#endif

namespace hw::test {

/// Zero is no limit.
struct ChildLimits {
    std::uint64_t memoryBytes = 0;
    /// It stands in for a full disk.
    std::uint64_t fileBytes = 0;
    bool oneCore = false;
};

/// Call it before the process starts. Only Linux applies the limits.
void limitChild(QProcess& process, const ChildLimits& limits);

} // namespace hw::test
