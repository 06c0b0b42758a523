#pragma once

#include <chrono>

namespace hw {

/// When work that goes in slices must hand back control. The default never comes.
class Deadline {
public:
    static Deadline after(std::chrono::milliseconds span) {
        Deadline deadline;
        deadline.end_ = Clock::now() + span;
        return deadline;
    }

    bool passed() const { return Clock::now() >= end_; }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point end_ = Clock::time_point::max();
};

} // namespace hw
