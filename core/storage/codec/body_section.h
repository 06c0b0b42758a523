#pragma once

#include "core/model/bodies/body_tree.h"

#include <QByteArray>

namespace hw::shipfile {

inline constexpr std::string_view bodyTag = "BODY";
/// Enough for the most bodies and sockets, with the longest names.
inline constexpr std::uint64_t maxBodySectionBytes =
    std::uint64_t{limits::maxBodies} * (limits::maxSockets + 2) * (limits::maxNameBytes + 32);

/// A file names each body by its place in the tree, so equal ships give equal bytes whatever their ids.
QByteArray encodeBodies(const BodyTree& bodies);
/// Each body's id is its place. Throws FileError or BodyError.
BodyTreePtr decodeBodies(QByteArrayView contents);

} // namespace hw::shipfile
