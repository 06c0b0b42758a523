#pragma once

#include "core/model/catalog.h"

namespace hw {

/// A chunk is 32 x 32 x 32 cells of one level of detail. A cell of level n spans 2^n cells of the ship.
inline constexpr int chunkShift = 5;
inline constexpr int chunkSide = 1 << chunkShift;
inline constexpr int detailLevels = 8;
using ChunkCoord = glm::ivec3;

/// A chunk has one compacted buffer for each of these. The first six hold plain rectangles by Direction.
enum class Bucket : std::uint8_t {
    /// The first of six for the faces of opaque shapes other than cubes, by the Direction that they lean to.
    Pieces = 6,
    Marked = 12,
    Glass,
    /// The marked boxes of devices whose models are drawn instead from near: of one cell, and of several.
    SmallDevices,
    LargeDevices,
    /// The same for slight models, which are drawn from much farther.
    SmallSlightDevices,
    LargeSlightDevices,
    /// Close the gaps that a coarse chunk would show beside a finer one.
    Seams
};
inline constexpr int bucketCount = 19;
constexpr int indexOf(Bucket bucket) {
    return static_cast<int>(bucket);
}

/// A merged rectangle or a face of a shape, as resources/shaders/faces.vert reads it. It holds its own
/// position, so that all chunks of a ship are drawn by one call.
struct FaceRecord {
    /// The lowest cell's x and y, counted from the world's lowest corner.
    std::uint32_t place = 0;
    /// Its z, the cells spanned along each axis less one, and `markedBit`.
    std::uint32_t span = 0;
    /// The colour, `pieceBit`, `glowBit` and, but for a piece, the normal's coordinates plus one.
    std::uint32_t shading = 0;
    /// Four corners and then the level. In a marked record, `Marking::packed`; in a piece, its quad's number.
    /// The finish is in the top bits of each.
    std::uint32_t detail = 0;

    // The shader has the same constants under the same names.
    static constexpr int coordinateBits = 16;
    static constexpr std::uint32_t coordinateMask = 0xFFFF;
    static constexpr glm::uvec3 sizeShifts{16, 21, 26};
    static constexpr std::uint32_t sizeMask = 31;
    static constexpr std::uint32_t markedBit = 1U << 31;
    static constexpr glm::uvec3 normalShifts{24, 26, 28};
    static constexpr std::uint32_t normalMask = 3;
    static constexpr std::uint32_t pieceBit = 1U << 30;
    static constexpr std::uint32_t glowBit = 1U << 31;
    static constexpr int cornerBits = 3;
    static constexpr int levelShift = 4 * cornerBits;
    static constexpr int finishShift = 30;

    /// `origin` is in the ship's cells, and `size` in those of the record's level.
    void setCells(const Cell& origin, const glm::ivec3& size) {
        const glm::uvec3 from(origin - limits::minCoordinate);
        const glm::uvec3 more = glm::uvec3(size - 1) << sizeShifts;
        place = from.x | from.y << coordinateBits;
        span = (span & markedBit) | from.z | more.x | more.y | more.z;
    }
    static std::uint32_t packedNormal(const glm::ivec3& normal) {
        const glm::uvec3 fields = glm::uvec3(normal + 1) << normalShifts;
        return fields.x | fields.y | fields.z;
    }

    Cell origin() const {
        return Cell(place & coordinateMask, place >> coordinateBits, span & coordinateMask) +
               limits::minCoordinate;
    }
    glm::ivec3 size() const { return glm::ivec3(glm::uvec3(span) >> sizeShifts & sizeMask) + 1; }
    glm::ivec3 normal() const { return glm::ivec3(glm::uvec3(shading) >> normalShifts & normalMask) - 1; }
    Color color() const { return shading & 0xFFFFFF; }
    Finish finish() const { return static_cast<Finish>(detail >> finishShift); }
    bool isPiece() const { return (shading & pieceBit) != 0; }

    friend bool operator==(const FaceRecord&, const FaceRecord&) = default;
    friend bool operator<(const FaceRecord& a, const FaceRecord& b) {
        return std::tie(a.place, a.span, a.shading, a.detail) <
               std::tie(b.place, b.span, b.shading, b.detail);
    }
};

} // namespace hw
