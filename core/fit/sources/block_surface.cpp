#include "core/fit/sources/block_surface.h"

#include "core/analysis/clear_lines.h"
#include "core/analysis/components/components.h"
#include "core/base/parallel.h"
#include "core/fit/solver/pose_library.h"
#include "core/fit/sources/treads.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"

#include <glm/geometric.hpp>

namespace hw::fit {
namespace {

class SiteMaker {
public:
    SiteMaker(const Ship& ship, const Components& air, const Treads& treads)
        : ship_(ship), air_(air), treads_(treads), blocks_(ship.blocks) {}

    /// The sides that must stay whole to keep a room sealed, or nothing if the cell must not change at all.
    std::optional<std::uint8_t> wholeSidesOf(const Cell& cell) {
        const Block own = blocks_.get(cell);
        if (isDevice(own) || isSealed(cell) || !Box::world().contains(cell))
            return std::nullopt;
        unsigned sides = 0;
        for (const Direction side : allDirections) {
            const Cell next = cell + vectorOf(side);
            const Block other = blocks_.get(next);
            if (isDevice(other))
                return std::nullopt;
            if (!other.outline(opposite(side)).full() && isSealed(next)) {
                if (!own.outline(side).full())
                    return std::nullopt;
                sides |= 1U << indexOf(side);
            }
        }
        return static_cast<std::uint8_t>(sides);
    }

    /// Fills in the site, and returns its material.
    Block describe(Site& site) {
        const Block own = blocks_.get(site.cell);
        site.wholeSides = wholeSidesOf(site.cell).value_or(0);
        const bool cuts = isMostlyFilled(own);
        Block material = own;
        std::vector<Plane> planes;
        for (const Direction side : allDirections) {
            const Cell base = cuts ? site.cell : site.cell - vectorOf(side);
            const StairPlane* const plane = treads_.at(base, side);
            if (!plane || !isIn(ShapeSet::Basic, own.shape()))
                continue;
            addPlane(planes, *plane, side, cuts);
            // What lies flat beside the tread, such as the side of a ramp, runs on beside what is added to
            // it.
            addFlatFaces(site, base, side);
            if (!own)
                material = std::max(material, blocks_.get(base).withPose({}),
                                    [](Block a, Block b) { return a.bits() < b.bits(); });
        }
        if (planes.empty()) {
            describeShape(site, own);
            return material;
        }
        site.fill.fill(cuts ? fullSubcell : 0);
        for (const Plane& plane : planes) {
            site.addFacing(glm::normalize(plane.normal), 1);
            for (int i = 0; i < subcellCount; ++i) {
                const auto share =
                    static_cast<std::uint8_t>(plane.shares[i] / plane.weight * fullSubcell + 0.5F);
                site.fill[i] = cuts ? std::min(site.fill[i], share) : std::max(site.fill[i], share);
            }
        }
        return material;
    }

private:
    /// A weighted sum of planes that stand for the same surface, as seen from several sides.
    struct Plane {
        glm::vec3 normal{0};
        std::array<float, subcellCount> shares{};
        float weight = 0;
    };

    bool isDevice(Block block) const { return block && !ship_.typeOf(block).allShapes; }
    bool isSealed(const Cell& cell) const {
        return air_.all().size() > 1 &&
               air_.componentAt(cell).value_or(Components::outside) != Components::outside;
    }

    static void addPlane(std::vector<Plane>& planes, const StairPlane& stair, Direction side, bool cuts) {
        const int axis = axisOf(side);
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        glm::vec3 normal = vectorOf(side);
        normal[u] = -stair.slopes.x;
        normal[v] = -stair.slopes.y;
        normal = glm::normalize(normal);
        auto plane = std::ranges::find_if(planes, [&](const Plane& other) {
            return glm::dot(glm::normalize(other.normal), normal) > 0.75F;
        });
        if (plane == planes.end())
            plane = planes.emplace(plane);
        const float weight = normal[axis] * normal[axis];
        plane->normal += normal * weight;
        plane->weight += weight;
        for (int i = 0; i < subcellCount; ++i) {
            const glm::vec3 at = (glm::vec3(subcellAt(i)) - 1.5F) / float{subcellsAlong};
            const float height = std::clamp(stair.height + stair.slopes.x * at[u] + stair.slopes.y * at[v],
                                            stair.lowest, stair.highest);
            const float out = (isPositive(side) ? at[axis] : -at[axis]) + (cuts ? -0.5F : 0.5F);
            plane->shares[i] += weight * std::clamp((height - out) * subcellsAlong + 0.5F, 0.F, 1.F);
        }
    }

    void addFlatFaces(Site& site, const Cell& cell, Direction except) {
        for (const Direction side : allDirections)
            if (side != except && !isMostlyFilled(blocks_.get(cell + vectorOf(side))) &&
                !blocks_.get(cell).outline(side).empty() &&
                readFace(blocks_, cell, side).kind == FaceReading::Kind::Flat)
                site.addFacing(vectorOf(side), 0.7F);
    }

    void describeShape(Site& site, Block own) {
        if (!own)
            return;
        site.fill = fillOf(own.pose());
        for (const SolidFace& face : own.solid().faces) {
            if (!face.side)
                site.addFacing(glm::normalize(glm::vec3(face.normal)), 1);
            else if (!blocks_.get(site.cell + vectorOf(*face.side)))
                site.addFacing(vectorOf(*face.side), static_cast<float>(own.outline(*face.side).area));
        }
    }

    const Ship& ship_;
    const Components& air_;
    const Treads& treads_;
    OctreeReader blocks_;
};

/// The cells that the stairs' planes pass through, and the shapes that may have to change.
Octree candidateCells(const Ship& ship, const Octree& scope, const Treads& treads, ShapeSet set) {
    constexpr Block marker(1, 0);
    OctreeReader blocks(ship.blocks);
    OctreeBuilder cells;
    treads.forEach([&](const Cell& cell, Direction side) {
        for (const Cell& either : {cell, cell + vectorOf(side)})
            if (Box::world().contains(either) && isIn(ShapeSet::Basic, blocks.get(either).shape()))
                cells.set(either, marker);
    });
    // A shape that the set lacks is replaced together with the shapes that it meets.
    OctreeReader inScope(scope);
    withBlocksChanged(scope, [&](Block block) {
        return isIn(set, block.shape()) ? Block() : block;
    }).forEach(Box::world(), [&](const Cell& cell, Block) {
        cells.set(cell, marker);
        for (const Direction side : allDirections)
            if (const Shape shape = inScope.get(cell + vectorOf(side)).shape();
                shape != Shape::Cube && familyOf(shape) != ShapeFamily::Panel)
                cells.set(cell + vectorOf(side), marker);
    });
    return cells.finish();
}

} // namespace

BlockSurface surfaceOfBlocks(const Ship& ship, const Octree& scope, ShapeSet set, Progress progress) {
    const Components air(ship.blocks, Medium::Air, progress.stage(0, 0.1));
    const Treads treads(ship, scope, air, progress.stage(0.1, 0.7));
    const auto changeable = [&](const PlacedBrick& placed) {
        SiteMaker maker(ship, air, treads);
        BrickMask cells;
        placed.brick->mask().forEach([&](int index) {
            if (maker.wholeSidesOf(originOf(placed.coord) + cellInBrick(index)))
                cells.set(index);
        });
        return masked(placed.brick, cells);
    };
    Octree cells =
        withBricksChanged(candidateCells(ship, scope, treads, set), changeable, progress.stage(0.7, 0.8));
    for (const ClearLine& line : clearLinesOf(ship, progress.stage(0.8, 0.8)))
        if (const Box beam = line.beam(); beam.intersects(cells.bounds()))
            cells = without(cells, within(cells, beam));

    BlockSurface result{{cells, without(ship.blocks, cells)}, std::vector<Block>(cells.cellCount())};
    constexpr std::size_t batch = 1024;
    const std::size_t count = result.materials.size();
    const auto describe = [&](std::size_t first) {
        SiteMaker maker(ship, air, treads);
        for (std::size_t site = first * batch; site < std::min(count, (first + 1) * batch); ++site)
            result.materials[site] = maker.describe(result.surface.sites[site]);
    };
    parallelFor((count + batch - 1) / batch, describe, progress.stage(0.8, 1), 2);
    return result;
}

} // namespace hw::fit
