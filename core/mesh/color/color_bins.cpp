#include "core/mesh/color/color_bins.h"

#include <utility>

namespace hw {

void ColorBins::Bin::add(const Bin& other) {
    count += other.count;
    if (other.leader == leader) {
        lead += other.lead;
    } else if (other.lead < lead) {
        lead -= other.lead;
    } else {
        lead = other.lead - lead;
        leader = other.leader;
    }
}

void ColorBins::add(Color color, std::uint64_t count) {
    bins_[binOf(color)].add({count, count, color});
    if (seen_.empty()) {
        distinctColors_ = bins_.size();
    } else if (!seen_[color]) {
        seen_[color] = true;
        ++distinctColors_;
    }
    constexpr std::size_t maxBins = 1 << 15;
    while (bins_.size() > maxBins)
        widenBins();
}

void ColorBins::widenBins() {
    if (seen_.empty()) {
        seen_.resize(1 << 24);
        for (const auto& bin : bins_)
            seen_[bin.first] = true;
    }
    keptBits_ &= keptBits_ << 1 & 0xFEFEFE;
    for (const auto& [color, bin] : std::exchange(bins_, {}))
        bins_[binOf(color)].add(bin);
}

ColorCounts ColorBins::counts() const {
    ColorCounts counts(bins_.size());
    for (const auto& entry : bins_)
        counts.emplace(entry.second.leader, entry.second.count);
    return counts;
}

} // namespace hw
