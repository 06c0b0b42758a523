#include "editor/features/mesh/ui/mesh_work_bar.h"

#include <QTimer>

namespace hw {

MeshWorkBar::MeshWorkBar(Jobs& jobs) : jobs_(jobs) {
    setTextVisible(false);
    setFixedHeight(6);
    setAccessibleName(tr("Progress"));
    // The dialog must not jump as the bar comes and goes.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    auto* const timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        setValue(state_ ? static_cast<int>(state_->fraction * maximum()) : 0);
        setVisible(state_ != nullptr);
    });
    timer->start(80);
}

void MeshWorkBar::stop() {
    if (state_)
        state_->cancelled = true;
    state_.reset();
}

std::shared_ptr<Progress::State> MeshWorkBar::restart() {
    stop();
    return state_ = std::make_shared<Progress::State>();
}

bool MeshWorkBar::endIfNewest(const Progress::State& state) {
    if (&state != state_.get())
        return false;
    state_.reset();
    return true;
}

} // namespace hw
