#include "core/platform/child_process.h"

#include <QFile>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <vector>

namespace hw::platform {
namespace {

constexpr int answerDescriptor = 3;

} // namespace

ChildProcess::ChildProcess(const QString& program, const QStringList& arguments) {
    QByteArrayList words{QFile::encodeName(program)};
    for (const QString& argument : arguments)
        words << QFile::encodeName(argument);
    std::vector<char*> pointers;
    for (QByteArray& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);

    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        throw std::system_error(errno, std::generic_category());
    // Only speed depends on this.
    fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], answerDescriptor);
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&actions, standard, "/dev/null", O_RDWR, 0);
    const int error = posix_spawn(&process_, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
        throw std::system_error(error, std::generic_category());
    }
    pipe_ = ends[0];
}

ChildProcess::~ChildProcess() {
    kill(process_, SIGKILL);
    close(pipe_);
    while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

std::int64_t ChildProcess::read(char* buffer, std::size_t size, std::chrono::milliseconds patience) const {
    pollfd waiting{pipe_, POLLIN, 0};
    if (poll(&waiting, 1, static_cast<int>(patience.count())) <= 0)
        return 0;
    const ssize_t count = ::read(pipe_, buffer, size);
    if (count > 0)
        return count;
    return count < 0 && errno == EINTR ? 0 : -1;
}

QString ownProgram() {
    return QStringLiteral("/proc/self/exe");
}

std::uint64_t physicalMemoryBytes() {
    return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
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

void answerParent(const void* bytes, std::size_t size) {
    for (std::size_t done = 0; done < size;) {
        const ssize_t count = write(answerDescriptor, static_cast<const char*>(bytes) + done, size - done);
        if (count < 0 && errno != EINTR)
            _exit(1);
        done += std::max<ssize_t>(count, 0);
    }
}

} // namespace hw::platform
