#pragma once

#include <atomic>
#include <cstddef>
#include <exception>

namespace hw {

/// Thrown out of work whose Progress was cancelled.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// A light handle through which long work reports how far it is and learns of a cancel.
/// The default one reports to nobody. Any thread may use it.
class Progress {
public:
    /// Owned by whoever watches the work.
    struct State {
        std::atomic<double> fraction{0};
        std::atomic<bool> cancelled{false};
    };

    Progress() = default;
    explicit Progress(State& state) : state_(&state) {}

    /// A handle for a stage that takes this work from `from` to `to`, both in 0..1.
    Progress stage(double from, double to) const {
        Progress part = *this;
        part.start_ = start_ + span_ * from;
        part.span_ = span_ * (to - from);
        return part;
    }

    /// The stage with this index, of `count` equal ones.
    Progress step(std::size_t index, std::size_t count) const {
        const double share = 1 / static_cast<double>(count);
        return stage(static_cast<double>(index) * share, static_cast<double>(index + 1) * share);
    }

    void throwIfCancelled() const {
        if (state_ && state_->cancelled.load(std::memory_order_relaxed))
            throw Cancelled();
    }

    /// Throws Cancelled, so call it only where the work can be dropped.
    void report(double fraction) const {
        throwIfCancelled();
        if (state_)
            state_->fraction.store(start_ + span_ * fraction, std::memory_order_relaxed);
    }

    void report(std::size_t done, std::size_t total) const {
        report(total == 0 ? 1.0 : static_cast<double>(done) / static_cast<double>(total));
    }

private:
    State* state_ = nullptr;
    double start_ = 0;
    double span_ = 1;
};

} // namespace hw
