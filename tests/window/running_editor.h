#pragma once

#include "tests/support/paths.h"

#include <QPoint>
#include <QProcess>
#include <QTest>

namespace hw::test {

inline QString xdotool(const QStringList& arguments) {
    QProcess tool;
    tool.start("xdotool", arguments);
    tool.waitForFinished();
    return QString::fromUtf8(tool.readAllStandardOutput()).trimmed();
}

/// The real program, driven through the X server.
class RunningEditor {
public:
    explicit RunningEditor(const QStringList& arguments) { process_.start(programPath(), arguments); }

    /// Waits for a window of the editor whose title matches, and gives it the keyboard.
    bool focus(const QString& title) {
        const QStringList search{
            "search", "--all", "--onlyvisible", "--pid", QString::number(process_.processId()),
            "--name", title};
        if (!QTest::qWaitFor([&] { return !(window_ = xdotool(search).section('\n', 0, 0)).isEmpty(); },
                             60'000))
            return false;
        xdotool({"windowfocus", window_});
        const QStringList size = xdotool({"getwindowgeometry", window_}).section(' ', -1).split('x');
        center_ = QPoint(size.value(0).toInt(), size.value(1).toInt()) / 2;
        return true;
    }

    void press(const QString& keys) const { xdotool({"key", keys}); }
    void click(const QPoint& fromCenter) const {
        const QPoint at = center_ + fromCenter;
        xdotool({"mousemove", "--window", window_, QString::number(at.x()), QString::number(at.y()), "click",
                 "1"});
    }

    /// By SIGKILL. False where it had ended by itself.
    bool kill() {
        const bool wasRunning = !process_.waitForFinished(0) && process_.state() == QProcess::Running;
        process_.kill();
        return process_.waitForFinished() && wasRunning;
    }

private:
    QProcess process_;
    QString window_;
    QPoint center_;
};

} // namespace hw::test
