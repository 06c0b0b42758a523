#include "core/storage/codec/body_section.h"

#include "core/storage/bytes.h"
#include "core/storage/codec/container.h"
#include "core/storage/codec/plane_bytes.h"

namespace hw::shipfile {
namespace {

constexpr std::uint32_t noBody = 0xFFFFFFFF;
enum BodyFlag : std::uint8_t { Hidden = 1, Locked = 2, OwnGrid = 4 };

void putVector(ByteWriter& out, const glm::dvec3& vector) {
    for (int axis = 0; axis < 3; ++axis)
        out.putDouble(vector[axis] + 0.0);
}

glm::dvec3 getVector(ByteReader& in) {
    glm::dvec3 vector;
    for (int axis = 0; axis < 3; ++axis)
        vector[axis] = in.getDouble();
    return vector;
}

/// One of `count` choices.
std::uint8_t getChoice(ByteReader& in, int count) {
    const auto choice = in.get<std::uint8_t>();
    if (choice >= count)
        failInvalid(bodyTag);
    return choice;
}

std::optional<BodyId> getPlace(ByteReader& in) {
    const auto place = in.get<std::uint32_t>();
    return place == noBody ? std::nullopt : std::optional(place);
}

Body getBody(ByteReader& in, BodyId id) {
    Body body{.id = id, .name = std::string(viewOf(in.getSized()))};
    body.parent = in.get<std::uint32_t>();
    body.copyOf = getPlace(in);
    body.mirror = getChoice(in, 8);
    const std::uint8_t flags = getChoice(in, 8);
    body.hidden = (flags & Hidden) != 0;
    body.locked = (flags & Locked) != 0;
    body.ownGrid = (flags & OwnGrid) != 0;
    body.scale = in.getDouble();
    for (glm::dvec3* const vector : {&body.position, &body.turn, &body.pivot})
        *vector = getVector(in);
    body.symmetry = getPlanes(in);
    if (const int kind = getChoice(in, 3); kind != 0) {
        const auto axis = static_cast<Direction>(getChoice(in, 6));
        const glm::dvec3 travel = getVector(in);
        body.joint = Joint{static_cast<Joint::Kind>(kind - 1), axis, travel.x, travel.y, travel.z};
    }
    const auto sockets = in.get<std::uint32_t>();
    if (sockets > limits::maxSockets)
        throw BodyError(BodyError::Kind::TooManySockets, body.name.substr(0, limits::maxNameBytes));
    body.sockets.resize(sockets);
    for (Socket& socket : body.sockets) {
        socket.name = viewOf(in.getSized());
        socket.position = getVector(in);
        socket.orientation = Orientation::fromIndex(getChoice(in, Orientation::count));
    }
    return body;
}

} // namespace

QByteArray encodeBodies(const BodyTree& bodies) {
    ByteWriter out;
    const auto putPlace = [&](std::optional<BodyId> id) {
        out.put(id ? static_cast<std::uint32_t>(bodies.placeOf(*id)) : noBody);
    };
    out.put(static_cast<std::uint32_t>(bodies.size()));
    putPlace(bodies.isolated());
    for (const Body& body : bodies.all()) {
        out.putSized(body.name);
        putPlace(body.parent);
        putPlace(body.copyOf);
        out.put(static_cast<std::uint8_t>(body.mirror));
        out.put(static_cast<std::uint8_t>((body.hidden ? Hidden : 0) | (body.locked ? Locked : 0) |
                                          (body.ownGrid ? OwnGrid : 0)));
        out.putDouble(body.scale);
        for (const glm::dvec3& vector : {body.position, body.turn, body.pivot})
            putVector(out, vector);
        putPlanes(out, body.symmetry);
        out.put(static_cast<std::uint8_t>(body.joint ? static_cast<int>(body.joint->kind) + 1 : 0));
        if (body.joint) {
            out.put(static_cast<std::uint8_t>(body.joint->axis));
            putVector(out, {body.joint->min, body.joint->max, body.joint->value});
        }
        out.put(static_cast<std::uint32_t>(body.sockets.size()));
        for (const Socket& socket : body.sockets) {
            out.putSized(socket.name);
            putVector(out, socket.position);
            out.put(static_cast<std::uint8_t>(socket.orientation.index()));
        }
    }
    return out.bytes;
}

BodyTreePtr decodeBodies(QByteArrayView contents) {
    ByteReader in(contents);
    const auto count = in.get<std::uint32_t>();
    if (count > limits::maxBodies)
        throw BodyError(BodyError::Kind::TooManyBodies);
    const std::optional<BodyId> isolated = getPlace(in);
    std::vector<Body> bodies;
    bodies.reserve(count);
    for (BodyId id = 0; id < count; ++id)
        bodies.push_back(getBody(in, id));
    if (count == 0 || !in.atEnd())
        failInvalid(bodyTag);
    auto tree = std::make_shared<const BodyTree>(std::move(bodies), isolated);
    for (BodyId id = 0; id < count; ++id)
        if (tree->placeOf(id) != id)
            failInvalid(bodyTag);
    return tree;
}

} // namespace hw::shipfile
