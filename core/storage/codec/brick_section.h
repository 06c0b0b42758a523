#pragma once

#include "core/model/catalog.h"
#include "core/model/octree.h"
#include "core/storage/codec/container.h"

#include <QByteArray>

namespace hw::shipfile {

inline constexpr std::string_view brickTag = "BLKS";
/// Sections are compressed apart, so that all cores can work on them.
inline constexpr std::size_t bricksPerSection = 256;
/// With a different block in every cell.
inline constexpr std::uint64_t maxBrickSectionBytes = bricksPerSection * brickCells * 16;

/// `fileTypes` gives each TypeId's place among the file's types. A null brick is stored as an empty one.
QByteArray encodeBricks(std::span<const PlacedBrick> bricks, const std::vector<std::uint16_t>& fileTypes,
                        Packing packing);

/// Fills all of `bricks`, and returns the number of their cells. `typeIds` gives the TypeId in `catalog` of
/// each of the file's types.
std::uint64_t decodeBricks(QByteArrayView contents, const Catalog& catalog,
                           const std::vector<TypeId>& typeIds, std::span<PlacedBrick> bricks);

} // namespace hw::shipfile
