#include "tests/support/linux_only.h"

#ifdef Q_OS_LINUX
#include <sched.h>
#include <sys/resource.h>

#include <csignal>
#endif

namespace hw::test {

void limitChild([[maybe_unused]] QProcess& process, [[maybe_unused]] const ChildLimits& limits) {
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([limits] {
        if (const rlimit memory{limits.memoryBytes, limits.memoryBytes}; limits.memoryBytes > 0)
            setrlimit(RLIMIT_DATA, &memory);
        if (const rlimit file{limits.fileBytes, limits.fileBytes}; limits.fileBytes > 0) {
            setrlimit(RLIMIT_FSIZE, &file);
            std::signal(SIGXFSZ, SIG_IGN);
        }
        if (limits.oneCore) {
            cpu_set_t one;
            CPU_ZERO(&one);
            CPU_SET(sched_getcpu(), &one);
            sched_setaffinity(0, sizeof one, &one);
        }
    });
#endif
}

} // namespace hw::test
