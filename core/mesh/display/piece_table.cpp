#include "core/mesh/display/piece_table.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <map>
#include <mutex>

namespace hw {
namespace {

class QuadRegister {
public:
    std::uint32_t numberOf(const PieceQuad& quad) {
        const std::lock_guard lock(mutex_);
        const auto [entry, isNew] = numbers_.emplace(quad.words, quads_.size());
        if (isNew)
            quads_.push_back(quad);
        return entry->second;
    }

    std::vector<PieceQuad> from(std::size_t first) {
        const std::lock_guard lock(mutex_);
        return {quads_.begin() + static_cast<std::ptrdiff_t>(first), quads_.end()};
    }

private:
    std::mutex mutex_;
    std::map<decltype(PieceQuad::words), std::uint32_t> numbers_;
    std::vector<PieceQuad> quads_;
};

QuadRegister& quadRegister() {
    static QuadRegister quads;
    return quads;
}

/// The quad of a fan that starts at the face's corner `second`. A triangle repeats its last corner.
PieceQuad quadOf(const SolidFace& face, std::size_t second) {
    const glm::dvec3 normal = glm::normalize(glm::dvec3(face.normal));
    PieceQuad quad;
    for (int i = 0; i < 4; ++i) {
        const std::size_t corner = i == 0 ? 0 : std::min(second + i - 1, face.corners.size() - 1);
        const glm::uvec3 fields = glm::uvec3(face.corners[corner]) << PieceQuad::latticeShifts;
        const long unit = i < 3 ? std::lround(normal[i] * PieceQuad::unitOne) + PieceQuad::unitOne : 0;
        quad.words[i] =
            fields.x | fields.y | fields.z | static_cast<std::uint32_t>(unit) << PieceQuad::unitShift;
    }
    return quad;
}

glm::ivec3 ridgeOf(const SolidFace& face) {
    for (int axis = 0; axis < 3 && !face.side && face.corners.size() == 4; ++axis) {
        const glm::ivec3 step = vectorOf(directionAlong(axis, true));
        const auto hasPartner = [&](const glm::ivec3& corner) {
            return std::ranges::count(face.corners, corner + step * latticeSteps) > 0;
        };
        if (std::ranges::count_if(face.corners, hasPartner) == 2)
            return step;
    }
    return glm::ivec3(0);
}

} // namespace

const std::vector<Piece>& piecesOf(Pose pose) {
    static std::array<std::once_flag, Pose::count> made;
    static std::array<std::vector<Piece>, Pose::count> known;
    std::vector<Piece>& pieces = known[pose.index()];
    std::call_once(made[pose.index()], [&] {
        for (const SolidFace& face : solidOf(pose).faces) {
            const glm::vec3 normal = glm::normalize(glm::vec3(face.normal));
            const Direction leaning = std::ranges::max(allDirections, {}, [&](Direction side) {
                return glm::dot(normal, glm::vec3(vectorOf(side)));
            });
            for (std::size_t second = 1; second + 1 < face.corners.size(); second += 2)
                pieces.push_back({quadRegister().numberOf(quadOf(face, second)), face.side, ridgeOf(face),
                                  normal, leaning});
        }
    });
    return pieces;
}

std::vector<PieceQuad> pieceQuads(std::size_t first) {
    return quadRegister().from(first);
}

} // namespace hw
