#pragma once

#include "core/base/limits.h"
#include "core/model/mirror_plane.h"
#include "core/storage/bytes.h"

#include <algorithm>

namespace hw::shipfile {

inline void putPlanes(ByteWriter& out, const Symmetry& planes) {
    for (const MirrorPlane& plane : planes) {
        out.put<std::uint8_t>(plane.enabled ? 1 : plane.parked ? 2 : 0);
        out.put<std::int32_t>(plane.halfCells);
    }
}

inline Symmetry getPlanes(ByteReader& in) {
    Symmetry planes;
    for (MirrorPlane& plane : planes) {
        const auto state = in.get<std::uint8_t>();
        plane.enabled = state == 1;
        plane.parked = state == 2;
        plane.halfCells =
            std::clamp(in.get<std::int32_t>(), 2 * limits::minCoordinate, 2 * (limits::maxCoordinate + 1));
    }
    return planes;
}

} // namespace hw::shipfile
