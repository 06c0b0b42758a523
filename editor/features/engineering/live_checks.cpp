#include "editor/features/engineering/live_checks.h"

#include "editor/document/document.h"

namespace hw {

LiveChecks::LiveChecks(Document& document, Jobs& jobs) : document_(document), jobs_(jobs) {
    // A run of quick edits is checked once.
    pause_.setSingleShot(true);
    pause_.setInterval(120);
    connect(&pause_, &QTimer::timeout, this, &LiveChecks::start);
    connect(&document, &Document::committed, this, [this](const ShipChange& change) {
        if (!change.blocks.empty() || change.changesBodies() ||
            change.before.catalog != change.after.catalog ||
            change.before.blockSizeM != change.after.blockSizeM)
            invalidate();
    });
    connect(&document, &Document::wasReset, this, [this] {
        report_.reset();
        invalidate();
    });
}

void LiveChecks::setActive(bool active) {
    if (active == active_)
        return;
    active_ = active;
    if (active && !current_)
        start();
    if (!active) {
        report_.reset();
        invalidate();
    }
}

void LiveChecks::setOptions(CheckOptions options) {
    options_ = std::move(options);
    invalidate();
}

void LiveChecks::invalidate() {
    jobs_.cancel(job_);
    current_ = false;
    failure_.clear();
    if (active_)
        pause_.start();
    else
        pause_.stop();
    emit outdated();
}

void LiveChecks::start() {
    job_ = jobs_.start(
        Jobs::Kind::Quiet, {}, this,
        [ship = document_.committedShip(), options = options_](Progress progress) {
            return std::make_shared<const Report>(checkShip(ship, options, progress));
        },
        [this](std::shared_ptr<const Report> report) {
            report_ = std::move(report);
            current_ = true;
            emit finished();
        },
        [this](const QString& message) {
            if (message.isEmpty())
                return;
            report_.reset();
            failure_ = message;
            emit finished();
        });
}

} // namespace hw
