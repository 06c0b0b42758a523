#include "core/mesh/voxelize/voxelize.h"

#include "core/base/parallel.h"
#include "core/mesh/voxelize/skin_colors.h"
#include "core/mesh/voxelize/solid_cells.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace hw {
namespace {

struct MeshMeasures {
    glm::dvec3 low{std::numeric_limits<double>::max()};
    glm::dvec3 high{std::numeric_limits<double>::lowest()};
    /// Summed over the three axes' views, which is the number of cell faces that it takes to cover it.
    double projectedArea = 0;
    /// Signed, and a guess where the mesh is open.
    double volume = 0;
};

MeshMeasures measuresOf(const TriangleMesh& mesh) {
    constexpr std::size_t batch = 4096;
    std::vector<MeshMeasures> parts((mesh.triangles.size() + batch - 1) / batch);
    const glm::dvec3 apex = mesh.triangles.front()[0];
    parallelFor(parts.size(), [&](std::size_t part) {
        MeshMeasures sum;
        for (std::size_t i = part * batch; i < std::min(mesh.triangles.size(), (part + 1) * batch); ++i) {
            const GridTriangle t{mesh.triangles[i][0], mesh.triangles[i][1], mesh.triangles[i][2]};
            for (const glm::dvec3& corner : t) {
                sum.low = {std::min(sum.low.x, corner.x), std::min(sum.low.y, corner.y),
                           std::min(sum.low.z, corner.z)};
                sum.high = {std::max(sum.high.x, corner.x), std::max(sum.high.y, corner.y),
                            std::max(sum.high.z, corner.z)};
            }
            const glm::dvec3 area = glm::cross(t[1] - t[0], t[2] - t[0]) / 2.0;
            sum.projectedArea += std::abs(area.x) + std::abs(area.y) + std::abs(area.z);
            sum.volume += glm::dot(area, t[0] - apex);
        }
        parts[part] = sum;
    });
    MeshMeasures total;
    for (const MeshMeasures& part : parts)
        total = {glm::min(total.low, part.low), glm::max(total.high, part.high),
                 total.projectedArea + part.projectedArea, total.volume + part.volume / 3};
    return total;
}

void requireRoom(const MeshMeasures& measures, double scale, const glm::dvec3& size,
                 const VoxelizeOptions& options) {
    const double box = size.x * size.y * size.z;
    const double skin = measures.projectedArea * scale * scale;
    const double inside = options.surfaceOnly ? 0 : std::abs(measures.volume) * scale * scale * scale;
    requireWithinLimits(std::min(box, std::max(inside, skin)), 0);
    // Six grids of a bit a cell; for the skin, its crossings, its colour samples and its bricks.
    const double bytes = 6 * (size.x + 66) * (size.y + 2) * (size.z + 2) / 8 + 32 * skin;
    if (bytes > options.maxMemoryBytes)
        throw LimitExceeded(LimitExceeded::Kind::MemoryBytes, bytes, options.maxMemoryBytes);
    if (options.length > limits::maxCoordinate)
        throw LimitExceeded(LimitExceeded::Kind::Coordinate, options.length, limits::maxCoordinate);
}

GridPlacement placementOf(const MeshMeasures& measures, const VoxelizeOptions& options) {
    const glm::dvec3 extent = glm::abs(options.turn(measures.high - measures.low));
    const double longest = std::max({extent.x, extent.y, extent.z});
    const auto wrongWidth = [&](double width) {
        return options.symmetricOddWidth && *options.symmetricOddWidth != (std::fmod(width, 2) == 1);
    };
    const bool widthGivesWay = extent.x == longest && options.length > 1 && wrongWidth(options.length);
    const double scale = (options.length - (widthGivesWay ? 1 : 0)) / longest;
    glm::dvec3 size = glm::max(glm::round(extent * scale), 1.0);
    if (wrongWidth(size.x))
        size.x += 1;
    requireRoom(measures, scale, size, options);
    return {options.turn, (measures.low + measures.high) / 2.0, scale, glm::ivec3(size) + 2};
}

/// The ship's cell for the grid's cell (0, 0, 0).
Cell gridOriginOf(const GridPlacement& placement, const MeshMeasures& measures, bool mustCenter) {
    const glm::ivec3 size = placement.inner().size();
    const glm::dvec3 low =
        glm::min(placement.turn(measures.low), placement.turn(measures.high)) * placement.scale;
    const glm::dvec3 high =
        glm::max(placement.turn(measures.low), placement.turn(measures.high)) * placement.scale;
    bool keepsPlace = !mustCenter;
    for (int axis = 0; axis < 3; ++axis) {
        const double first = std::round(low[axis]);
        keepsPlace = keepsPlace &&
                     std::abs(low[axis] - first) + std::abs(high[axis] - first - size[axis]) < 0.02 &&
                     first >= limits::minCoordinate && first + size[axis] - 1 <= limits::maxCoordinate;
    }
    return (keepsPlace ? Cell(glm::round(low)) : Cell(-size.x / 2, 0, -size.z / 2)) - 1;
}

/// The solid's cells that have an empty one among their 26 neighbours: a shell whose blocks join by faces.
BitGrid skinOf(const BitGrid& solid) {
    BitGrid air = solid;
    air.invert();
    BitGrid skin = air.dilated();
    skin &= solid;
    return skin;
}

BrickMask brickMaskAt(const BitGrid& grid, const Cell& corner) {
    BrickMask mask;
    for (int z = std::max(0, -corner.z); z < std::min(brickSide, grid.size().z - corner.z); ++z)
        for (int y = std::max(0, -corner.y); y < std::min(brickSide, grid.size().y - corner.y); ++y)
            mask.addToRow(y, z,
                          static_cast<std::uint16_t>(grid.bitsFrom(corner.x, corner.y + y, corner.z + z)));
    return mask;
}

struct Painting {
    const BitGrid& skin;
    const SkinColors& colors;
};

Octree treeOf(const BitGrid& cells, const Cell& origin, Block block, const Painting* painting,
              Progress progress) {
    const Block inner = painting ? block.withColor(painting->colors.commonest()) : block;
    const BrickPtr full = Brick::uniform(BrickMask::full(), inner);
    const auto brickAt = [&](const Cell& corner) {
        const BrickMask mask = brickMaskAt(cells, corner);
        if (!painting || !(brickMaskAt(painting->skin, corner) & mask).any())
            return mask == full->mask() ? full : Brick::uniform(mask, inner);
        DenseBrick dense;
        mask.forEach(
            [&](int i) { dense[i] = block.withColor(painting->colors.at(corner + cellInBrick(i))); });
        return Brick::pack(dense);
    };

    const Box coords = bricksOf({origin + 1, origin + cells.size() - 2});
    std::vector<std::vector<PlacedBrick>> rows(static_cast<std::size_t>(coords.size().y) * coords.size().z);
    const auto buildRow = [&](std::size_t row) {
        BrickCoord coord = coords.min + Cell(0, row % coords.size().y, row / coords.size().y);
        for (; coord.x <= coords.max.x; ++coord.x)
            if (BrickPtr brick = brickAt(originOf(coord) - origin))
                rows[row].push_back({coord, std::move(brick)});
    };
    parallelFor(rows.size(), buildRow, progress, 4);
    std::vector<PlacedBrick> bricks;
    for (const std::vector<PlacedBrick>& row : rows)
        bricks.insert(bricks.end(), row.begin(), row.end());
    Octree tree;
    tree.setBricks(std::move(bricks));
    return tree;
}

} // namespace

Voxelized voxelize(const TriangleMesh& mesh, const VoxelizeOptions& options, Progress progress) {
    const MeshMeasures measures = measuresOf(mesh);
    const GridPlacement placement = placementOf(measures, options);
    const PlacedMesh placed(mesh, placement);
    const bool symmetric = options.symmetricOddWidth.has_value();
    const auto makeSymmetric = [&](BitGrid& cells) {
        if (symmetric)
            cells |= cells.mirrored(0);
    };

    BitGrid solid = solidCellsOf(placed, progress.stage(0, 0.6));
    makeSymmetric(solid);
    BitGrid skin = options.surfaceOnly || mesh.hasColors() ? skinOf(solid) : BitGrid(Cell(1));
    if (options.surfaceOnly) {
        // Filling puts lids on an open mesh, and those are not its surface.
        skin = placed.touchedAmong(skin, progress.stage(0.6, 0.7), 0.51);
        makeSymmetric(skin);
    }

    const Cell origin = gridOriginOf(placement, measures, symmetric);
    const auto finish = [&](const Painting* painting) {
        return Voxelized{treeOf(options.surfaceOnly ? skin : solid, origin, options.block, painting,
                                progress.stage(0.9, 1)),
                         2 * origin.x + placement.gridSize.x};
    };
    if (!mesh.hasColors())
        return finish(nullptr);
    SkinColors colors(placed, solid, skin, options.block.color(), progress.stage(0.7, 0.9));
    if (symmetric)
        colors.mirror();
    if (options.maxColors)
        colors.reduceTo(*options.maxColors);
    const Painting painting{skin, colors};
    return finish(&painting);
}

} // namespace hw
