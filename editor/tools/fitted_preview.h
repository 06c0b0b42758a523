#pragma once

#include "core/model/octree.h"
#include "editor/document/jobs.h"

namespace hw {

/// Fits what is being drawn on another thread, so that the drag stays fluid. `Spec` is all that the fit
/// depends on.
template <class Spec>
class FittedPreview : public QObject {
public:
    using Fit = std::function<Octree(const Spec&, Progress)>;

    /// `arrived` is called whenever a result comes.
    FittedPreview(Jobs& jobs, Fit fit, std::function<void()> arrived)
        : jobs_(jobs), fit_(std::move(fit)), arrived_(std::move(arrived)) {}

    /// Starts on this, unless that was done already, and waits a moment for it. A fit that is under way is
    /// not dropped for a newer one, or none would ever end during a drag.
    void request(const Spec& spec) {
        if (wanted_ == spec)
            return;
        wanted_ = spec;
        if (!isRunning_)
            start(spec);
        jobs_.finishWithin(job_, std::chrono::milliseconds(25));
    }

    void clear() {
        jobs_.cancel(job_);
        wanted_.reset();
        result_ = {};
    }

    /// That of an earlier request stands in until the last one's is ready.
    const Octree& result() const { return result_; }

private:
    void start(const Spec& spec) {
        isRunning_ = true;
        const auto goOn = [this, spec](bool wasCancelled) {
            isRunning_ = false;
            if (wanted_ && (wasCancelled || *wanted_ != spec))
                start(*wanted_);
        };
        job_ = jobs_.start(
            Jobs::Kind::Quiet, {}, this,
            [fit = fit_, spec](Progress progress) { return fit(spec, progress); },
            [this, goOn](Octree result) {
                result_ = std::move(result);
                goOn(false);
                arrived_();
            },
            [goOn](const QString& message) { goOn(message.isEmpty()); });
    }

    Jobs& jobs_;
    Fit fit_;
    std::function<void()> arrived_;
    std::optional<Spec> wanted_;
    Jobs::Id job_ = 0;
    bool isRunning_ = false;
    Octree result_;
};

} // namespace hw
