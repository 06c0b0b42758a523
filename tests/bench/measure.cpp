#include "tests/bench/measure.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <stdexcept>

namespace hw::bench {
namespace {

/// The peak memory in MiB. A child starts with its parent's, so measure programs before loading a ship.
double runToEnd(const QStringList& command, int exitStatus) {
    std::vector<QByteArray> words;
    std::vector<char*> argv;
    words.reserve(command.size());
    for (const QString& word : command)
        argv.push_back(words.emplace_back(word.toLocal8Bit()).data());
    argv.push_back(nullptr);

    const pid_t child = fork();
    if (child == 0) {
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        execvp(argv[0], argv.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) ||
        WEXITSTATUS(status) != exitStatus)
        throw std::runtime_error("failed: " + command.join(' ').toStdString());
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

} // namespace

ProcessCost costOf(const QString& program, const QStringList& arguments, int repeats, int exitStatus) {
    std::vector<double> peaks;
    const double seconds = medianSecondsOf(
        repeats, [&] { peaks.push_back(runToEnd(QStringList{program} + arguments, exitStatus)); });
    return {seconds, medianOf(peaks)};
}

std::optional<QString> vengiProgram() {
    const QString program = qEnvironmentVariable("VENGI_VOXCONVERT");
    return program.isEmpty() ? std::nullopt : std::optional(program);
}

void report(const QString& figure, double value, const QString& unit) {
    std::printf("%-66s %12.3f %s\n", qPrintable(figure), value, qPrintable(unit));
    std::fflush(stdout);
}

void reportProcess(const QString& work, const ProcessCost& cost) {
    report(work + ": time", cost.seconds, "s");
    report(work + ": memory", cost.peakMiB, "MiB");
}

void reportGrowth(const QString& work, const ProcessCost& small, const ProcessCost& large) {
    const QString growth = QString("%1: %2, large against small (target: 13 or less)").arg(work);
    report(growth.arg("time"), large.seconds / small.seconds, "x");
    report(growth.arg("memory"), large.peakMiB / small.peakMiB, "x");
}

} // namespace hw::bench
