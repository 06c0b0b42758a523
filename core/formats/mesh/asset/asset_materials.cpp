#include "core/formats/mesh/asset/asset_materials.h"

#include "core/base/parallel.h"
#include "core/mesh/color/srgb.h"
#include "core/mesh/export/material_groups.h"
#include "core/storage/image_file.h"
#include "core/text/numbers.h"

#include <QImage>

namespace hw {
namespace {

/// Materials of one name are alike.
class MaterialList {
public:
    explicit MaterialList(Asset& asset) : materials_(asset.materials) {}

    std::size_t numberOf(const AssetMaterial& material) {
        const auto [entry, isNew] = numbers_.try_emplace(material.name, materials_.size());
        if (isNew)
            materials_.push_back(material);
        return entry->second;
    }

private:
    std::vector<AssetMaterial>& materials_;
    std::map<std::string, std::size_t> numbers_;
};

/// Makes a primitive for each key, and returns the keys in their order.
template <class KeyOf>
std::vector<FaceMaterial> sortIntoPrimitives(AssetMesh& mesh, const KeyOf& keyOf) {
    std::vector<FaceMaterial> keys;
    std::map<std::uint32_t, std::size_t> places;
    AssetPrimitive* latest = nullptr;
    FaceMaterial latestKey{0};
    for (std::size_t i = 0; i < mesh.polygons.size(); ++i) {
        const Polygon& polygon = mesh.polygons[i];
        if (const FaceMaterial key = keyOf(polygon.material); !latest || key != latestKey) {
            const auto [entry, isNew] = places.try_emplace(key.bits, keys.size());
            if (isNew) {
                keys.push_back(key);
                mesh.primitives.emplace_back();
            }
            latest = &mesh.primitives[entry->second];
            latest->runs.emplace_back(i, i);
            latestKey = key;
        }
        ++latest->runs.back().second;
        latest->triangleCount += polygon.cornerCount - 2U;
        latest->cornerCount += polygon.cornerCount;
    }
    return keys;
}

template <class ColorOf>
QByteArray pngOfAtlas(const Atlas& atlas, const std::vector<FaceMaterial>& materials,
                      const ColorOf& colorOf) {
    std::vector<Color> colors(materials.size());
    std::ranges::transform(materials, colors.begin(), colorOf);
    QImage tiles(atlas.side, atlas.side, QImage::Format_RGB32);
    std::ranges::transform(atlas.tiles, reinterpret_cast<QRgb*>(tiles.bits()),
                           [&](std::uint32_t material) { return 0xFF000000 | colors[material]; });
    return encodePng(tiles.scaled(tiles.size() * atlas.texelsPerTile));
}

AtlasPictures picturesOf(const Atlas& atlas, const std::vector<FaceMaterial>& materials, const Asset& asset) {
    const auto strengthOf = [&](FaceMaterial material) { return asset.glowOf(material); };
    AtlasPictures pictures{pngOfAtlas(atlas, materials, std::mem_fn(&FaceMaterial::color)),
                           pngOfAtlas(atlas, materials, [&](FaceMaterial material) {
                               return colorOfChannels({1, roughnessOf(material, asset.finishes),
                                                       material.shading() == Shading::Metal ? 1 : 0});
                           })};
    if (const double peak = strengthOf(std::ranges::max(materials, {}, strengthOf)); peak > 0) {
        pictures.glowStrength = peak;
        pictures.glow = pngOfAtlas(atlas, materials, [&](FaceMaterial material) {
            return colorOfLinear(linearOf(material.color()) *
                                 static_cast<float>(strengthOf(material) / peak));
        });
    }
    return pictures;
}

} // namespace

std::string materialNameOf(FaceMaterial paint, bool isTinted, bool isAmongPlain) {
    constexpr std::array kinds{"paint", "gloss", "metal", "glow", "glass", "light"};
    std::string kind = kinds[static_cast<std::size_t>(paint.shading())];
    if (isTinted && !paint.glows())
        return kind;
    return kind + "_" + hexOf(paint.color()) + (isTinted && isAmongPlain ? "_tinted" : "");
}

std::string hexOf(Color color) {
    return colorText(color).substr(1);
}

void addPaintMaterials(Asset& asset, const PaintSchemes& schemes) {
    std::vector<std::vector<FaceMaterial>> keys(asset.meshes.size());
    parallelFor(asset.meshes.size(), [&](std::size_t number) {
        AssetMesh& mesh = asset.meshes[number];
        if (!mesh.level)
            return;
        // A variant cannot change the colours of vertices.
        if (schemes.count() > 1) {
            keys[number] = sortIntoPrimitives(mesh, std::identity());
            return;
        }
        const MaterialGroups groups([&](const auto& visit) {
            for (const Polygon& polygon : mesh.polygons)
                visit(polygon.material);
        });
        mesh.colorsVary = groups.shared();
        keys[number] = sortIntoPrimitives(
            mesh, [&](FaceMaterial material) { return groups.distinct[groups.indexFor(material)]; });
    });
    const bool anyIsPlain = std::ranges::any_of(
        asset.meshes, [](const AssetMesh& mesh) { return mesh.level && !mesh.colorsVary; });
    MaterialList list(asset);
    for (std::size_t scheme = 0; scheme < schemes.count(); ++scheme) {
        for (std::size_t number = 0; number < keys.size(); ++number) {
            AssetMesh& mesh = asset.meshes[number];
            for (std::size_t i = 0; i < keys[number].size(); ++i) {
                const FaceMaterial paint = schemes.resolved(keys[number][i], scheme);
                mesh.primitives[i].materials.push_back(list.numberOf(
                    {materialNameOf(paint, mesh.colorsVary, anyIsPlain),
                     mesh.colorsVary ? AssetMaterial::Kind::Tinted : AssetMaterial::Kind::Paint, paint}));
            }
        }
    }
}

void addAtlasMaterials(Asset& asset, const PaintSchemes& schemes, Atlas atlas) {
    std::map<std::vector<std::uint32_t>, std::size_t> known;
    std::vector<std::size_t> picturesOfScheme;
    for (std::size_t scheme = 0; scheme < schemes.count(); ++scheme) {
        std::vector<FaceMaterial> materials;
        std::vector<std::uint32_t> key;
        for (const FaceMaterial material : atlas.materials)
            key.push_back(materials.emplace_back(schemes.resolved(material, scheme)).bits);
        const auto [entry, isNew] = known.try_emplace(key, asset.pictures.size());
        if (isNew)
            asset.pictures.push_back(picturesOf(atlas, materials, asset));
        picturesOfScheme.push_back(entry->second);
    }
    MaterialList list(asset);
    for (std::size_t number = 0; number < asset.meshes.size(); ++number) {
        AssetMesh& mesh = asset.meshes[number];
        if (!mesh.level)
            continue;
        mesh.inAtlas = std::move(atlas.coordinates[number]);
        const std::vector<FaceMaterial> keys = sortIntoPrimitives(mesh, [](FaceMaterial material) {
            return FaceMaterial::of(0xFFFFFF,
                                    material.shading() == Shading::Glass ? Shading::Glass : Shading::Matte);
        });
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const std::string name = keys[i].shading() == Shading::Glass ? "atlas_glass" : "atlas";
            for (const std::size_t pictures : picturesOfScheme)
                mesh.primitives[i].materials.push_back(
                    list.numberOf({pictures == 0 ? name : name + "_" + std::to_string(pictures),
                                   AssetMaterial::Kind::Textured, keys[i], pictures}));
        }
    }
}

void addCollisionMaterial(Asset& asset, bool isNeeded) {
    MaterialList list(asset);
    for (AssetMesh& mesh : asset.meshes) {
        if (mesh.level)
            continue;
        sortIntoPrimitives(mesh, std::identity());
        if (isNeeded)
            mesh.primitives.at(0).materials = {list.numberOf(
                {"collision", AssetMaterial::Kind::Invisible, FaceMaterial::of(0xFFFFFF, Shading::Matte)})};
    }
}

} // namespace hw
