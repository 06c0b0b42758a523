#include "core/mesh/texture/atlas.h"

#include "core/mesh/texture/sheet.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace hw {
namespace {

/// The cells behind a face that lies across one of its grid's axes.
struct BakedFace {
    /// From the mesh to the grid's cells.
    const Placement* toCells = nullptr;
    std::span<const Polygon> polygons;
    PolygonUv* coordinates = nullptr;
    /// The grid's axes along the picture's rows and columns.
    glm::ivec2 axes{0};
    Cell low{0};
    glm::ivec2 size{0};
    /// Row by row.
    std::vector<std::uint32_t> materials = {};
};

class AtlasMaker {
public:
    AtlasMaker(std::span<const Atlas::Mesh> meshes, Progress progress) : progress_(progress) {
        toCells_.reserve(meshes.size());
        for (const Atlas::Mesh& mesh : meshes) {
            const std::span<const Polygon> polygons(*mesh.polygons);
            PolygonUv* const coordinates = atlas_.coordinates.emplace_back(polygons.size()).data();
            std::vector<std::uint32_t>& swatches = swatches_.emplace_back(polygons.size());
            for (std::size_t i = 0; i < polygons.size(); ++i)
                swatches[i] = numberOf(polygons[i].material);
            if (!mesh.merged)
                continue;
            toCells_.push_back(mesh.merged->placement.inverse());
            OctreeReader reader(mesh.merged->grid.blocks);
            for (const std::span<const Polygon> face : facesOf(polygons.first(mesh.mergedCount))) {
                const std::ptrdiff_t first = face.data() - polygons.data();
                BakedFace baked{&toCells_.back(), face, coordinates + first};
                if (tileCount_ <= maxTiles && findCells(baked))
                    std::fill_n(&swatches[first], face.size(), bake(baked, mesh.merged->grid, reader));
            }
        }
    }

    std::optional<Atlas> finish() {
        // Only a material that fills a whole face needs a swatch.
        std::vector<bool> needsSwatch(atlas_.materials.size());
        for (const std::vector<std::uint32_t>& swatches : swatches_)
            for (const std::uint32_t swatch : swatches)
                if (swatch != noSwatch)
                    needsSwatch[swatch] = true;
        tileCount_ += std::ranges::count(needsSwatch, true);
        std::ranges::stable_sort(baked_, std::greater(),
                                 [](const BakedFace& face) { return std::pair(face.size.y, face.size.x); });
        for (int side = 4; side <= Atlas::maxSide; side *= 2) {
            if (side * side >= tileCount_ && layOut(side, needsSwatch)) {
                // Blocks of 4 by 4 texels are compressed together, and smooth filters blur a texel's width.
                atlas_.texelsPerTile = std::clamp(1024 / side, side <= 1024 ? 2 : 1, 8);
                return std::move(atlas_);
            }
        }
        return {};
    }

private:
    static constexpr std::uint32_t noSwatch = ~0U;
    static constexpr std::int64_t maxTiles = std::int64_t{Atlas::maxSide} * Atlas::maxSide;

    std::uint32_t numberOf(FaceMaterial material) {
        if (atlas_.materials.empty() || atlas_.materials[latest_] != material) {
            const auto [entry, isNew] = numbers_.try_emplace(material.bits, atlas_.materials.size());
            if (isNew)
                atlas_.materials.push_back(material);
            latest_ = entry->second;
        }
        return latest_;
    }

    /// False for a slanted face, which has kept its colour.
    static bool findCells(BakedFace& face) {
        const glm::dvec3 normal = glm::normalize(face.toCells->basis * glm::dvec3(face.polygons[0].normal));
        const int axis = axisOf(nearestDirection(normal));
        if (std::abs(normal[axis]) < 1 - 1e-6)
            return false;
        Bounds bounds;
        for (const Polygon& polygon : face.polygons)
            for (const glm::vec3& corner : polygon.outline())
                bounds.add((*face.toCells)(glm::dvec3(corner)));
        constexpr double halfStep = 0.5 / latticeSteps;
        face.low = glm::floor(bounds.low + halfStep);
        face.low[axis] = static_cast<int>(std::floor(bounds.low[axis] - normal[axis] * halfStep));
        const Cell size = glm::max(Cell(glm::ceil(bounds.high - halfStep)) - face.low, 1);
        face.axes = {(axis + 1) % 3, (axis + 2) % 3};
        if (size[face.axes.x] < size[face.axes.y])
            std::swap(face.axes.x, face.axes.y);
        face.size = {size[face.axes.x], size[face.axes.y]};
        return true;
    }

    /// Returns the swatch of a face that has one material after all.
    std::uint32_t bake(BakedFace& face, const Grid& grid, OctreeReader& reader) {
        progress_.throwIfCancelled();
        const std::int64_t tiles = std::int64_t{face.size.x + 2} * (face.size.y + 2);
        if (tiles > maxTiles) {
            tileCount_ += tiles;
            return noSwatch;
        }
        std::uint32_t material = noSwatch;
        for (int y = 0; y < face.size.y; ++y) {
            for (int x = 0; x < face.size.x; ++x) {
                Cell cell = face.low;
                cell[face.axes.x] += x;
                cell[face.axes.y] += y;
                // Beside a slanted edge there may be no block.
                if (const Block block = reader.get(cell))
                    material = numberOf(FaceMaterial::of(block, grid.typeOf(block)));
                face.materials.push_back(material);
            }
        }
        const auto first = std::ranges::find_if(face.materials, [](auto each) { return each != noSwatch; });
        std::fill(face.materials.begin(), first,
                  first == face.materials.end() ? numberOf(face.polygons[0].material) : *first);
        if (std::ranges::count(face.materials, face.materials[0]) == std::ssize(face.materials))
            return face.materials[0];
        tileCount_ += tiles;
        baked_.push_back(std::move(face));
        return noSwatch;
    }

    void paint(const BakedFace& face, const glm::ivec2& corner) {
        for (int y = -1; y <= face.size.y; ++y)
            for (int x = -1; x <= face.size.x; ++x)
                atlas_.tiles[(corner.y + y) * atlas_.side + corner.x + x] =
                    face.materials[std::clamp(y, 0, face.size.y - 1) * face.size.x +
                                   std::clamp(x, 0, face.size.x - 1)];
        for (std::size_t i = 0; i < face.polygons.size(); ++i) {
            for (int k = 0; k < face.polygons[i].cornerCount; ++k) {
                const glm::dvec3 cells =
                    (*face.toCells)(glm::dvec3(face.polygons[i].corners[k])) - glm::dvec3(face.low);
                face.coordinates[i][k] =
                    (glm::dvec2(corner) + glm::dvec2(cells[face.axes.x], cells[face.axes.y])) /
                    static_cast<double>(atlas_.side);
            }
        }
    }

    bool layOut(int side, const std::vector<bool>& needsSwatch) {
        atlas_.side = side;
        atlas_.tiles.assign(static_cast<std::size_t>(side) * side, 0);
        Sheet sheet(side);
        for (const BakedFace& face : baked_) {
            progress_.throwIfCancelled();
            const auto place = sheet.place(std::vector<Sheet::Row>(face.size.y + 2, {0, face.size.x + 2}));
            if (!place)
                return false;
            paint(face, place->corner + 1);
        }
        std::vector<glm::vec2> middles(needsSwatch.size());
        for (std::uint32_t material = 0; material < needsSwatch.size(); ++material) {
            if (!needsSwatch[material])
                continue;
            const auto place = sheet.place(std::array{Sheet::Row{0, 1}});
            if (!place)
                return false;
            atlas_.tiles[place->corner.y * side + place->corner.x] = material;
            middles[material] = (glm::vec2(place->corner) + 0.5F) / static_cast<float>(side);
        }
        for (std::size_t mesh = 0; mesh < swatches_.size(); ++mesh)
            for (std::size_t i = 0; i < swatches_[mesh].size(); ++i)
                if (swatches_[mesh][i] != noSwatch)
                    atlas_.coordinates[mesh][i].fill(middles[swatches_[mesh][i]]);
        return true;
    }

    Progress progress_;
    Atlas atlas_;
    std::unordered_map<std::uint32_t, std::uint32_t> numbers_;
    std::uint32_t latest_ = 0;
    std::vector<Placement> toCells_;
    /// By mesh and polygon.
    std::vector<std::vector<std::uint32_t>> swatches_;
    std::vector<BakedFace> baked_;
    std::int64_t tileCount_ = 0;
};

} // namespace

std::optional<Atlas> atlasOf(std::span<const Atlas::Mesh> meshes, Progress progress) {
    return AtlasMaker(meshes, progress).finish();
}

} // namespace hw
