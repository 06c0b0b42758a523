#pragma once

#include <cstddef>

namespace hw::fit {

/// How hard the solver searches. A block of a large ship is small on the screen, so it gets less time.
struct Effort {
    /// Poses that are weighed for each site.
    int likelyPoses;
    int passes;
    int rounds;
    /// Where the surface is smooth, take the poses that suit a plane like it, and skip sites that it only
    /// grazes.
    bool isQuick;

    static Effort forSites(std::size_t count) {
        if (count <= 2'000)
            return {400, 6, 16, false};
        if (count <= 40'000)
            return {200, 3, 10, false};
        return count <= 120'000 ? Effort{100, 2, 6, false} : Effort{40, 1, 3, true};
    }
};

} // namespace hw::fit
