#pragma once

#include <QElapsedTimer>
#include <QString>

#include <memory>

class QProgressDialog;
class QWidget;

namespace hw {

class Jobs;

/// For the little that the GUI thread must wait for or do itself. Once that has taken more than a moment, a
/// dialog shows how far it is, and the window keeps answering.
class Waiting {
public:
    explicit Waiting(QWidget& window);
    ~Waiting();

    /// False once the user has cancelled.
    bool report(const QString& title, double fraction);

private:
    QWidget& window_;
    QElapsedTimer sinceStart_;
    std::unique_ptr<QProgressDialog> dialog_;
};

/// Returns once no file is being written. False where the user cancelled one.
bool waitForWrites(QWidget& window, Jobs& jobs);

} // namespace hw
