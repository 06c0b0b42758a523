#pragma once

#include "core/model/grid.h"

#include <QByteArray>

namespace hw::shipfile {

inline constexpr std::string_view headTag = "HEAD";

struct Counts {
    std::uint64_t cells = 0;
    std::uint64_t bricks = 0;
};

QByteArray encodeHead(const GridProperties& ship, const std::vector<PlacedBrick>& bricks);
/// Sets the block size, mirror planes and set of shapes. Throws FileError or LimitExceeded.
Counts decodeHead(QByteArrayView contents, GridProperties& ship);

} // namespace hw::shipfile
