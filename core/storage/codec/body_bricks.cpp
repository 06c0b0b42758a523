#include "core/storage/codec/body_bricks.h"

#include "core/storage/bytes.h"
#include "core/storage/codec/container.h"

namespace hw::shipfile {
namespace {

constexpr std::uint32_t wasAbsent = 0xFFFFFFFF;

} // namespace

void BodyBricks::add(std::size_t place, std::vector<PlacedBrick> own) {
    if (place != 0 && !own.empty()) {
        ByteWriter entry;
        entry.put(static_cast<std::uint32_t>(place));
        entry.put<std::uint64_t>(bricks_.size());
        section_ += entry.bytes;
    }
    bricks_.insert(bricks_.end(), std::move_iterator(own.begin()), std::move_iterator(own.end()));
}

void setBodyBricks(Ship& ship, std::vector<PlacedBrick> bricks, QByteArrayView gridSection) {
    const std::vector<Body>& bodies = ship.bodies().all();
    ByteReader in(gridSection);
    for (std::size_t place = 0, first = 0; place < bodies.size();) {
        const bool isLast = in.atEnd();
        const std::size_t next = isLast ? bodies.size() : in.get<std::uint32_t>();
        const std::uint64_t end = isLast ? bricks.size() : in.get<std::uint64_t>();
        if (next <= place || (!isLast && next >= bodies.size()) || end < first || end > bricks.size() ||
            bodies[place].copyOf)
            failInvalid(gridTag);
        const std::span own = std::span(bricks).subspan(first, end - first);
        Octree blocks = ship.blocksOf(bodies[place].id);
        blocks.setBricks({std::move_iterator(own.begin()), std::move_iterator(own.end())});
        ship.setBlocks(bodies[place].id, std::move(blocks));
        place = next;
        first = end;
    }
}

QByteArray encodeFormerPlaces(const BodyTree& before, const BodyTree& after) {
    ByteWriter out;
    for (const Body& body : after.all())
        out.put(before.contains(body.id) ? static_cast<std::uint32_t>(before.placeOf(body.id)) : wasAbsent);
    return out.bytes;
}

void replaceBodies(Ship& ship, BodyTreePtr bodies, QByteArrayView formerPlaces) {
    const Ship before = ship;
    ship.setBodies(BodyTree::plain());
    ship.setBodies(std::move(bodies));
    if (formerPlaces.empty())
        return;
    ByteReader in(formerPlaces);
    for (const Body& body : ship.bodies().all()) {
        const auto place = in.get<std::uint32_t>();
        if (place != wasAbsent && place >= before.bodies().size())
            failInvalid(formerPlacesTag);
        if (place != wasAbsent && !body.copyOf)
            ship.setBlocks(body.id, before.ownedBlocks(before.bodies().all()[place].id));
    }
}

} // namespace hw::shipfile
