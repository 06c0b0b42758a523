#include "core/mesh/voxelize/grid_placement.h"

#include "core/base/parallel.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace hw {
namespace {

void requireRoom(const MeshMeasures& measures, double scale, const glm::dvec3& size,
                 const VoxelizeOptions& options) {
    const double box = size.x * size.y * size.z;
    const double skin = measures.projectedArea * scale * scale;
    const double inside = options.surfaceOnly ? 0 : std::abs(measures.volume) * scale * scale * scale;
    requireWithinLimits(std::min(box, std::max(inside, skin)), 0);
    // Six grids of a bit a cell, and the skin.
    const double bytes =
        6 * (size.x + 66) * (size.y + 2) * (size.z + 2) / 8 + options.bytesPerSkinCell * skin;
    if (bytes > options.maxMemoryBytes)
        throw LimitExceeded(LimitExceeded::Kind::MemoryBytes, bytes, options.maxMemoryBytes);
    if (options.length > limits::maxCoordinate)
        throw LimitExceeded(LimitExceeded::Kind::Coordinate, options.length, limits::maxCoordinate);
}

} // namespace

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

} // namespace hw
