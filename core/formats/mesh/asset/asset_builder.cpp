#include "core/formats/mesh/asset/asset_builder.h"

#include "core/formats/mesh/asset/asset_materials.h"
#include "core/formats/mesh/asset/asset_nodes.h"
#include "core/formats/mesh/asset/engines.h"
#include "core/formats/mesh/asset/game_figures.h"
#include "core/look/look.h"
#include "core/mesh/collision/collision.h"
#include "core/mesh/detail/detail_levels.h"
#include "core/mesh/export/material_groups.h"
#include "core/mesh/texture/unwrap.h"
#include "core/storage/failure.h"

#include <QCoreApplication>

#include <set>

namespace hw {
namespace {

Polygons polygonsOf(const CollisionShape& shape, const Placement& placement) {
    Polygons polygons;
    for (const auto& [a, b, c] : shape.triangles) {
        const glm::dvec3 first = placement(shape.vertices[a]);
        const glm::dvec3 second = placement(shape.vertices[placement.isReflection() ? c : b]);
        const glm::dvec3 third = placement(shape.vertices[placement.isReflection() ? b : c]);
        polygons.push_back({{first, second, third, third},
                            glm::normalize(glm::cross(second - first, third - first)),
                            FaceMaterial::of(0xFFFFFF, Shading::Matte),
                            3,
                            false});
    }
    return polygons;
}

class AssetBuilder {
    Q_DECLARE_TR_FUNCTIONS(AssetBuilder)

public:
    AssetBuilder(const Ship& ship, const MeshExportOptions& options, const AssetAbilities& format)
        : options_(options), format_(format),
          toFile_(Placement::scaling(glm::dvec3(ship.blockSizeM)) * turnToFile(options, UpAxis::Y)),
          schemes_(schemesFor(ship)), ship_(schemes_.ship()) {
        asset_.finishes = lookOf(ship).finishes;
        asset_.lightStrength = options.isForGames() ? asset_.finishes.glowStrength : 1;
        asset_.variants = schemes_.variantNames();
        asset_.zUp = options.up == UpAxis::Z;
        asset_.isWelded = options.engine != Engine::None;
        asset_.holdsPose = options.engine == Engine::Blender;
    }

    Asset build(Progress progress) {
        layOut(progress.stage(0, 0));
        const bool merges = options_.atlas && hasManyPaints(ship_);
        if (!addShownMeshes(merges, progress.stage(0, 0.6))) {
            if (!merges || !addShownMeshes(false, progress.stage(0, 0.6)))
                throw FileError(tr("The ship has more colours than an atlas holds."));
            asset_.warnings << tr("The ship is too large for an atlas of its blocks, so faces of different "
                                  "colours were not merged.");
        }
        if (options_.unwrap)
            unwrap(progress.stage(0.6, 0.8));
        if (options_.collision != CollisionKind::None)
            addCollisionShapes(progress.stage(0.8, 0.95));
        addNodes(asset_, layout_, meshes_, ship_, options_, toFile_);
        if (format_.isGltf && options_.isForGames())
            asset_.nodes[0].extras =
                flightExtrasOf(ship_, ship_.blockSizeM / options_.wholeBlockSizeM.value_or(ship_.blockSizeM),
                               layout_, asset_.nodes, toFile_, progress.stage(0.95, 1));
        asset_.warnings << warningsOnEngine(options_);
        return std::move(asset_);
    }

private:
    /// Each copy of a model is written out in a game's meshes.
    static constexpr std::uint64_t maxMergedDevices = 5'000;

    static bool hasManyPaints(const Ship& ship) {
        std::set<Paint> paints;
        return anyBlockOf(ship, [&](Block block) {
            return paints.insert(block.paint()).second && paints.size() > MaterialGroups::maxCount;
        });
    }

    PaintSchemes schemesFor(const Ship& ship) {
        if (!format_.isGltf || lookOf(ship).liveries.empty())
            return PaintSchemes(ship);
        if (options_.atlas || !hasManyPaints(ship))
            return PaintSchemes::withVariants(ship);
        asset_.warnings << tr("A ship of so many colours needs the atlas to keep its liveries.");
        return PaintSchemes(ship);
    }

    bool hasTooManyDevices() const {
        std::uint64_t count = 0;
        for (const BlockTally& each : tallyBlocks(ship_))
            count += each.block.isAnchor() && ship_.typeOf(each.block).model ? each.cells : 0;
        return count > maxMergedDevices;
    }

    void layOut(Progress progress) {
        bool withModels = (options_.devices || options_.engine != Engine::None) && !options_.watertight;
        if (withModels && options_.isForGames() && hasTooManyDevices()) {
            asset_.warnings
                << tr("The ship has more than %L1 devices, so they stay boxes.").arg(maxMergedDevices);
            withModels = false;
        }
        DeviceParts parts(schemes_);
        DeviceParts* const models = withModels ? &parts : nullptr;
        layout_ = options_.isForGames() ? gameLayout(ship_, models)
                  : format_.hasNodes    ? sharingLayout(ship_, models)
                                        : posedLayout(ship_, models, progress);
        for (SceneLayout::Mesh& mesh : layout_.meshes)
            for (PlacedGrid& grid : mesh.grids)
                grid.placement = toFile_ * grid.placement;
    }

    std::size_t addMesh(AssetMesh mesh) {
        asset_.meshes.push_back(std::move(mesh));
        return asset_.meshes.size() - 1;
    }

    /// False where the atlas has no room.
    bool addShownMeshes(bool mergesColors, Progress progress) {
        asset_.meshes.clear();
        meshes_.assign(layout_.meshes.size(), {});
        const double meshed = options_.levels > 1 ? 0.3 : 0.9;
        std::vector<Atlas::Mesh> inAtlas = addFinestMeshes(mergesColors, progress.stage(0, meshed));
        const QStringList warnings =
            options_.levels > 1 ? addCoarserMeshes(progress.stage(meshed, 0.9)) : QStringList();
        if (options_.atlas) {
            inAtlas.resize(asset_.meshes.size());
            for (std::size_t i = 0; i < inAtlas.size(); ++i)
                inAtlas[i].polygons = &asset_.meshes[i].polygons;
            std::optional<Atlas> atlas = atlasOf(inAtlas, progress.stage(0.9, 1));
            if (!atlas)
                return false;
            addAtlasMaterials(asset_, schemes_, std::move(*atlas));
        } else {
            addPaintMaterials(asset_, schemes_);
        }
        asset_.warnings << warnings;
        return true;
    }

    std::vector<Atlas::Mesh> addFinestMeshes(bool mergesColors, Progress progress) {
        LayoutMesher<MergedFaces> mesher({.watertight = options_.watertight,
                                          .outerOnly = options_.outerOnly,
                                          .noJunctions = options_.engine != Engine::None,
                                          .mergesColors = mergesColors});
        std::vector<Atlas::Mesh> inAtlas(layout_.meshes.size());
        for (std::size_t i = 0; i < layout_.meshes.size(); ++i) {
            const SceneLayout::Mesh& source = layout_.meshes[i];
            AssetMesh mesh{source.name, {}};
            for (std::size_t grid = 0; grid < source.grids.size(); ++grid) {
                const Progress step = progress.step(i, layout_.meshes.size()).step(grid, source.grids.size());
                appendPolygons(mesh.polygons, *mesher.surfaceOf(source, grid, step),
                               source.grids[grid].placement);
                if (grid == 0 && mergesColors)
                    inAtlas[i] = {nullptr, source.grids.data(), mesh.polygons.size()};
            }
            meshes_[i].levels.emplace_back(addMesh(std::move(mesh)));
        }
        return inAtlas;
    }

    /// Returns warnings.
    QStringList addCoarserMeshes(Progress progress) {
        std::vector<DetailSource> sources;
        for (std::size_t i = 0; i < layout_.meshes.size(); ++i)
            sources.push_back({layout_.meshes[i].grids, triangleCountOf(asset_.meshes[i].polygons), 0});
        for (const SceneLayout::Node& node : layout_.nodes)
            if (node.mesh)
                ++sources[*node.mesh].copies;
        std::vector<std::vector<Polygons>> levels = coarserLevels(sources, options_.levels - 1, progress);
        std::vector<std::size_t> totals(options_.levels);
        for (std::size_t i = 0; i < sources.size(); ++i) {
            totals[0] += sources[i].copies * sources[i].triangles;
            for (int level = 1; level < options_.levels; ++level) {
                Polygons& polygons = levels[i][level - 1];
                totals[level] += sources[i].copies * triangleCountOf(polygons);
                std::optional<std::size_t>& mesh = meshes_[i].levels.emplace_back();
                if (!polygons.empty())
                    mesh = addMesh({layout_.meshes[i].name, std::move(polygons), level});
            }
        }
        for (int level = 1; level < options_.levels; ++level)
            if (2 * totals[level] > totals[level - 1])
                return {
                    tr("The ship is too simple for level %1 to have half the triangles of the one before.")
                        .arg(level)};
        return {};
    }

    void unwrap(Progress progress) {
        if (!format_.hasTwoSets &&
            (options_.atlas || std::ranges::any_of(asset_.meshes, &AssetMesh::colorsVary))) {
            asset_.warnings << tr("OBJ holds one set of texture coordinates, which the colours need, so the "
                                  "ship was not unwrapped. glTF and Collada hold two.");
            return;
        }
        for (int level = 0; level < options_.levels; ++level) {
            std::vector<const Polygons*> polygons;
            for (const AssetMesh& mesh : asset_.meshes)
                if (mesh.level == level)
                    polygons.push_back(&mesh.polygons);
            std::optional<Unwrapping> unwrapping = unwrapped(polygons, progress.step(level, options_.levels));
            if (!unwrapping)
                throw FileError(tr("The ship has too many faces to be unwrapped."));
            if (level == 0 && unwrapping->fill < Unwrapping::wantedFill)
                asset_.warnings << tr("The unwrapped faces fill only %1% of their square.")
                                       .arg(static_cast<int>(100 * unwrapping->fill));
            asset_.unwrappedSide = std::max(asset_.unwrappedSide, unwrapping->side);
            auto next = unwrapping->coordinates.begin();
            for (AssetMesh& mesh : asset_.meshes)
                if (mesh.level == level)
                    mesh.unwrapped = std::move(*next++);
        }
    }

    void addCollisionShapes(Progress progress) {
        // A mirrored copy has its owner's blocks.
        std::map<const OctreeNode*, std::vector<CollisionShape>> shapes;
        for (std::size_t i = 0; i < layout_.meshes.size(); ++i) {
            const SceneLayout::Mesh& source = layout_.meshes[i];
            const auto [entry, isNew] = shapes.try_emplace(source.boxes.root());
            const Grid grid(ship_.catalog, source.boxes);
            if (const Progress step = progress.step(i, layout_.meshes.size()); isNew)
                entry->second = options_.collision == CollisionKind::Convex
                                    ? convexPiecesOf(grid, step)
                                    : std::vector{collisionMeshOf(grid, step)};
            for (const CollisionShape& shape : entry->second)
                meshes_[i].collision.push_back(
                    addMesh({source.name, polygonsOf(shape, source.grids[0].placement), std::nullopt}));
        }
        addCollisionMaterial(asset_, !readsCollision(options_.engine) || !format_.isGltf);
    }

    const MeshExportOptions& options_;
    const AssetAbilities format_;
    const Placement toFile_;
    Asset asset_;
    PaintSchemes schemes_;
    const Ship& ship_;
    SceneLayout layout_;
    /// As the layout's meshes.
    std::vector<BodyMeshes> meshes_;
};

} // namespace

Asset assetOf(const Ship& ship, const MeshExportOptions& options, const AssetAbilities& format,
              Progress progress) {
    return AssetBuilder(ship, options, format).build(progress);
}

} // namespace hw
