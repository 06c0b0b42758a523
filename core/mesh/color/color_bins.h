#pragma once

#include "core/mesh/color/reduce_colors.h"

#include <vector>

namespace hw {

/// Counts colours for `reducedColors`, whose cost follows their number. Up to 32,768 are kept apart. Past
/// that, those that differ only in the lowest bits of their channels share a bin.
class ColorBins {
public:
    void add(Color color, std::uint64_t count);

    /// Equal for the colours of one bin. It may change with each `add`.
    Color binOf(Color color) const { return color & keptBits_; }
    /// One colour of each bin, with the count of the whole bin. It is the one that has over half of that, if
    /// any has, so flat paint keeps its exact colour.
    ColorCounts counts() const;
    /// Of all that were added.
    std::size_t distinctColors() const { return distinctColors_; }

private:
    /// Boyer and Moore's majority vote.
    struct Bin {
        std::uint64_t count = 0;
        std::uint64_t lead = 0;
        Color leader = 0;

        void add(const Bin& other);
    };

    void widenBins();

    std::unordered_map<Color, Bin> bins_;
    Color keptBits_ = 0xFFFFFF;
    /// By colour. Empty while each colour has a bin of its own.
    std::vector<bool> seen_;
    std::size_t distinctColors_ = 0;
};

} // namespace hw
