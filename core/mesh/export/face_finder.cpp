#include "core/mesh/export/face_finder.h"

#include "core/analysis/components/components.h"
#include "core/model/basic_solid.h"

namespace hw {
namespace {

/// Whether a block covers the quarter of its side `side` that lies at the edge toward `edge`.
bool coversAtEdge(Block block, Direction side, Direction edge) {
    const int bit = (axisOf(edge) == (axisOf(side) + 1) % 3 ? 0 : 2) + (isPositive(edge) ? 1 : 0);
    return block && (basicSolidOf(block).cover(side) >> bit & 1) != 0;
}

} // namespace

FaceFinder::FaceFinder(const Ship& ship, bool watertight, const Components* air)
    : ship_(ship), watertight_(watertight), air_(air), reader_(ship.blocks),
      paints_(new Paint[strides[2] * side]), planes_(6 * side) {}

Paint FaceFinder::paintOf(Block block) const {
    const BlockType& type = ship_.typeOf(block);
    return Paint::of(block.color(), type.isSeeThrough() ? Finish::Glass
                                    : type.glows()      ? Finish::Light
                                                        : Finish::Matte);
}

bool FaceFinder::isPlain(Block block) const {
    return block.shape() == Shape::Cube && (watertight_ || !ship_.typeOf(block).isSeeThrough());
}

BrickMask FaceFinder::unusualCellsOf(const BrickPtr& brick) const {
    return brick ? brick->maskWhere([this](Block block) { return !isPlain(block); }) : BrickMask();
}

ChunkFaces FaceFinder::facesOf(std::span<const PlacedBrick> bricks) {
    origin_ = originOf(bricks.front().coord) & ~(side - 1);
    faces_.finished.clear();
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
        const BrickPtr& next = ship_.blocks.brickAt(nextCoord);
        BrickMask squares = brick.mask() & ~brick.mask().neighbors(direction, maskOf(next));

        // Masks settle all sides between plain cubes and air. Shapes and glass are looked at one by one.
        const auto plain = [this](Block block) { return isPlain(block); };
        if (anyUnusual || (next && !std::all_of(next->palette().begin(), next->palette().end(), plain))) {
            const BrickMask beside = unusual.neighbors(direction, unusualCellsOf(next));
            ((unusual | beside) & brick.mask()).forEach([&](int index) {
                const Cell cell = brickOrigin + cellInBrick(index);
                const Cover part = visiblePart(cell, brick.at(index), direction);
                const bool joins = part == 0 || mayJoinSide(cell, brick.at(index), direction);
                part == fullCover&& joins ? squares.set(index) : squares.reset(index);
                if (part != 0 && !squares.test(index))
                    addPartOfSide(cell, brick.at(index), direction, part,
                                  joins ? faces_.joinable : faces_.finished);
            });
        }
        if (air_) {
            // What lies behind glass touches no air, and is kept.
            const BrickMask air = air_->cellsIn(placed.coord, Components::outside)
                                      .neighbors(direction, air_->cellsIn(nextCoord, Components::outside));
            squares &= air | brick.mask().neighbors(direction, maskOf(next));
        }
        addSquares(direction, squares, brickOrigin - origin_);
        painted |= squares;
    }
    notePaints(brick, painted, brickOrigin - origin_);

    unusual.forEach([&](int index) {
        const Cell cell = brickOrigin + cellInBrick(index);
        for (const BasicFace& face : basicSolidOf(brick.at(index)).faces)
            if (!face.side && (!air_ || air_->componentAt(cell) == Components::outside))
                addSolidFace(cell, brick.at(index), face);
    });
}

Cover FaceFinder::visiblePart(const Cell& cell, Block block, Direction direction) {
    const Cover mine = basicSolidOf(block).cover(direction);
    const Cell beside = cell + vectorOf(direction);
    const Block other = reader_.get(beside);
    const Cover theirs = other ? basicSolidOf(other).cover(opposite(direction)) : 0;
    const auto inAir = static_cast<Cover>(mine & ~theirs);
    const bool seenThrough =
        other && !watertight_ && ship_.typeOf(other).isSeeThrough() && !ship_.typeOf(block).isSeeThrough();
    const Cover behindGlass = seenThrough ? mine & theirs : 0;
    return inAir == 0 || (air_ && air_->componentAt(beside) != Components::outside) ? behindGlass
                                                                                    : inAir | behindGlass;
}

bool FaceFinder::mayJoinSide(const Cell& cell, Block block, Direction direction) {
    if (!watertight_ || block.shape() == Shape::Cube)
        return true;
    return std::none_of(allDirections.begin(), allDirections.end(), [&](Direction edge) {
        return axisOf(edge) != axisOf(direction) && coversAtEdge(block, direction, edge) &&
               !coversAtEdge(block, edge, direction) &&
               coversAtEdge(reader_.get(cell + vectorOf(edge)), direction, opposite(edge));
    });
}

bool FaceFinder::mayJoinSlant(const Cell& cell, const BasicFace& face) {
    // The edges of a triangle cross the cell's sides, and there is always something solid behind those.
    if (!watertight_ || face.corners.size() == 3)
        return true;
    const Direction first = nearestDirection(face.normal);
    const Direction second = nearestDirection(face.normal - vectorOf(first));
    const auto isUnbacked = [&](Direction along, Direction out) {
        const Cell behind = cell - vectorOf(out);
        return !coversAtEdge(reader_.get(behind), out, along) && reader_.get(behind + vectorOf(along));
    };
    return !isUnbacked(first, second) && !isUnbacked(second, first);
}

void FaceFinder::addSolidFace(const Cell& cell, Block block, const BasicFace& face) {
    polygon_.clear();
    for (const glm::ivec3& corner : face.corners)
        polygon_.push_back((cell + corner) * 2);
    appendPolygon(mayJoinSlant(cell, face) ? faces_.joinable : faces_.finished, polygon_, face.normal,
                  paintOf(block));
}

void FaceFinder::addPartOfSide(const Cell& cell, Block block, Direction direction, Cover part,
                               std::vector<Face>& faces) {
    const int axis = axisOf(direction);
    const glm::ivec3 middle = cell * 2 + 1 + vectorOf(direction);
    const glm::ivec3 u = vectorOf(directionAlong((axis + 1) % 3, true));
    const glm::ivec3 v = vectorOf(directionAlong((axis + 2) % 3, true));
    const std::array toEdges{-u, u, -v, v};
    // A part is the whole, the quarter at one edge, or the half at two edges that meet.
    const glm::ivec3 first = toEdges.at(std::countr_zero(part));
    const glm::ivec3 last = toEdges.at(std::bit_width(part) - 1);
    if (part == fullCover) {
        polygon_ = {middle - u - v, middle + u - v, middle + u + v, middle - u + v};
    } else if (first == last) {
        const glm::ivec3 along = first == u || first == -u ? v : u;
        polygon_ = {middle, middle + first - along, middle + first + along};
    } else {
        polygon_ = {middle + first + last, middle + first - last, middle - first + last};
    }
    appendPolygon(faces, polygon_, vectorOf(direction), paintOf(block));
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

void FaceFinder::notePaints(const Brick& brick, const BrickMask& cells, const Cell& corner) {
    palette_.clear();
    for (const Block block : brick.palette())
        palette_.push_back(paintOf(block));
    const Paint* const palette = palette_.data();
    for (int word = 0; word < BrickMask::wordCount; ++word) {
        if (cells.words[word] == 0)
            continue;
        Paint* const rows =
            &paints_[corner.x + (corner.y + word % 4 * 4) * strides[1] + (corner.z + word / 4) * strides[2]];
        int rank = brick.rankOf(word * 64);
        for (std::uint64_t bits = brick.mask().words[word]; bits != 0; bits &= bits - 1) {
            const int bit = std::countr_zero(bits);
            rows[(bit & 15) + (bit >> 4) * strides[1]] = palette[brick.slotAtRank(rank++)];
        }
    }
}

void FaceFinder::mergePlane(Direction direction, int layer) {
    const int axis = axisOf(direction);
    const int bitStride = strides[bitAxes[axis]];
    const int rowStride = strides[rowAxes[axis]];
    const int offset = isPositive(direction) ? origin_[axis] + layer + 1 : -(origin_[axis] + layer);
    const FaceNormal normal = vectorOf(direction);
    Plane& plane = planes_[indexOf(direction) * side + layer];

    for (int row = 0; row < side; ++row) {
        while (plane[row] != 0) {
            const int bit = std::countr_zero(plane[row]);
            const Paint* const start = &paints_[layer * strides[axis] + row * rowStride + bit * bitStride];
            const Paint paint = *start;
            const auto runOf = [&](const Paint* cells, int most) {
                int length = 0;
                while (length < most && cells[length * bitStride] == paint)
                    ++length;
                return length;
            };
            const int width = runOf(start, std::countr_one(plane[row] >> bit));
            const std::uint64_t run = ~std::uint64_t{0} >> (side - width) << bit;
            int height = 0;
            do
                plane[row + height++] &= ~run;
            while (row + height < side && (plane[row + height] & run) == run &&
                   runOf(start + height * rowStride, width) == width);

            std::pair across(2 * (origin_[bitAxes[axis]] + bit), 2 * (origin_[bitAxes[axis]] + bit + width));
            std::pair up(2 * (origin_[rowAxes[axis]] + row), 2 * (origin_[rowAxes[axis]] + row + height));
            if (bitAxes[axis] != (axis + 1) % 3)
                std::swap(across, up);
            const bool atBorder = bit == 0 || row == 0 || bit + width == side || row + height == side;
            (atBorder || hasShapes_ ? faces_.joinable : faces_.finished)
                .push_back({2 * offset, up.first, up.second, across.first, across.second, across.first,
                            across.second, paint, normal});
        }
    }
}

} // namespace hw
