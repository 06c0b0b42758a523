#include "core/model/bodies/body.h"

#include <set>

namespace hw {
namespace {

/// False for what is not a number, too.
bool isWithin(const glm::dvec3& values, double limit) {
    return std::abs(values.x) <= limit && std::abs(values.y) <= limit && std::abs(values.z) <= limit;
}

bool isName(const std::string& name) {
    return !name.empty() && name.size() <= limits::maxNameBytes;
}

} // namespace

Placement Body::inParent(double value) const {
    const Placement rest{position, rotationOf(turn)};
    if (!joint || value == 0)
        return rest;
    if (joint->kind == Joint::Kind::Slider)
        return rest * Placement{glm::dvec3(vectorOf(joint->axis)) * value};
    const glm::dmat3 swing = rotationAbout(joint->axis, value);
    return rest * Placement{pivot * scale - swing * (pivot * scale), swing};
}

AxisMap mirrorMap(unsigned axes) {
    AxisMap map;
    for (int axis = 0; axis < 3; ++axis)
        map.images[axis] = directionAlong(axis, (axes >> axis & 1) == 0);
    return map;
}

void requireValid(const Body& body) {
    using enum BodyError::Kind;
    const auto require = [&](bool holds, BodyError::Kind fault) {
        if (!holds)
            throw BodyError(fault, fault == BadName ? std::string() : body.name);
    };
    constexpr double far = limits::maxBodyDistance;
    require(isName(body.name), BadName);
    require(body.scale >= 1 / limits::maxBodyScale && body.scale <= limits::maxBodyScale, BadScale);
    require(isWithin(body.position, far) && isWithin(body.turn, far) && isWithin(body.pivot, far), BadPose);
    require(body.mirror < 8 && (body.mirror == 0 || body.copyOf), MissingBody);
    if (const std::optional<Joint>& joint = body.joint)
        require(isWithin({joint->min, joint->max, joint->value}, far) && joint->min <= joint->value &&
                    joint->value <= joint->max,
                BadJoint);
    require(body.id != mainBody ||
                (body.position == glm::dvec3(0) && body.turn == glm::dvec3(0) && body.scale == 1 &&
                 body.parent == mainBody && !body.joint && !body.copyOf),
            MovedMainBody);
    require(body.sockets.size() <= limits::maxSockets, TooManySockets);
    std::set<std::string_view> names;
    for (const Socket& socket : body.sockets) {
        require(isName(socket.name), BadName);
        require(names.insert(socket.name).second, RepeatedSocket);
        require(isWithin(socket.position, far), BadPose);
    }
}

} // namespace hw
