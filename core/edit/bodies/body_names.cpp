#include "core/edit/bodies/body_names.h"

namespace hw {
namespace {

/// Not within a character.
std::string cutTo(std::string name, std::size_t bytes) {
    if (name.size() > bytes) {
        while (bytes > 0 && (name[bytes] & 0xC0) == 0x80)
            --bytes;
        name.resize(bytes);
    }
    return name;
}

} // namespace

BodyNames::BodyNames(const BodyTree& bodies) {
    for (const Body& body : bodies.all())
        taken_.insert(body.name);
}

std::string BodyNames::take(std::string wanted) {
    wanted = cutTo(std::move(wanted), limits::maxNameBytes);
    if (taken_.insert(wanted).second)
        return wanted;
    const std::size_t space = wanted.find_last_not_of("0123456789");
    const bool isNumbered = space != std::string::npos && space > 0 && wanted[space] == ' ';
    const std::string stem = cutTo(isNumbered ? wanted.substr(0, space) : wanted, limits::maxNameBytes - 8);
    for (int& number = lastNumbers_.try_emplace(stem, 1).first->second;;)
        if (std::string name = stem + " " + std::to_string(++number); taken_.insert(name).second)
            return name;
}

std::vector<BodyId> freeIds(const BodyTree& bodies, std::size_t count) {
    if (bodies.size() + count > limits::maxBodies)
        throw BodyError(BodyError::Kind::TooManyBodies);
    std::vector<BodyId> ids;
    for (BodyId id = 1; ids.size() < count; ++id)
        if (!bodies.contains(id))
            ids.push_back(id);
    return ids;
}

} // namespace hw
