#include "core/fit/forms/loft_form.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hw {
namespace {

/// One number of a loft, by station.
template <class Value>
double valueAlong(const Loft& loft, std::size_t run, double share, Value valueAt) {
    const std::vector<Station>& stations = loft.stations;
    const auto slopeOf = [&](std::size_t i) {
        return (valueAt(i + 1) - valueAt(i)) / (stations[i + 1].z - stations[i].z);
    };
    const double straight = std::lerp(valueAt(run), valueAt(run + 1), share);
    const double own = slopeOf(run);
    if (!stations[run].curved || own == 0 || stations.size() == 2)
        return straight;
    // How steeply it leaves an end, for each unit of its own slope. From 0 to 3 a cubic never overshoots. It
    // carries on a straight neighbour, and meets a curved one halfway.
    const auto steepnessBeside = [&](std::size_t other) {
        const double ratio = std::max(slopeOf(other) / own, 0.0);
        return stations[other].curved ? 2 * ratio / (1 + ratio) : std::min(ratio, 3.0);
    };
    // With a free end, the run is a parabola.
    const bool isLast = run + 2 == stations.size();
    const double start = run == 0 ? std::max(2 - steepnessBeside(1), 0.0) : steepnessBeside(run - 1);
    const double end = isLast ? std::max(2 - start, 0.0) : steepnessBeside(run + 1);
    const double bulge = share * (1 - share) * ((start - 1) * (1 - share) - (end - 1) * share);
    return straight + bulge * (valueAt(run + 1) - valueAt(run));
}

Station sectionInRun(const Loft& loft, std::size_t run, double share) {
    Station section = loft.stations[run];
    section.z = std::lerp(section.z, loft.stations[run + 1].z, share);
    for (int corner = 0; corner < Station::cornerCount; ++corner)
        for (int axis = 0; axis < 2; ++axis)
            section.corners[corner][axis] = valueAlong(
                loft, run, share, [&](std::size_t i) { return loft.stations[i].corners[corner][axis]; });
    return section;
}

/// `roundness` runs from straight edges at 0 to arcs at 1.
Ring ringWith(const Station& station, double roundness, int pieces) {
    Ring ring;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const glm::dvec2 from = station.corners[2 * quarter];
        const glm::dvec2 to = station.corners[2 * quarter + 1];
        const glm::dvec2 center = quarter % 2 == 0 ? glm::dvec2(to.x, from.y) : glm::dvec2(from.x, to.y);
        ring.emplace_back(from, station.z);
        for (int piece = 1; piece < pieces; ++piece) {
            const double angle = std::numbers::pi / 2 * piece / pieces;
            const glm::dvec2 arm = (from - center) * std::cos(angle) + (to - center) * std::sin(angle);
            const double toChord = 1 / (std::cos(angle) + std::sin(angle));
            ring.emplace_back(center + arm * std::lerp(toChord, 1.0, roundness), station.z);
        }
        ring.emplace_back(to, station.z);
    }
    return ring;
}

} // namespace

Station sectionOf(const Loft& loft, double z) {
    const std::vector<Station>& stations = loft.stations;
    std::size_t run = 0;
    while (run + 2 < stations.size() && stations[run + 1].z <= z)
        ++run;
    return sectionInRun(loft, run, (z - stations[run].z) / (stations[run + 1].z - stations[run].z));
}

Ring ringOf(const Station& station, int pieces) {
    return ringWith(station, station.round ? 1 : 0, pieces);
}

std::vector<Ring> ringsOf(const Loft& loft, int pieces) {
    std::vector<Ring> rings;
    for (std::size_t run = 0; run + 1 < loft.stations.size(); ++run) {
        const Station& from = loft.stations[run];
        const Station& to = loft.stations[run + 1];
        // A straight run may be twisted, so it too needs rings in between.
        const int steps =
            std::min(piecesInQuarter(to.z - from.z), static_cast<int>(std::ceil(to.z - from.z)) * 2);
        for (int step = 0; step < steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            rings.push_back(ringWith(sectionInRun(loft, run, share),
                                     std::lerp(from.round ? 1.0 : 0.0, to.round ? 1.0 : 0.0, share), pieces));
        }
    }
    rings.push_back(ringOf(loft.stations.back(), pieces));
    return rings;
}

Form formOf(const Loft& loft) {
    const glm::dvec3 half = loft.bounds().halfSize();
    const bool hasArcs = std::ranges::any_of(loft.stations, &Station::round);
    return cappedForm(ringsOf(loft, hasArcs ? piecesInQuarter(2 * std::max(half.x, half.y)) : 1));
}

} // namespace hw
