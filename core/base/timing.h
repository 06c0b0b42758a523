#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace hw {

inline double medianOf(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

inline double secondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double medianSecondsOf(int repeats, const std::function<void()>& work) {
    std::vector<double> seconds(repeats);
    for (double& one : seconds)
        one = secondsOf(work);
    return medianOf(seconds);
}

} // namespace hw
