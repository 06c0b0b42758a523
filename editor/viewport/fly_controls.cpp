#include "editor/viewport/fly_controls.h"

#include "editor/viewport/viewport.h"

#include <QKeyEvent>

namespace hw {

FlyControls::FlyControls(Viewport& viewport) : viewport_(viewport) {
    ticks_.setInterval(16);
    QObject::connect(&ticks_, &QTimer::timeout, &ticks_, [this] { advance(); });
}

bool FlyControls::wants(const QKeyEvent& event) {
    constexpr std::array keys{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D, Qt::Key_Q, Qt::Key_E};
    return !event.modifiers().testFlag(Qt::ControlModifier) &&
           std::ranges::find(keys, event.key()) != keys.end();
}

void FlyControls::press(const QKeyEvent& event) {
    hurrying_ = event.modifiers().testFlag(Qt::ShiftModifier);
    if (!wants(event))
        return;
    held_.insert(event.key());
    if (!ticks_.isActive()) {
        sinceAdvance_.start();
        ticks_.start();
    }
}

void FlyControls::release(const QKeyEvent& event) {
    hurrying_ = event.modifiers().testFlag(Qt::ShiftModifier);
    if (event.isAutoRepeat() || !held_.contains(event.key()))
        return;
    advance();
    held_.remove(event.key());
    if (held_.isEmpty())
        ticks_.stop();
}

void FlyControls::releaseAll() {
    held_.clear();
    ticks_.stop();
}

void FlyControls::scaleSpeed(double factor) {
    cellsPerSecond_ = std::clamp(cellsPerSecond_ * factor, 1.0, 2000.0);
}

void FlyControls::advance() {
    // After a stall, a short step is better than a jump through a wall.
    const double seconds = std::min(0.1, static_cast<double>(sinceAdvance_.nsecsElapsed()) * 1e-9);
    sinceAdvance_.start();
    const double step = seconds * cellsPerSecond_ * (hurrying_ ? 4 : 1);
    const auto along = [&](int more, int less) {
        return step * (held_.contains(more) - held_.contains(less));
    };
    Camera camera = viewport_.camera();
    camera.move(along(Qt::Key_D, Qt::Key_A), along(Qt::Key_E, Qt::Key_Q), along(Qt::Key_W, Qt::Key_S));
    viewport_.setCamera(camera, true);
}

} // namespace hw
