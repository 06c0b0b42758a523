#include "core/storage/codec/loft_section.h"

#include "core/storage/bytes.h"
#include "core/storage/codec/container.h"

namespace hw::shipfile {
namespace {

enum StationFlag : std::uint8_t { Round = 1, Curved = 2 };

Station getStation(ByteReader& in) {
    const auto flags = in.get<std::uint8_t>();
    if (flags > (Round | Curved))
        failInvalid(loftTag);
    Station station{.z = in.getDouble(), .round = (flags & Round) != 0, .curved = (flags & Curved) != 0};
    for (glm::dvec2& corner : station.corners) {
        corner.x = in.getDouble();
        corner.y = in.getDouble();
    }
    return station;
}

} // namespace

QByteArray encodeLofts(const Ship& ship) {
    std::map<std::size_t, const Loft*> byPlace;
    for (const auto& [id, loft] : *ship.lofts())
        byPlace.emplace(ship.bodies().placeOf(id), &loft);
    ByteWriter out;
    out.put(static_cast<std::uint32_t>(byPlace.size()));
    for (const auto& [place, loft] : byPlace) {
        out.put(static_cast<std::uint32_t>(place));
        out.put(static_cast<std::uint32_t>(loft->stations.size()));
        for (const Station& station : loft->stations) {
            out.put(static_cast<std::uint8_t>((station.round ? Round : 0) | (station.curved ? Curved : 0)));
            out.putDouble(station.z + 0.0);
            for (const glm::dvec2& corner : station.corners) {
                out.putDouble(corner.x + 0.0);
                out.putDouble(corner.y + 0.0);
            }
        }
    }
    return out.bytes;
}

std::shared_ptr<const Lofts> decodeLofts(QByteArrayView contents, const BodyTree& bodies) {
    ByteReader in(contents);
    auto lofts = std::make_shared<Lofts>();
    for (auto left = in.get<std::uint32_t>(); left > 0; --left) {
        const auto place = in.get<std::uint32_t>();
        const auto stations = in.get<std::uint32_t>();
        if (place >= bodies.size() || bodies.all()[place].copyOf || stations > limits::maxStations)
            failInvalid(loftTag);
        Loft loft;
        loft.stations.resize(stations);
        for (Station& station : loft.stations)
            station = getStation(in);
        if (!loft.isValid() || !lofts->emplace(bodies.all()[place].id, std::move(loft)).second)
            failInvalid(loftTag);
    }
    if (!in.atEnd())
        failInvalid(loftTag);
    return lofts;
}

} // namespace hw::shipfile
