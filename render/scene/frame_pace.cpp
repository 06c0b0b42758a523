#include "render/scene/frame_pace.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hw {

void FramePace::addFrame(double load, double seconds, double allowedSeconds) {
    if (!std::isnormal(allowedSeconds) || load == 0)
        return;
    hasMoved_ = true;
    // The median of three, as one frame may have compiled a shader.
    frames_.push_back({load, seconds});
    if (frames_.size() < 3)
        return;
    std::ranges::sort(frames_, {}, &Timed::seconds);
    const Timed usual = frames_[1];
    frames_.clear();
    if (usual.seconds > allowedSeconds) {
        loadPerSecond_ = ceiling_ = std::min(loadPerSecond_, usual.load / usual.seconds);
        return;
    }
    // Most of a quick frame goes to pixels, whatever its load.
    const double affordable = usual.load * (1 + 4 * (allowedSeconds - usual.seconds) / usual.seconds);
    loadPerSecond_ = std::clamp(affordable / allowedSeconds, loadPerSecond_, ceiling_);
}

void FramePace::rest() {
    frames_.clear();
    if (std::exchange(hasMoved_, false))
        ceiling_ *= 1.5;
}

} // namespace hw
