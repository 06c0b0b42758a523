#include "core/fit/blocks/ironing.h"

#include "core/base/parallel.h"
#include "core/fit/blocks/stairs.h"
#include "core/model/octree_builder.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

namespace hw::fit {
namespace {

struct Tread {
    Cell cell;
    Direction side;
};

std::vector<Tread> treadsIn(const Grid& grid, const PlacedBrick& placed, const RefitRules& rules) {
    std::vector<Tread> treads;
    OctreeReader blocks(grid.blocks);
    const BrickMask outside = rules.air().cellsIn(placed.coord, Components::outside);
    for (const Direction side : allDirections) {
        const auto mayBeTread = [&](Block block) {
            return !rules.isDevice(block) && isIn(ShapeSet::Basic, block.shape()) &&
                   block.outline(opposite(side)).full();
        };
        const BrickMask open =
            outside.neighbors(side, rules.air().cellsIn(placed.coord + vectorOf(side), Components::outside));
        (placed.brick->maskWhere(mayBeTread) & open).forEach([&](int index) {
            const Cell cell = originOf(placed.coord) + cellInBrick(index);
            const Block before = blocks.get(cell + vectorOf(side));
            if (!isMostlyFilled(before) && isIn(ShapeSet::Basic, before.shape()) &&
                readFace(blocks, cell, side).kind == FaceReading::Kind::Tread)
                treads.push_back({cell, side});
        });
    }
    return treads;
}

std::vector<std::vector<Tread>> treadsByBrick(const Grid& grid, const Octree& scope, const RefitRules& rules,
                                              Progress progress) {
    const std::vector<PlacedBrick> bricks = scope.bricks();
    std::vector<std::vector<Tread>> treads(bricks.size());
    parallelFor(
        bricks.size(), [&](std::size_t i) { treads[i] = treadsIn(grid, bricks[i], rules); }, progress, 2);
    return treads;
}

/// The corners of the treads, and the faces that meet at them.
class Skin {
public:
    Skin(const Grid& grid, const RefitRules& rules) : rules_(rules), blocks_(grid.blocks) {}

    void addTread(const Tread& tread) {
        for (const SolidFace& face : blocks_.get(tread.cell).solid().faces)
            if (!face.side || face.side == tread.side)
                for (const glm::ivec3& corner : face.corners)
                    addCorner(tread.cell + corner / latticeSteps);
    }

    void addFaces(Progress progress) {
        touched_.finish().forEach(Box::world(), [&](const Cell& cell, Block) {
            progress.throwIfCancelled();
            const Block block = blocks_.get(cell);
            if (!isIn(ShapeSet::Basic, block.shape()) ||
                (!rules_.isSealed(cell) && !rules_.wholeSidesOf(blocks_, cell))) {
                Box{cell, cell + 1}.forEachCell([&](const Cell& at) {
                    if (const auto found = numbers_.find(at); found != numbers_.end())
                        corners_[found->second].isPinned = true;
                });
            } else if (block) {
                for (const SolidFace& face : block.solid().faces)
                    if (isBare(blocks_, cell, face) &&
                        !rules_.isSealed(face.side ? cell + vectorOf(*face.side) : cell))
                        addFace(cell, face);
            }
        });
    }

    /// Treads of two and three blocks in turn are one slope, so each face takes after those around it.
    void blendNormals() {
        std::vector<glm::vec3> sums(corners_.size());
        for (const Face& face : faces_)
            for (int i = 0; i < face.count; ++i)
                if (face.corners[i] != noCorner)
                    sums[face.corners[i]] += face.normal;
        for (Face& face : faces_) {
            glm::vec3 sum = face.normal;
            for (int i = 0; i < face.count; ++i)
                if (face.corners[i] != noCorner && glm::dot(sums[face.corners[i]], face.normal) > 0)
                    sum += sums[face.corners[i]];
            face.normal = glm::normalize(sum);
        }
    }

    /// Moves each corner towards the planes that its faces should have.
    void relax() {
        std::vector<glm::vec4> pulls(corners_.size());
        for (const Face& face : faces_) {
            std::array<float, 4> heights{};
            float mean = 0;
            for (int i = 0; i < face.count; ++i) {
                const glm::vec3 move =
                    face.corners[i] == noCorner ? glm::vec3(0) : corners_[face.corners[i]].move;
                heights[i] = glm::dot(face.normal, glm::vec3(face.places[i]) + move);
                mean += heights[i] / static_cast<float>(face.count);
            }
            for (int i = 0; i < face.count; ++i)
                if (face.corners[i] != noCorner)
                    pulls[face.corners[i]] += glm::vec4(face.normal * (mean - heights[i]), 1);
        }
        for (std::size_t i = 0; i < corners_.size(); ++i) {
            Corner& corner = corners_[i];
            if (corner.isPinned || pulls[i].w == 0)
                continue;
            corner.move += 1.3F * glm::vec3(pulls[i]) / pulls[i].w;
            for (const glm::vec3& across : corner.heldAcross)
                corner.move -= across * glm::dot(across, corner.move);
            const glm::vec3 size = glm::abs(corner.move);
            corner.move /= std::max({size.x, size.y, size.z, farthest}) / farthest;
        }
    }

    CornerMoves moves() const {
        CornerMoves moved;
        for (const auto& [at, number] : numbers_)
            if (glm::length(corners_[number].move) > 0.03F)
                moved.emplace(at, corners_[number].move);
        return moved;
    }

private:
    static constexpr std::uint32_t noCorner = ~0U;
    static constexpr float farthest = 0.6F;

    struct Corner {
        glm::vec3 move{0};
        /// The directions in which flat faces hold it, at right angles to each other. Unused ones are zero.
        std::array<glm::vec3, 3> heldAcross{};
        bool isPinned = false;
    };
    struct Face {
        std::array<std::uint32_t, 4> corners{};
        /// Within its cell.
        std::array<glm::vec<3, std::int8_t>, 4> places{};
        int count = 0;
        /// The way that it should face.
        glm::vec3 normal{0};
    };

    void addCorner(const Cell& at) {
        if (!numbers_.emplace(at, corners_.size()).second)
            return;
        corners_.emplace_back();
        Box{at - 1, at}.intersected(Box::world()).forEachCell([&](const Cell& cell) {
            touched_.set(cell, Block(1, 0));
        });
    }

    /// Nothing for a face that must keep its plane.
    std::optional<glm::vec3> wantedNormal(const Cell& cell, const SolidFace& face, bool liesAmongTreads) {
        const glm::vec3 own = glm::normalize(glm::vec3(face.normal));
        const Block block = blocks_.get(cell);
        glm::vec3 sum(0);
        bool isRiser = !face.side && liesAmongTreads;
        for (const Direction side : allDirections) {
            if (glm::dot(own, glm::vec3(vectorOf(side))) <= 0 || !isMostlyFilled(block) ||
                isMostlyFilled(blocks_.get(cell + vectorOf(side))))
                continue;
            const FaceReading reading = readFace(blocks_, cell, side);
            if (reading.kind == FaceReading::Kind::Tread)
                sum += glm::normalize(reading.normal);
            isRiser = isRiser || (face.side && reading.kind == FaceReading::Kind::Riser);
        }
        if (sum != glm::vec3(0))
            return glm::normalize(sum);
        // It has no say of its own, and will take after the treads.
        return isRiser ? std::optional(own * 0.01F) : std::nullopt;
    }

    void addFace(const Cell& cell, const SolidFace& solidFace) {
        Face face;
        int moving = 0;
        for (const glm::ivec3& corner : solidFace.corners) {
            const auto found = numbers_.find(cell + corner / latticeSteps);
            moving += found != numbers_.end() ? 1 : 0;
            face.places[face.count] = corner / latticeSteps;
            face.corners[face.count++] = found == numbers_.end() ? noCorner : found->second;
        }
        if (moving == 0)
            return;
        if (const std::optional<glm::vec3> normal = wantedNormal(cell, solidFace, moving == face.count)) {
            face.normal = *normal;
            faces_.push_back(face);
            return;
        }
        for (int i = 0; i < face.count; ++i)
            if (face.corners[i] != noCorner)
                hold(corners_[face.corners[i]], solidFace.normal);
    }

    static void hold(Corner& corner, glm::vec3 normal) {
        for (glm::vec3& across : corner.heldAcross) {
            if (across == glm::vec3(0) && glm::length(normal) > 0.01F)
                across = glm::normalize(normal);
            normal -= across * glm::dot(across, normal);
        }
    }

    const RefitRules& rules_;
    OctreeReader blocks_;
    std::unordered_map<Cell, std::uint32_t, CellHash> numbers_;
    std::vector<Corner> corners_;
    std::vector<Face> faces_;
    OctreeBuilder touched_;
};

} // namespace

bool isBare(OctreeReader& blocks, const Cell& cell, const SolidFace& face) {
    return !face.side || !hides(blocks.get(cell + vectorOf(*face.side)).outline(opposite(*face.side)),
                                blocks.get(cell).outline(*face.side));
}

CellMasks treadsAmong(const Grid& grid, const Octree& scope, const RefitRules& rules, Progress progress) {
    CellMasks cells;
    for (const std::vector<Tread>& treads : treadsByBrick(grid, scope, rules, progress))
        for (const Tread& tread : treads)
            cells[brickOf(tread.cell)].set(indexInBrick(tread.cell));
    return cells;
}

CornerMoves ironStairs(const Grid& grid, const Octree& scope, const RefitRules& rules, Progress progress) {
    const std::vector<std::vector<Tread>> treads = treadsByBrick(grid, scope, rules, progress.stage(0, 0.3));
    Skin skin(grid, rules);
    for (std::size_t i = 0; i < treads.size(); ++i) {
        progress.stage(0.3, 0.4).report(i, treads.size());
        for (const Tread& tread : treads[i])
            skin.addTread(tread);
    }
    skin.addFaces(progress);
    constexpr std::size_t blends = 4;
    constexpr std::size_t steps = 30;
    for (std::size_t step = 0; step < steps; ++step) {
        progress.stage(0.7, 1).report(step, steps);
        step < blends ? skin.blendNormals() : skin.relax();
    }
    return skin.moves();
}

} // namespace hw::fit
