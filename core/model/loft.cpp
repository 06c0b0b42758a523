#include "core/model/loft.h"

#include <algorithm>

namespace hw {
namespace {

Loft imageAcross(const Loft& loft, int axis) {
    const std::vector<Station>& stations = loft.stations;
    Loft image = loft;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        Station& station = image.stations[i];
        if (axis == 2) {
            const std::size_t from = stations.size() - 1 - i;
            station = stations[from];
            station.z = -station.z;
            station.curved = from > 0 && stations[from - 1].curved;
            continue;
        }
        for (int corner = 0; corner < Station::cornerCount; ++corner) {
            station.corners[corner] = stations[i].corners[Station::imageOf(corner, axis)];
            station.corners[corner][axis] *= -1;
        }
    }
    return image;
}

} // namespace

Bounds Station::bounds() const {
    Bounds all;
    for (const glm::dvec2& corner : corners)
        all.add({corner, z});
    return all;
}

Bounds Loft::bounds() const {
    Bounds all;
    for (const Station& station : stations)
        all = all.united(station.bounds());
    return all;
}

bool Loft::isValid() const {
    // False for what is not a number, too.
    const auto isInWorld = [](double value) {
        return value >= limits::minCoordinate && value <= limits::maxCoordinate + 1;
    };
    for (std::size_t i = 0; i < stations.size(); ++i) {
        if (!isInWorld(stations[i].z) || (i > 0 && stations[i].z <= stations[i - 1].z))
            return false;
        for (const glm::dvec2& corner : stations[i].corners)
            if (!isInWorld(corner.x) || !isInWorld(corner.y))
                return false;
    }
    return stations.size() >= 2 && stations.size() <= limits::maxStations;
}

Loft Loft::mirrored(unsigned axes) const {
    Loft image = *this;
    for (int axis = 0; axis < 3; ++axis)
        if ((axes >> axis & 1) != 0)
            image = imageAcross(image, axis);
    return image;
}

} // namespace hw
