#include "core/storage/codec/head_section.h"

#include "core/storage/bytes.h"
#include "core/storage/codec/container.h"
#include "core/storage/codec/plane_bytes.h"

#include <algorithm>
#include <cmath>

namespace hw::shipfile {

QByteArray encodeHead(const GridProperties& ship, const std::vector<PlacedBrick>& bricks) {
    std::uint64_t cells = 0;
    for (const PlacedBrick& placed : bricks)
        cells += placed.brick ? placed.brick->cellCount() : 0;
    ByteWriter out;
    out.put(cells);
    out.put<std::uint64_t>(bricks.size());
    out.putDouble(ship.blockSizeM);
    putPlanes(out, ship.symmetry);
    if (ship.shapeSet != ShapeSet::All)
        out.put(static_cast<std::uint8_t>(ship.shapeSet));
    return out.bytes;
}

Counts decodeHead(QByteArrayView contents, GridProperties& ship) {
    ByteReader in(contents);
    Counts counts;
    counts.cells = in.get<std::uint64_t>();
    counts.bricks = in.get<std::uint64_t>();
    requireWithinLimits(static_cast<double>(counts.cells), static_cast<double>(counts.bricks));
    ship.blockSizeM = in.getDouble();
    if (!std::isfinite(ship.blockSizeM) || ship.blockSizeM <= 0)
        failInvalid(headTag);
    ship.symmetry = getPlanes(in);
    ship.shapeSet = in.atEnd() ? ShapeSet::All : static_cast<ShapeSet>(in.get<std::uint8_t>());
    if (std::ranges::find(allShapeSets, ship.shapeSet) == allShapeSets.end())
        failNewer();
    return counts;
}

} // namespace hw::shipfile
