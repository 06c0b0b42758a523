#include "core/edit/smooth.h"

#include "core/analysis/clear_lines.h"
#include "core/base/parallel.h"
#include "core/edit/cell_masks.h"
#include "core/model/basic_solid.h"
#include "core/model/octree_algebra.h"

#include <glm/geometric.hpp>

namespace hw {
namespace {

/// What the six neighbours of a cell turn towards it, by side.
struct Surroundings {
    std::array<Block, 6> blocks;
    std::array<Cover, 6> covers{};

    Surroundings(OctreeReader& reader, const Cell& cell) {
        for (const Direction side : allDirections) {
            const Block block = reader.get(cell + vectorOf(side));
            blocks[indexOf(side)] = block;
            covers[indexOf(side)] = block ? basicSolidOf(block).cover(opposite(side)) : 0;
        }
    }
};

using PoseRule = std::optional<Pose> (*)(const Surroundings&);

/// Two walls that meet make a slope, and three an inverse corner: the solid on all their corners.
std::optional<Pose> poseBetweenWalls(const Surroundings& around) {
    constexpr std::array<std::uint8_t, 6> cornersOfSide{0xAA, 0x55, 0xCC, 0x33, 0xF0, 0x0F};
    std::uint8_t corners = 0;
    for (int side = 0; side < 6; ++side)
        if (around.covers[side] == fullCover)
            corners |= cornersOfSide[side];
    return corners == 0xFF ? std::nullopt : poseWithCorners(corners);
}

/// A corner closes the gap where the triangular ends of two or three slopes meet.
std::optional<Pose> poseBetweenSlopes(const Surroundings& around) {
    int triangles = 0;
    int vertex = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const Cover high = around.covers[indexOf(directionAlong(axis, true))];
        const Cover low = around.covers[indexOf(directionAlong(axis, false))];
        if ((high == 0) == (low == 0))
            return std::nullopt;
        vertex |= (high != 0 ? 1 : 0) << axis;
        triangles += (high | low) != fullCover ? 1 : 0;
    }
    const auto corners =
        static_cast<std::uint8_t>(1 << vertex | 1 << (vertex ^ 1) | 1 << (vertex ^ 2) | 1 << (vertex ^ 4));
    const std::optional<Pose> pose = poseWithCorners(corners);
    if (!pose || triangles < 2)
        return std::nullopt;
    const BasicSolid& solid = basicSolidOf(pose->shape, pose->orientation);
    for (int side = 0; side < 6; ++side)
        if ((solid.covers[side] & ~around.covers[side]) != 0)
            return std::nullopt;
    return pose;
}

/// The commonest type and colour among the neighbours that the solid rests on. A tie goes to one in the
/// same deck, so that stripes stay level.
Block materialFor(const Pose& pose, const Surroundings& around) {
    const BasicSolid& solid = basicSolidOf(pose.shape, pose.orientation);
    const Cover needed = pose.shape == Shape::Corner ? 0 : fullCover;
    std::array<Block, 3> voters;
    for (int side = 0; side < 6; ++side)
        if (around.covers[side] != 0 && solid.covers[side] != 0 && (around.covers[side] & needed) == needed)
            voters[side / 2] = Block(around.blocks[side].type(), around.blocks[side].color());
    const bool outvoted = voters[1] && voters[1] == voters[2];
    return voters[0] && !outvoted ? voters[0] : voters[2];
}

/// The empty cells of a brick that have filled neighbours along two axes or more.
BrickMask nooksOf(const Octree& tree, const BrickCoord& coord) {
    const BrickMask& filled = maskOf(tree.brickAt(coord));
    std::array<BrickMask, 3> beside;
    for (const Direction side : allDirections)
        beside[axisOf(side)] |= filled.neighbors(side, maskOf(tree.brickAt(coord + vectorOf(side))));
    return ~filled & ((beside[0] & (beside[1] | beside[2])) | (beside[1] & beside[2]));
}

struct Site {
    std::vector<BrickCoord> bricks;
    MaskSource allowed;
};

Octree shapesByRule(const Ship& ship, const Site& site, PoseRule rule, Progress progress) {
    const auto isDevice = [&](Block block) {
        return block && (ship.typeOf(block).isDirectional() || ship.typeOf(block).hasSeveralCells());
    };
    std::vector<PlacedBrick> bricks(site.bricks.size());
    const auto fill = [&](std::size_t i) {
        const BrickCoord coord = bricks[i].coord = site.bricks[i];
        const BrickMask nooks = nooksOf(ship.blocks, coord) & site.allowed(coord);
        if (!nooks.any())
            return;
        OctreeReader reader(ship.blocks);
        DenseBrick cells;
        nooks.forEach([&](int index) {
            const Surroundings around(reader, originOf(coord) + cellInBrick(index));
            if (const auto pose = rule(around); pose && std::ranges::none_of(around.blocks, isDevice))
                cells[index] =
                    materialFor(*pose, around).withShape(pose->shape).withOrientation(pose->orientation);
        });
        bricks[i].brick = Brick::pack(cells);
    };
    parallelFor(bricks.size(), fill, progress);
    Octree shapes;
    shapes.setBricks(std::move(bricks));
    return shapes;
}

Octree outsideOf(const std::vector<ClearLine>& lines, Octree shapes) {
    for (const ClearLine& line : lines)
        if (const Box beam = line.beam(); beam.intersects(shapes.bounds()))
            shapes = without(shapes, within(shapes, beam));
    return shapes;
}

Octree slopesAt(const Ship& ship, const Site& site, const std::vector<ClearLine>& lines, Progress progress) {
    const Octree slopes =
        outsideOf(lines, shapesByRule(ship, site, poseBetweenWalls, progress.stage(0, 0.5)));
    const Ship sloped(ship.catalog, overlaid(ship.blocks, slopes));
    return overlaid(slopes,
                    outsideOf(lines, shapesByRule(sloped, site, poseBetweenSlopes, progress.stage(0.5, 1))));
}

/// The cells within one step of `tree`, diagonals included.
CellMasks cellsNear(const Octree& tree) {
    CellMasks near = masksOf(tree);
    for (int axis = 0; axis < 3; ++axis) {
        CellMasks wider = near;
        for (const auto& [coord, mask] : near)
            for (const Direction side : {directionAlong(axis, true), directionAlong(axis, false)}) {
                wider[coord] |= mask.neighbors(side, BrickMask());
                if (const BrickMask spill = BrickMask().neighbors(opposite(side), mask); spill.any())
                    wider[coord + vectorOf(side)] |= spill;
            }
        near = std::move(wider);
    }
    return near;
}

} // namespace

Octree slopesIn(const Ship& ship, const Octree& cells, Progress progress) {
    Site site{{}, [&](const BrickCoord& coord) { return maskOf(cells.brickAt(coord)); }};
    for (const PlacedBrick& placed : cells.bricks())
        site.bricks.push_back(placed.coord);
    return slopesAt(ship, site, clearLinesNear(ship, cells.bounds(), progress), progress);
}

Octree slopesOn(const Ship& ship, const Octree& part, Progress progress) {
    const CellMasks inside = withEnclosed(masksOf(ship.blocks), progress);
    const CellMasks near = cellsNear(part);
    Site site{{}, [&](const BrickCoord& coord) { return near.at(coord) & ~maskAt(inside, coord); }};
    for (const auto& brick : near)
        if (Box::world().contains(originOf(brick.first)))
            site.bricks.push_back(brick.first);
    return slopesAt(ship, site, clearLinesOf(ship, progress), progress.stage(0.2, 1));
}

Block fittedToNeighbors(const Ship& ship, const Cell& cell, Block block, Direction support,
                        const glm::dvec3& view) {
    if (block.shape() == Shape::Cube)
        return block;
    OctreeReader reader(ship.blocks);
    const Surroundings around(reader, cell);
    Block best = block;
    std::tuple<int, int, double> bestScore{-1000, 0, 0};
    for (int index = 0; index < Orientation::count; ++index) {
        const Block turned = block.withOrientation(Orientation::fromIndex(index));
        const BasicSolid& solid = basicSolidOf(turned);
        int fit = 0;
        for (int side = 0; side < 6; ++side) {
            const Cover own = solid.covers[side];
            const Cover other = around.covers[side];
            const bool continuesRow = own == other && own != 0 && own != fullCover;
            const bool facesWall = own == 0 && other == fullCover;
            fit +=
                std::popcount(static_cast<Cover>(own & other)) + (continuesRow ? 3 : 0) - (facesWall ? 1 : 0);
        }
        double facing = 0;
        for (const BasicFace& face : solid.faces)
            if (!face.side)
                facing -= glm::dot(glm::dvec3(face.normal), view);
        const std::tuple score{fit, std::popcount(solid.cover(support)), facing};
        if (score > bestScore) {
            bestScore = score;
            best = turned;
        }
    }
    return ship.catalog->normalized(best);
}

} // namespace hw
