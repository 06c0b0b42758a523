#pragma once

#include "core/model/catalog.h"

namespace hw {

/// A region is 32 x 32 x 32 cells of one level of detail. A cell of level n spans 2^n cells of the ship.
inline constexpr int regionShift = 5;
inline constexpr int regionSide = 1 << regionShift;
inline constexpr int detailLevels = 8;
using RegionCoord = glm::ivec3;

/// A region has one compacted buffer for each of these. The first six hold plain rectangles by Direction.
enum class Bucket : std::uint8_t {
    /// The faces of opaque shapes other than cubes.
    Pieces = 6,
    Marked,
    Glass,
    /// Close the gaps that a coarse region would show beside a finer one.
    Seams
};
inline constexpr int bucketCount = 10;
constexpr int indexOf(Bucket bucket) {
    return static_cast<int>(bucket);
}

/// A merged rectangle or a face of a shape, as resources/shaders/faces.vert reads it. It holds its own
/// position, so that all regions of a ship are drawn by one call.
struct FaceRecord {
    /// x and y of the lowest cell, 16 bits each, from the world's lowest corner.
    std::uint32_t place = 0;
    /// z; then the cells spanned along each axis less one, 5 bits each; then `markedBit`.
    std::uint32_t span = 0;
    /// The colour; then the normal's components plus one, 2 bits each; then `pieceBit` and `glowBit`.
    std::uint32_t look = 0;
    /// Four corners of 3 bits and then the level; or, in a marked record, `Marking::packed`.
    std::uint32_t detail = 0;

    static constexpr std::uint32_t markedBit = 1U << 31;
    static constexpr std::uint32_t pieceBit = 1U << 30;
    static constexpr std::uint32_t glowBit = 1U << 31;

    /// `origin` is in the ship's cells, and `size` in those of the record's level.
    void setCells(const Cell& origin, const glm::ivec3& size) {
        const glm::uvec3 from(origin - limits::minCoordinate);
        const glm::uvec3 more(size - 1);
        place = from.x | from.y << 16;
        span = (span & markedBit) | from.z | more.x << 16 | more.y << 21 | more.z << 26;
    }
    static std::uint32_t packedNormal(const glm::ivec3& normal) {
        return (normal.x + 1) << 24 | (normal.y + 1) << 26 | (normal.z + 1) << 28;
    }

    Cell origin() const { return Cell(place & 0xFFFF, place >> 16, span & 0xFFFF) + limits::minCoordinate; }
    glm::ivec3 size() const { return glm::ivec3(span >> 16 & 31, span >> 21 & 31, span >> 26 & 31) + 1; }
    glm::ivec3 normal() const { return glm::ivec3(look >> 24 & 3, look >> 26 & 3, look >> 28 & 3) - 1; }
    Color color() const { return look & 0xFFFFFF; }
    bool isPiece() const { return (look & pieceBit) != 0; }

    friend bool operator==(const FaceRecord&, const FaceRecord&) = default;
    friend bool operator<(const FaceRecord& a, const FaceRecord& b) {
        return std::tie(a.place, a.span, a.look, a.detail) < std::tie(b.place, b.span, b.look, b.detail);
    }
};

} // namespace hw
