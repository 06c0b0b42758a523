#include "editor/features/loft/loft_edits.h"

#include "core/fit/forms/loft_form.h"

#include <algorithm>
#include <cmath>

namespace hw {

Station withPreset(Station station, SectionPreset preset) {
    const Bounds box = station.bounds();
    const glm::dvec2 half = box.halfSize();
    const double least = std::min(half.x, half.y);
    // A chamfer of whole blocks is a row of plain slopes.
    const glm::dvec2 cut = preset == SectionPreset::Box ? glm::dvec2(0)
                           : preset == SectionPreset::Chamfered
                               ? glm::dvec2(least < 2 ? least / 2 : std::round(least * 0.55))
                               : half;
    for (int corner = 0; corner < Station::cornerCount; ++corner) {
        const bool endsSide = corner % 4 == 0 || corner % 4 == 3;
        const glm::dvec2 signs(corner < 2 || corner > 5 ? 1 : -1, corner < 4 ? 1 : -1);
        station.corners[corner] = glm::dvec2(box.center()) +
                                  signs * (half - (endsSide ? glm::dvec2(0, cut.y) : glm::dvec2(cut.x, 0)));
    }
    station.round = preset == SectionPreset::Round;
    return station;
}

bool hasPreset(const Station& station, SectionPreset preset) {
    const auto& corners = station.corners;
    const SectionPreset own = station.round              ? SectionPreset::Round
                              : corners[0] == corners[1] ? SectionPreset::Box
                              : corners[1] == corners[2] && corners[0] == corners[7]
                                  ? SectionPreset::Diamond
                                  : SectionPreset::Chamfered;
    return own == preset;
}

Loft firstLoft(const Bounds& box, SectionPreset preset, bool curved) {
    Station stern{.z = box.high.z, .curved = curved};
    stern.corners.fill(box.low);
    stern.corners[0] = box.high;
    stern = withPreset(stern, preset);
    const glm::dvec3 size = box.high - box.low;
    if (size.z < 3) {
        Station bow = stern;
        bow.z = box.low.z;
        return {{bow, stern}};
    }
    Station shoulder = stern;
    shoulder.z = box.low.z + std::round(size.z * 0.4);
    Station nose = stern;
    nose.z = box.low.z;
    for (int axis = 0; axis < 2; ++axis) {
        const double inset = std::floor(size[axis] * 0.4);
        stretchStation(nose, axis, box.low[axis] + inset, box.high[axis] - inset);
    }
    return {{nose, shoulder, stern}};
}

void stretchStation(Station& station, int axis, double low, double high) {
    const Bounds before = station.bounds();
    const double size = before.high[axis] - before.low[axis];
    for (int corner = 0; corner < Station::cornerCount; ++corner) {
        double& value = station.corners[corner][axis];
        // A section that is flat opens into a box.
        const bool isHigh = axis == 0 ? corner < 2 || corner > 5 : corner < 4;
        value = std::lerp(low, high, size > 0 ? (value - before.low[axis]) / size : isHigh ? 1.0 : 0.0);
    }
}

void moveCorner(Station& station, int corner, const glm::dvec2& to, const std::array<bool, 2>& mirrored) {
    const Station before = station;
    const glm::dvec2 middle = before.bounds().center();
    for (int moved = 0; moved < Station::cornerCount; ++moved) {
        if (before.corners[moved] != before.corners[corner])
            continue;
        std::vector<std::pair<int, glm::dvec2>> images{{moved, to}};
        for (int axis = 0; axis < 2; ++axis) {
            for (std::size_t i = mirrored[axis] ? images.size() : 0; i-- > 0;) {
                // A corner on the plane stays there, and no other crosses it.
                glm::dvec2& place = images[i].second;
                if ((place[axis] - middle[axis]) * (before.corners[corner][axis] - middle[axis]) <= 0)
                    place[axis] = middle[axis];
                glm::dvec2 image = place;
                image[axis] = 2 * middle[axis] - image[axis];
                images.emplace_back(Station::imageOf(images[i].first, axis), image);
            }
        }
        for (const auto& [index, place] : images)
            station.corners[index] = place;
    }
}

void slideStation(Loft& loft, std::size_t station, double z) {
    std::vector<Station>& stations = loft.stations;
    const double now = stations[station].z;
    if (station > 0)
        z = std::max(z, std::min(now, stations[station - 1].z + 1));
    if (station + 1 < stations.size())
        z = std::min(z, std::max(now, stations[station + 1].z - 1));
    stations[station].z = z;
}

void splitRun(Loft& loft, std::size_t run) {
    const Station middle = sectionOf(loft, std::round((loft.stations[run].z + loft.stations[run + 1].z) / 2));
    loft.stations.insert(loft.stations.begin() + static_cast<std::ptrdiff_t>(run) + 1, middle);
}

} // namespace hw
