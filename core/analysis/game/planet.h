#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace hw {

/// One of Space Engineers' planets, at its mean radius.
struct Planet {
    /// On the command line and in JSON.
    std::string_view name;
    double gravityG = 0;
    double airDensity = 0;

    double gravityMS2() const { return 9.81 * gravityG; }
};

inline constexpr std::array allPlanets{Planet{"earth", 1, 1}, Planet{"mars", 0.9, 1}, Planet{"moon", 0.25, 0},
                                       Planet{"alien", 1.1, 1.2}};

constexpr std::optional<Planet> planetNamed(std::string_view name) {
    for (const Planet& planet : allPlanets)
        if (planet.name == name)
            return planet;
    return std::nullopt;
}

} // namespace hw
