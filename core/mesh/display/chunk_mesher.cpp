#include "core/mesh/display/chunk_mesher.h"

#include "core/mesh/display/device_buckets.h"
#include "core/mesh/display/face_sheets.h"
#include "core/mesh/display/marking.h"
#include "core/mesh/display/piece_table.h"

#include <set>

namespace hw {
namespace {

/// More models than this in one chunk would stall a frame.
constexpr std::size_t mostDevicesInChunk = 512;
constexpr std::size_t mostSlightDevicesInChunk = 4096;

Cell octantOrigin(int octant) {
    return Cell(octant & 1, octant >> 1 & 1, octant >> 2) * brickSide;
}

/// Of a cube's face.
std::uint32_t packedCorners(const SolidFace& face) {
    std::uint32_t packed = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        const glm::ivec3 corner = face.corners[i] / latticeSteps;
        packed |= (corner.x | corner.y << 1 | corner.z << 2) << FaceRecord::cornerBits * i;
    }
    return packed;
}

/// The cells of a brick that lie in the chosen slices across `axis`.
BrickMask sliceMask(int axis, std::uint32_t chosen) {
    BrickMask mask;
    for (int word = 0; word < BrickMask::wordCount; ++word) {
        if (axis == 0) {
            mask.words[word] = (chosen & 0xFFFF) * std::uint64_t{0x0001000100010001};
        } else if (axis == 1) {
            const std::uint64_t rows = chosen >> word % 4 * 4;
            mask.words[word] = ((rows & 1) | (rows & 2) << 15 | (rows & 4) << 30 | (rows & 8) << 45) * 0xFFFF;
        } else {
            mask.words[word] = (chosen >> word / 4 & 1) != 0 ? ~std::uint64_t{0} : 0;
        }
    }
    return mask;
}

BrickMask visibleBeside(const LevelBrick& brick, Direction side) {
    static const BrickMask openSpace = BrickMask::full();
    const LevelBrick* const next = brick.neighbors[indexOf(side)];
    return brick.visible().neighbors(side, next ? next->visible() : openSpace);
}

/// Whether the side of a block, which has this outline, can be seen past its neighbour. Level 0 alone.
bool showsPastNeighbor(const LevelBrick& brick, int index, Direction side, const SideOutline& outline) {
    const Cell beside = cellInBrick(index) + vectorOf(side);
    const LevelBrick* const owner =
        brickOf(beside) == BrickCoord(0) ? &brick : brick.neighbors[indexOf(side)];
    if (!owner)
        return true;
    const int next = indexInBrick(beside);
    if (!owner->visible().test(next))
        return false;
    const bool mayHide =
        owner->cells.glass().test(next) ? brick.cells.glass().test(index) : owner->cells.shaped().test(next);
    return !mayHide || !hides(owner->blocks->at(next).outline(opposite(side)), outline);
}

/// The cubes, of glass or not, whose face on `side` can be seen.
BrickMask facesToward(const LevelBrick& brick, Direction side, const BrickMask& within) {
    const BrickMask open = visibleBeside(brick, side) & within;
    BrickMask faces = brick.cells.solid() & open;
    const LevelBrick* const next = brick.neighbors[indexOf(side)];
    if (!brick.cells.rare && !(next && next->cells.rare))
        return faces;
    const BrickMask& none = maskOf(nullptr);
    const BrickMask byGlass = brick.cells.glass().neighbors(side, next ? next->cells.glass() : none);
    const BrickMask byShape = brick.cells.shaped().neighbors(side, next ? next->cells.shaped() : none);
    faces |= brick.cells.glass() & ~brick.cells.shaped() & open & (~byGlass | byShape);
    faces |= brick.cells.devices() & open &
             ~brick.cells.devices().neighbors(side, next ? next->cells.devices() : none);
    // A box must be closed towards a slight model, which may be drawn beside it.
    faces |=
        brick.cells.bulky() & open & ~brick.cells.bulky().neighbors(side, next ? next->cells.bulky() : none);
    (faces & byShape).forEach([&](int index) {
        if (!showsPastNeighbor(brick, index, side, SideOutline::whole()))
            faces.reset(index);
    });
    return faces;
}

class ChunkMesher {
public:
    ChunkMesher(const DisplayChunk& chunk, const Catalog& catalog, const Livery& livery)
        : chunk_(chunk), catalog_(catalog), livery_(livery) {}

    ChunkRecords run() {
        for (int octant = 0; octant < 8; ++octant) {
            const LevelBrick* const brick = chunk_.bricks[octant];
            if (brick && brick->cells.rare)
                brick->cells.shaped().forEach([&](int index) { addPieces(octant, index); });
            if (brick && chunk_.level > 0)
                for (const Direction side : allDirections)
                    exposed_[octant] |= brick->cells.solid() & visibleBeside(*brick, side);
        }
        for (const SolidFace& face : solidOf(Shape::Cube, {}).faces) {
            sheets_->begin(*face.side);
            for (int octant = 0; octant < 8; ++octant)
                if (chunk_.bricks[octant])
                    addCubeFaces(octant, face);
            sheets_->mergeInto(records_, chunk_);
        }
        listDevices(false, mostDevicesInChunk);
        listDevices(true, mostSlightDevicesInChunk);
        return std::move(records_);
    }

private:
    /// A record with nothing but the block's paint.
    FaceRecord paintedRecord(Block block) {
        Paint paint = livery_(block.paint());
        if (catalog_[block.type()].isSeeThrough())
            paint.finish = Finish::Matte;
        records_.hasFinishes = records_.hasFinishes || paint.finish != Finish::Matte;
        return {0, 0, paint.color | (catalog_[block.type()].glows() ? FaceRecord::glowBit : 0),
                static_cast<std::uint32_t>(paint.finish) << FaceRecord::finishShift};
    }

    int bucketOf(const BlockType& type, bool marked, Direction side) const {
        if (type.model && chunk_.level == 0)
            return indexOf(deviceBucketOf(type));
        return type.isSeeThrough() ? indexOf(Bucket::Glass)
               : marked            ? indexOf(Bucket::Marked)
                                   : indexOf(side);
    }

    FaceSheets::Style styleOf(const Cell& local, Block block, const SolidFace& face) {
        const BlockType& type = catalog_[block.type()];
        const bool marked = chunk_.level == 0 && isMarked(type, block);
        const Cell cell = chunk_.coord * chunkSide + local;
        const FaceRecord painted = paintedRecord(block);
        return {painted.shading | FaceRecord::packedNormal(face.normal),
                painted.detail | (marked ? markingOf(catalog_, cell, block, *face.side).packed()
                                         : packedCorners(face) | chunk_.level << FaceRecord::levelShift),
                static_cast<std::uint8_t>(bucketOf(type, marked, *face.side)), marked};
    }

    void listDevices(bool slight, std::size_t most) {
        std::set<Device> found;
        for (const LevelBrick* const brick : chunk_.bricks) {
            if (!brick || !brick->cells.rare)
                continue;
            const BrickMask& bulky = brick->cells.bulky();
            ((slight ? brick->cells.devices() & ~bulky : bulky) & brick->visible()).forEach([&](int index) {
                const Block block = brick->blocks->at(index);
                if (found.size() <= most)
                    found.insert(Device::at(originOf(brick->coord) + cellInBrick(index), block));
            });
        }
        if (found.size() > most)
            return;
        for (Device device : found) {
            device.block = catalog_.plain(device.block).withPaint(livery_(device.block.paint()));
            records_.devices.push_back(device);
        }
    }

    void addCubeFaces(int octant, const SolidFace& face) {
        const LevelBrick& brick = *chunk_.bricks[octant];
        const Direction side = *face.side;
        const int axis = axisOf(side);
        const Cell origin = octantOrigin(octant);
        const std::uint32_t stale = chunk_.staleSlices[axis] >> origin[axis] & 0xFFFF;
        if (stale == 0)
            return;
        const BrickMask faces = facesToward(brick, side, sliceMask(axis, stale));
        Block styled;
        FaceSheets::Style style{};
        faces.forEach([&](int index) {
            const Cell local = origin + cellInBrick(index);
            const Block block = brick.blocks ? brick.blocks->at(index) : blockSeenFrom(brick, index, side);
            if (block != styled || style.marked)
                style = styleOf(local, styled = block, face);
            sheets_->add(local, style);
        });

        if (chunk_.level == 0 || (origin[axis] != 0) != isPositive(side))
            return;
        const BrickMask border = sliceMask(axis, stale & (isPositive(side) ? 0x8000 : 1));
        (exposed_[octant] & border & ~faces).forEach([&](int index) {
            const Cell local = origin + cellInBrick(index);
            FaceSheets::Style seam = styleOf(local, blockSeenFrom(brick, index, side), face);
            seam.bucket = indexOf(Bucket::Seams);
            sheets_->add(local, seam);
        });
    }

    /// Whether a cell, measured from the chunk's origin, holds this shape in view.
    bool showsShape(const Cell& local, Block block) const {
        if (!Box{Cell(0), Cell(chunkSide - 1)}.contains(local))
            return false;
        const BrickCoord half = brickOf(local);
        const LevelBrick* const brick = chunk_.bricks[half.x | half.y << 1 | half.z << 2];
        const int index = indexInBrick(local);
        return brick && brick->cells.shaped().test(index) && brick->visible().test(index) &&
               brick->blocks->at(index) == block;
    }

    /// The cells that a slanted face spans from here, as slopes merge along their ridge. Zero where the
    /// face is not seen, or belongs to a run that began earlier.
    glm::ivec3 slantedRun(const Cell& local, Block block, const glm::ivec3& ridge) const {
        const bool merges = ridge != glm::ivec3(0);
        if (!showsShape(local, block) || (merges && showsShape(local - ridge, block)))
            return glm::ivec3(0);
        int more = 0;
        while (merges && showsShape(local + ridge * (more + 1), block))
            ++more;
        return 1 + ridge * more;
    }

    void addPieces(int octant, int index) {
        const LevelBrick& brick = *chunk_.bricks[octant];
        const Block block = brick.blocks->at(index);
        const Cell local = octantOrigin(octant) + cellInBrick(index);
        const FaceRecord painted = paintedRecord(block);
        for (const Piece& piece : piecesOf(block.pose())) {
            const glm::ivec3 size =
                piece.side
                    ? glm::ivec3(showsPastNeighbor(brick, index, *piece.side, block.outline(*piece.side)))
                    : slantedRun(local, block, piece.ridge);
            if (size.x == 0)
                continue;
            FaceRecord record = painted;
            record.shading |= FaceRecord::pieceBit;
            record.detail |= piece.number;
            record.setCells(chunk_.coord * chunkSide + local, size);
            if (brick.cells.glass().test(index)) {
                records_[indexOf(Bucket::Glass)].push_back(record);
                continue;
            }
            records_[indexOf(Bucket::Pieces) + indexOf(piece.leaning)].push_back(record);
            NormalRange& normals = records_.pieceNormals[indexOf(piece.leaning)];
            normals = {glm::min(normals.low, piece.normal), glm::max(normals.high, piece.normal)};
        }
    }

    const DisplayChunk& chunk_;
    const Catalog& catalog_;
    const Livery& livery_;
    /// Not `make_unique`, which would clear all the styles.
    std::unique_ptr<FaceSheets> sheets_ = std::make_unique_for_overwrite<FaceSheets>();
    /// Above level 0: the solid cells that have a face.
    std::array<BrickMask, 8> exposed_;
    ChunkRecords records_;
};

} // namespace

ChunkRecords meshStaleSlices(const DisplayChunk& chunk, const Catalog& catalog, const Livery& livery) {
    return ChunkMesher(chunk, catalog, livery).run();
}

void replaceStaleSlices(DisplayChunk& chunk, RecordStore& store, ChunkRecords fresh) {
    const std::function<bool(const FaceRecord&)> isStale = [&chunk](const FaceRecord& record) {
        const glm::ivec3 normal = record.normal();
        const int axis = normal.x != 0 ? 0 : normal.y != 0 ? 1 : 2;
        const int slice = record.origin()[axis] >> chunk.level & (chunkSide - 1);
        return record.isPiece() || (chunk.staleSlices[axis] >> slice & 1) != 0;
    };
    chunk.buffers.resize(bucketCount);
    for (int bucket = 0; bucket < bucketCount; ++bucket)
        chunk.buffers[bucket].replace(store, isStale, std::move(fresh[bucket]));
    chunk.pieceNormals = fresh.pieceNormals;
    chunk.devices = std::move(fresh.devices);
    chunk.hasFinishes = chunk.hasFinishes || fresh.hasFinishes;
    chunk.staleSlices = {};
}

} // namespace hw
