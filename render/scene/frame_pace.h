#pragma once

#include <limits>
#include <vector>

namespace hw {

/// Learns from the clock how much a moving frame can draw. Loads are in records.
class FramePace {
public:
    explicit FramePace(double guessedLoadPerSecond) : loadPerSecond_(guessedLoadPerSecond) {}

    double loadWithin(double allowedSeconds) const { return loadPerSecond_ * allowedSeconds; }
    void addFrame(double load, double seconds, double allowedSeconds);
    /// Ends a drag. A miss sets a ceiling, so that no drag flickers between levels. Each rest raises it,
    /// since other work may have caused the miss.
    void rest();

private:
    struct Timed {
        double load;
        double seconds;
    };

    double loadPerSecond_;
    std::vector<Timed> frames_;
    double ceiling_ = std::numeric_limits<double>::infinity();
    bool hasMoved_ = false;
};

} // namespace hw
