#pragma once

#include "core/model/ship.h"

#include <QByteArray>

namespace hw::shipfile {

inline constexpr std::string_view loftTag = "LOFT";
inline constexpr std::uint64_t maxLoftSectionBytes =
    std::uint64_t{limits::maxBodies} * (limits::maxStations + 1) * (2 * Station::cornerCount + 2) * 8;

QByteArray encodeLofts(const Ship& ship);
/// For the bodies that the ship has. Throws FileError.
std::shared_ptr<const Lofts> decodeLofts(QByteArrayView contents, const BodyTree& bodies);

} // namespace hw::shipfile
