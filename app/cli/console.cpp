#include "app/cli/console.h"

#include "core/platform/terminal.h"
#include "core/storage/failure.h"

#include <QCoreApplication>

#include <cstdio>
#include <future>

namespace hw::cli {
namespace {

struct ConsoleText {
    Q_DECLARE_TR_FUNCTIONS(ConsoleText)
};

void printAside(const QString& text) {
    std::fputs(text.toLocal8Bit().constData(), stderr);
}

} // namespace

void printResult(const QByteArray& text) {
    const auto size = static_cast<std::size_t>(text.size());
    if (std::fwrite(text.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw FileError(ConsoleText::tr("The result could not be written to standard output."));
}

void printError(const QString& message) {
    printAside("hullwright: " + message + '\n');
}

void printWarnings(const QStringList& warnings, const QString& path) {
    for (const QString& warning : warnings)
        printError(ConsoleText::tr("warning: %1").arg(path.isEmpty() ? warning : path + ": " + warning));
}

void withProgress(const QString& label, const std::function<void(Progress)>& work) {
    if (!platform::standardErrorIsTerminal()) {
        work({});
        return;
    }
    Progress::State state;
    std::future<void> done = std::async(std::launch::async, work, Progress(state));
    const QString clearLine = "\r\x1B[K";
    bool shown = false;
    while (done.wait_for(std::chrono::milliseconds(250)) == std::future_status::timeout) {
        printAside(clearLine + label + ' ' + QString::number(static_cast<int>(100 * state.fraction)) + '%');
        shown = true;
    }
    if (shown)
        printAside(clearLine);
    done.get();
}

} // namespace hw::cli
