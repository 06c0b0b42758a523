#include "app/cli/console.h"

#include "core/platform/terminal.h"
#include "core/storage/failure.h"

#include <QCoreApplication>

#include <future>

namespace hw::cli {
namespace {

struct ConsoleText {
    Q_DECLARE_TR_FUNCTIONS(ConsoleText)
};

void printAside(const QString& text) {
    platform::print(platform::Stream::Error, text.toUtf8());
}

} // namespace

void printResult(const QByteArray& text) {
    if (!platform::print(platform::Stream::Output, text))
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
    QString line;
    while (done.wait_for(std::chrono::milliseconds(250)) == std::future_status::timeout) {
        line = label + QString::asprintf(" %3d%%", static_cast<int>(100 * state.fraction));
        printAside('\r' + line);
    }
    // Not every console knows the code that clears a line.
    if (!line.isEmpty())
        printAside('\r' + QString(line.size(), ' ') + '\r');
    done.get();
}

} // namespace hw::cli
