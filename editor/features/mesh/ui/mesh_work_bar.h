#pragma once

#include "editor/document/jobs.h"

#include <QCoreApplication>
#include <QProgressBar>

namespace hw {

/// Runs a dialog's work in the background and shows how far it is. Only the newest work counts: starting
/// another, or closing the dialog, cancels it.
class MeshWorkBar : public QProgressBar {
    Q_DECLARE_TR_FUNCTIONS(MeshWorkBar)

public:
    explicit MeshWorkBar(Jobs& jobs);
    ~MeshWorkBar() override { stop(); }

    template <class Work, class Done>
    void run(Work work, Done done, const Jobs::OnFailure& failed) {
        const std::shared_ptr<Progress::State> state = restart();
        jobs_.start(
            Jobs::Kind::Quiet, {}, this, [state, work](Progress) { return work(Progress(*state)); },
            [this, state, done](auto result) {
                if (endIfNewest(*state))
                    done(std::move(result));
            },
            [this, state, failed](const QString& message) {
                if (endIfNewest(*state))
                    failed(message);
            });
    }

    void stop();

private:
    std::shared_ptr<Progress::State> restart();
    bool endIfNewest(const Progress::State& state);

    Jobs& jobs_;
    std::shared_ptr<Progress::State> state_;
};

} // namespace hw
