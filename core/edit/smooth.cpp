#include "core/edit/smooth.h"

#include "core/analysis/clear_lines.h"
#include "core/base/parallel.h"
#include "core/edit/enclosure.h"
#include "core/model/octree_algebra.h"

namespace hw {
namespace {

/// What the six neighbours of a cell turn towards it, by side.
struct Surroundings {
    std::array<Block, 6> blocks;
    std::array<const SideOutline*, 6> outlines{};

    Surroundings(OctreeReader& reader, const Cell& cell) {
        for (const Direction side : allDirections) {
            blocks[indexOf(side)] = reader.get(cell + vectorOf(side));
            outlines[indexOf(side)] = &blocks[indexOf(side)].outline(opposite(side));
        }
    }
};

using PoseRule = std::optional<Pose> (*)(const Surroundings&);
using SideTest = bool (*)(const SideOutline&);

bool isWall(const SideOutline& outline) {
    return outline.full();
}

bool isTouched(const SideOutline& outline) {
    return !outline.empty();
}

/// A bit for each side that passes.
unsigned sidesWhere(const std::array<const SideOutline*, 6>& outlines, SideTest test) {
    unsigned sides = 0;
    for (int side = 0; side < 6; ++side)
        sides |= (test(*outlines[side]) ? 1U : 0U) << side;
    return sides;
}

std::array<std::optional<Pose>, 64> posesBySides(std::initializer_list<Shape> shapes, SideTest test) {
    std::array<std::optional<Pose>, 64> poses;
    for (const Shape shape : shapes)
        for (const Pose pose : posesOf(shape))
            poses[sidesWhere(solidOf(pose).outlines, test)] = pose;
    return poses;
}

/// Two walls that meet make a slope, and three an inverse corner.
std::optional<Pose> poseBetweenWalls(const Surroundings& around) {
    static const auto poses = posesBySides({Shape::Slope, Shape::InverseCorner}, isWall);
    return poses[sidesWhere(around.outlines, isWall)];
}

/// A corner closes the gap where the triangular ends of two or three slopes meet.
std::optional<Pose> poseBetweenSlopes(const Surroundings& around) {
    static const auto poses = posesBySides({Shape::Corner}, isTouched);
    const std::optional<Pose> pose = poses[sidesWhere(around.outlines, isTouched)];
    if (!pose)
        return std::nullopt;
    int triangles = 0;
    for (int side = 0; side < 6; ++side) {
        const SideOutline* const own = solidOf(*pose).outlines[side];
        if (!hides(*around.outlines[side], *own))
            return std::nullopt;
        triangles += own == around.outlines[side] && !own->empty() ? 1 : 0;
    }
    return triangles >= 2 ? pose : std::nullopt;
}

/// The commonest type and paint among the neighbours that the solid rests on. A tie goes to one in the
/// same deck, so that stripes stay level.
Block materialFor(const Pose& pose, const Surroundings& around, const Catalog& catalog) {
    const SideTest supports = pose.shape == Shape::Corner ? isTouched : isWall;
    std::array<Block, 3> voters;
    for (int side = 0; side < 6; ++side)
        if (supports(*around.outlines[side]) && !solidOf(pose).outlines[side]->empty())
            voters[side / 2] =
                Block(catalog.plainOf(around.blocks[side].type()), 0).withPaint(around.blocks[side].paint());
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

/// One brick's share of the cells in and next to `part`, diagonal ones included, along the first `axes`.
BrickMask cellsBeside(const Octree& part, const BrickCoord& coord, int axes = 3) {
    if (axes-- == 0)
        return maskOf(part.brickAt(coord));
    const BrickMask own = cellsBeside(part, coord, axes);
    BrickMask near = own;
    for (const Direction side : {directionAlong(axes, true), directionAlong(axes, false)})
        near |= own.neighbors(side, cellsBeside(part, coord + vectorOf(side), axes));
    return near;
}

std::vector<BrickCoord> bricksBeside(const Octree& part) {
    std::vector<BrickCoord> coords;
    for (const PlacedBrick& placed : part.bricks()) {
        const Box near = placed.bounds().grown(1);
        bricksOf(near.intersected(Box::world())).forEachCell([&](const BrickCoord& coord) {
            if (coord == placed.coord || !part.brickAt(coord))
                coords.push_back(coord);
        });
    }
    std::ranges::sort(coords, CellLess());
    coords.erase(std::unique(coords.begin(), coords.end()), coords.end());
    return coords;
}

struct Site {
    std::vector<BrickCoord> bricks;
    MaskSource allowed;
};

Octree shapesByRule(const Grid& grid, const Site& site, PoseRule rule, Progress progress) {
    const auto isDevice = [&](Block block) {
        return block && (grid.typeOf(block).isDirectional() || grid.typeOf(block).hasSeveralCells());
    };
    std::vector<PlacedBrick> bricks(site.bricks.size());
    const auto fill = [&](std::size_t i) {
        const BrickCoord coord = bricks[i].coord = site.bricks[i];
        BrickMask nooks = nooksOf(grid.blocks, coord);
        if (nooks.any())
            nooks &= site.allowed(coord);
        if (!nooks.any())
            return;
        OctreeReader reader(grid.blocks);
        DenseBrick cells;
        nooks.forEach([&](int index) {
            const Surroundings around(reader, originOf(coord) + cellInBrick(index));
            if (const auto pose = rule(around); pose && std::ranges::none_of(around.blocks, isDevice))
                cells[index] = materialFor(*pose, around, *grid.catalog).withPose(*pose);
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

Octree slopesAt(const Grid& grid, const Site& site, const std::vector<ClearLine>& lines, Progress progress) {
    const Octree slopes =
        outsideOf(lines, shapesByRule(grid, site, poseBetweenWalls, progress.stage(0, 0.5)));
    const Grid sloped(grid.catalog, overlaid(grid.blocks, slopes));
    return overlaid(slopes,
                    outsideOf(lines, shapesByRule(sloped, site, poseBetweenSlopes, progress.stage(0.5, 1))));
}

} // namespace

Octree slopesIn(const Grid& grid, const Octree& cells, Progress progress) {
    Site site{{}, [&](const BrickCoord& coord) { return maskOf(cells.brickAt(coord)); }};
    for (const PlacedBrick& placed : cells.bricks())
        site.bricks.push_back(placed.coord);
    return slopesAt(grid, site, clearLinesNear(grid, cells.bounds(), progress), progress);
}

Octree slopesOn(const Grid& grid, const Octree& part, Progress progress) {
    const CellMasks inside = withEnclosed(masksOf(grid.blocks), progress);
    const Site site{bricksBeside(part), [&](const BrickCoord& coord) {
                        return cellsBeside(part, coord) & ~maskAt(inside, coord);
                    }};
    return slopesAt(grid, site, clearLinesOf(grid, progress), progress.stage(0.2, 1));
}

} // namespace hw
