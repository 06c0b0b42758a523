#pragma once

#include <QApplication>

namespace hw {

/// Where memory runs out while an event is handled, it cancels what the user was doing and says so.
class GuardedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

private:
    bool isReporting_ = false;
};

} // namespace hw
