#include "core/platform/process.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace hw::platform {

QString ownProgram() {
    return QStringLiteral("/proc/self/exe");
}

std::uint64_t physicalMemoryBytes() {
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

void lowerThreadPriority() {
    // Linux keeps a nice value for each thread, and takes no heed of QThread's priorities.
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + 10);
}

void confineSelf([[maybe_unused]] std::uint64_t maxMemoryBytes) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
    // The sanitizers reserve terabytes of addresses, which no cap allows.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    // This fails only where the cap that was inherited is lower.
    const rlimit memory{maxMemoryBytes, maxMemoryBytes};
    setrlimit(RLIMIT_DATA, &memory);
#endif
}

int reserveStandardOutput() {
    const int reserved = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // Where it is a pipe, a larger one passes a big mesh on sooner.
    fcntl(reserved, F_SETPIPE_SZ, 1 << 20);
    return reserved;
}

} // namespace hw::platform
