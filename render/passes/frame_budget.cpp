#include "render/passes/frame_budget.h"

#include <numeric>

namespace hw {

void FrameBudget::begin(bool opensShip) {
    sinceBegin_.start();
    roughPanes_ = std::max<std::size_t>(std::exchange(roughLoads_, {}).size(), 1);
    opensShip_ = opensShip;
    isFillingIn_ = isFillingIn_ || opensShip;
}

void FrameBudget::end(const Frame& frame, const FrameStats& stats) {
    isFillingIn_ = stats.meshingProgress < 1;
    if (!frame.moving || roughLoads_.empty() || isFillingIn_) {
        checkErrors(gl_);
        if (!frame.moving)
            pace_.rest();
        return;
    }
    finishAndCheck(gl_);
    pace_.addFrame(std::accumulate(roughLoads_.begin(), roughLoads_.end(), 0.0),
                   static_cast<double>(sinceBegin_.nsecsElapsed()) * 1e-9, frame.frameSeconds);
}

std::chrono::milliseconds FrameBudget::meshingTime(bool isEdited) const {
    // The window has much else to draw while a ship opens.
    if (opensShip_)
        return {};
    return isFillingIn_ ? workTime / 2 : isEdited ? editTime : workTime;
}

double FrameBudget::roughLoad(const Frame& frame) const {
    return pace_.loadWithin(frame.frameSeconds) / static_cast<double>(roughPanes_);
}

} // namespace hw
