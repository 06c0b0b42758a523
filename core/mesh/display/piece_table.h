#pragma once

#include "core/model/shapes/solid.h"

namespace hw {

/// A face of a shape, or part of one with many corners, as resources/shaders/faces.vert reads it.
struct PieceQuad {
    /// A corner in each word, on the lattice. The first three also hold the unit normal's coordinates.
    std::array<std::uint32_t, 4> words{};

    // The shader has the same constants under the same names.
    static constexpr glm::uvec3 latticeShifts{0, 6, 12};
    static constexpr std::uint32_t latticeMask = 63;
    static constexpr int unitShift = 18;
    static constexpr int unitOne = 8191;

    glm::ivec3 corner(int index) const { return glm::uvec3(words[index]) >> latticeShifts & latticeMask; }
};

struct Piece {
    /// Its place among `pieceQuads`.
    std::uint32_t number = 0;
    std::optional<Direction> side;
    /// An axis along which a row of equal blocks can share one record, or zero.
    glm::ivec3 ridge{0};
    /// Of unit length, and the direction that is nearest to it.
    glm::vec3 normal{0};
    Direction leaning = Direction::Up;
};

/// What is drawn of a shape. Any thread may call this.
const std::vector<Piece>& piecesOf(Pose pose);

/// The quads of all shapes that `piecesOf` was asked for so far, from `first` on. Numbers never change.
std::vector<PieceQuad> pieceQuads(std::size_t first = 0);

} // namespace hw
