#include "core/mesh/export/face_finder.h"

#include "core/mesh/export/knife_edges.h"
#include "core/mesh/export/outside_air.h"

#include <cstring>

namespace hw {

FaceFinder::FaceFinder(const Grid& grid, const ExportMeshOptions& options, const OutsideAir* air,
                       const Normals& normals, Fractions& fractions)
    : grid_(grid), watertight_(options.watertight), mergesColors_(options.mergesColors),
      isColorless_(options.isColorless), air_(air), normals_(normals), sideParts_(fractions),
      reader_(grid.blocks), materials_(new FaceMaterial[strides[2] * side]), planes_(6 * side) {
    for (const Direction direction : allDirections)
        sideNormals_[indexOf(direction)] = normals.numberOf(vectorOf(direction));
}

FaceMaterial FaceFinder::materialOf(Block block, bool isAcrossAxis) const {
    if (isColorless_)
        return {};
    const BlockType& type = grid_.typeOf(block);
    if (mergesColors_ && isAcrossAxis)
        return FaceMaterial::of(0, type.isSeeThrough() ? Shading::Glass : Shading::Matte);
    return FaceMaterial::of(block, type);
}

bool FaceFinder::isPlain(Block block) const {
    return block.shape() == Shape::Cube && (watertight_ || !grid_.typeOf(block).isSeeThrough());
}

BrickMask FaceFinder::unusualCellsOf(const BrickPtr& brick) const {
    return brick ? brick->maskWhere([this](Block block) { return !isPlain(block); }) : BrickMask();
}

ChunkFaces FaceFinder::facesOf(std::span<const PlacedBrick> bricks) {
    origin_ = originOf(bricks.front().coord) & ~(side - 1);
    faces_.finished.faces.clear();
    faces_.finished.facets.clear();
    faces_.joinable.clear();
    for (const PlacedBrick& placed : bricks)
        addBrick(placed);
    hasShapes_ = !faces_.joinable.empty();
    for (const Direction direction : allDirections)
        for (std::uint64_t& layers = usedLayers_[indexOf(direction)]; layers != 0; layers &= layers - 1)
            mergePlane(direction, std::countr_zero(layers));
    return faces_;
}

void FaceFinder::addBrick(const PlacedBrick& placed) {
    const Brick& brick = *placed.brick;
    const Cell brickOrigin = originOf(placed.coord);
    const BrickMask unusual = unusualCellsOf(placed.brick);
    const bool anyUnusual = unusual.any();
    BrickMask painted;
    for (const Direction direction : allDirections) {
        const BrickCoord nextCoord = placed.coord + vectorOf(direction);
        const BrickPtr& next = grid_.blocks.brickAt(nextCoord);
        BrickMask squares = brick.mask() & ~brick.mask().neighbors(direction, maskOf(next));

        // Masks settle all sides between plain cubes and air. Shapes and glass are looked at one by one.
        const auto plain = [this](Block block) { return isPlain(block); };
        if (anyUnusual || (next && !std::all_of(next->palette().begin(), next->palette().end(), plain))) {
            const BrickMask beside = unusual.neighbors(direction, unusualCellsOf(next));
            ((unusual | beside) & brick.mask()).forEach([&](int index) {
                addSide(brickOrigin + cellInBrick(index), brick.at(index), direction) ? squares.set(index)
                                                                                      : squares.reset(index);
            });
        }
        if (air_) {
            // What lies behind glass touches no air, and is kept.
            squares = air_->facing(placed.coord, direction, squares) |
                      (squares & brick.mask().neighbors(direction, maskOf(next)));
        }
        addSquares(direction, squares, brickOrigin - origin_);
        painted |= squares;
    }
    noteMaterials(brick, painted, brickOrigin - origin_);

    unusual.forEach([&](int index) { addInnerFaces(brickOrigin + cellInBrick(index), brick.at(index)); });
}

bool FaceFinder::addSide(const Cell& cell, Block block, Direction direction) {
    const Cell beside = cell + vectorOf(direction);
    const Block other = reader_.get(beside);
    const bool seenThrough =
        other && !watertight_ && grid_.typeOf(other).isSeeThrough() && !grid_.typeOf(block).isSeeThrough();
    if (other && other.shape() == Shape::Cube && block.shape() == Shape::Cube)
        return seenThrough;

    const SideOutline& mine = block.outline(direction);
    const SideOutline& theirs = other.outline(opposite(direction));
    const bool exposed = !hides(theirs, mine);
    const bool covered = overlaps(mine, theirs);
    const bool keepsExposed = exposed && (!air_ || air_->contains(beside));
    const bool keepsCovered = covered && seenThrough;
    if (!keepsExposed && !keepsCovered)
        return false;
    const bool keepsAll = keepsExposed == exposed && keepsCovered == covered;
    const bool joinable = !watertight_ || !endsAtKnifeEdge(reader_, cell, block, direction);
    if (keepsAll && mine.full() && joinable)
        return true;
    const Clip kept = keepsAll || keepsExposed ? Clip::Exposed : Clip::Covered;
    for (const SidePolygon& polygon :
         sideParts_.partOf(mine, keepsAll ? SideOutline::none() : theirs, kept)) {
        polygon.place(cell, direction, polygon_);
        addPolygon(block, sideNormals_[indexOf(direction)], joinable);
    }
    return false;
}

void FaceFinder::addInnerFaces(const Cell& cell, Block block) {
    if (block.shape() == Shape::Cube || (air_ && !air_->contains(cell)))
        return;
    for (const SolidFace& face : block.solid().faces) {
        if (face.side)
            continue;
        polygon_.clear();
        for (const glm::ivec3& corner : face.corners)
            polygon_.emplace_back(cell * latticeSteps + corner);
        addPolygon(block, normals_.numberOf(face.normal),
                   !watertight_ || !endsAtKnifeEdge(reader_, cell, block, face));
    }
}

void FaceFinder::addPolygon(Block block, NormalNumber normal, bool joinable) {
    const bool isAcrossAxis = std::ranges::find(sideNormals_, normal) != sideNormals_.end();
    appendPolygon(polygon_, materialOf(block, isAcrossAxis), normal, normals_,
                  joinable ? faces_.joinable : faces_.finished.faces, faces_.finished.facets);
}

void FaceFinder::addSquares(Direction direction, const BrickMask& squares, const Cell& corner) {
    Plane* const planes = &planes_[indexOf(direction) * side];
    std::uint64_t layers = 0;
    for (int word = 0; word < BrickMask::wordCount; ++word) {
        const std::uint64_t rows = squares.words[word];
        if (rows == 0)
            continue;
        const int z = corner.z + word / 4;
        const int y = corner.y + word % 4 * 4;
        if (axisOf(direction) == 0) {
            const std::uint64_t columns = (rows | rows >> 16 | rows >> 32 | rows >> 48) & 0xFFFF;
            layers |= columns << corner.x;
            for (std::uint64_t left = columns; left != 0; left &= left - 1) {
                // The product gathers a column's four bits, which lie 16 apart, at the top of the word.
                const int x = std::countr_zero(left);
                planes[corner.x + x][z] |= ((rows >> x & 0x0001000100010001) * 0x1000200040008000 >> 60) << y;
            }
            continue;
        }
        for (int i = 0; i < 4; ++i) {
            const std::uint64_t row = (rows >> 16 * i & 0xFFFF) << corner.x;
            const int layer = axisOf(direction) == 1 ? y + i : z;
            planes[layer][axisOf(direction) == 1 ? z : y + i] |= row;
            layers |= std::uint64_t{row != 0} << layer;
        }
    }
    usedLayers_[indexOf(direction)] |= layers;
}

void FaceFinder::noteMaterials(const Brick& brick, const BrickMask& cells, const Cell& corner) {
    palette_.clear();
    for (const Block block : brick.palette())
        palette_.push_back(materialOf(block, true));
    const FaceMaterial* const palette = palette_.data();
    for (int word = 0; word < BrickMask::wordCount; ++word) {
        if (cells.words[word] == 0)
            continue;
        const int z = word / 4;
        int rank = brick.rankOf(word * 64);
        for (int y = word % 4 * 4; y < word % 4 * 4 + 4; ++y) {
            FaceMaterial* const row =
                &materials_[corner.x + (corner.y + y) * strides[1] + (corner.z + z) * strides[2]];
            const std::uint16_t filled = brick.mask().row(y, z);
            if (filled == 0xFFFF) {
                for (int x = 0; x < brickSide; ++x)
                    row[x] = palette[brick.slotAtRank(rank++)];
                continue;
            }
            for (unsigned bits = filled; bits != 0; bits &= bits - 1)
                row[std::countr_zero(bits)] = palette[brick.slotAtRank(rank++)];
        }
    }
}

void FaceFinder::mergePlane(Direction direction, int layer) {
    const int axis = axisOf(direction);
    const int bitStride = strides[bitAxes[axis]];
    const int rowStride = strides[rowAxes[axis]];
    const int offset = isPositive(direction) ? origin_[axis] + layer + 1 : -(origin_[axis] + layer);
    const NormalNumber normal = sideNormals_[indexOf(direction)];
    const auto heightAxis = static_cast<std::uint8_t>((axis + 2) % 3);
    Plane& plane = planes_[indexOf(direction) * side + layer];

    for (int row = 0; row < side; ++row) {
        while (plane[row] != 0) {
            const int bit = std::countr_zero(plane[row]);
            const FaceMaterial* const start =
                &materials_[layer * strides[axis] + row * rowStride + bit * bitStride];
            const FaceMaterial material = *start;
            const auto runOf = [&](const FaceMaterial* cells, int most) {
                int length = 0;
                while (length < most && cells[length * bitStride] == material)
                    ++length;
                return length;
            };
            const int width = runOf(start, std::countr_one(plane[row] >> bit));
            const std::uint64_t run = ~std::uint64_t{0} >> (side - width) << bit;
            const auto isAlike = [&](const FaceMaterial* cells) {
                return bitStride == 1 ? std::memcmp(cells, start, width * sizeof material) == 0
                                      : runOf(cells, width) == width;
            };
            int height = 0;
            do
                plane[row + height++] &= ~run;
            while (row + height < side && (plane[row + height] & run) == run &&
                   isAlike(start + height * rowStride));

            std::pair across(latticeSteps * (origin_[bitAxes[axis]] + bit),
                             latticeSteps * (origin_[bitAxes[axis]] + bit + width));
            std::pair up(latticeSteps * (origin_[rowAxes[axis]] + row),
                         latticeSteps * (origin_[rowAxes[axis]] + row + height));
            if (bitAxes[axis] != (axis + 1) % 3)
                std::swap(across, up);
            const bool atBorder = bit == 0 || row == 0 || bit + width == side || row + height == side;
            (atBorder || hasShapes_ ? faces_.joinable : faces_.finished.faces)
                .push_back({latticeSteps * offset, up.first, up.second, across.first, across.second,
                            across.first, across.second, material, normal, heightAxis});
        }
    }
}

} // namespace hw
