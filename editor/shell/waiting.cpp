#include "editor/shell/waiting.h"

#include "editor/document/jobs.h"
#include "editor/shell/plain_label.h"

#include <QCoreApplication>
#include <QProgressDialog>

namespace hw {

Waiting::Waiting(QWidget& window) : window_(window) {
    sinceStart_.start();
}

Waiting::~Waiting() = default;

bool Waiting::report(const QString& title, double fraction) {
    constexpr int momentMs = 300;
    if (!dialog_ && sinceStart_.hasExpired(momentMs)) {
        dialog_ = std::make_unique<QProgressDialog>(&window_);
        dialog_->setLabel(plainLabel("waitingFor"));
        dialog_->setWindowTitle(QStringLiteral("Hullwright"));
        dialog_->setAutoReset(false);
        dialog_->setModal(true);
        dialog_->show();
    }
    if (!dialog_)
        return true;
    dialog_->setLabelText(title);
    dialog_->setValue(static_cast<int>(fraction * 100));
    QCoreApplication::processEvents();
    return !dialog_->wasCanceled();
}

bool waitForWrites(QWidget& window, Jobs& jobs) {
    Waiting waiting(window);
    bool wanted = true;
    while (const std::optional<Jobs::Activity> write = jobs.activity(Jobs::Kind::Writing)) {
        wanted = wanted && waiting.report(write->title, write->fraction);
        if (!wanted)
            jobs.cancel(write->id);
        jobs.finishWithin(write->id, std::chrono::milliseconds(20));
    }
    return wanted;
}

} // namespace hw
