#include "core/formats/mesh/read/three_mf/painter.h"

#include "core/mesh/color/srgb.h"

#include <glm/common.hpp>

#include <cmath>

namespace hw::threemf {
namespace {

using GroupKind = PropertyGroup::Kind;

bool isMaterial(const PropertyGroup& group) {
    return group.kind == GroupKind::BaseMaterials || group.kind == GroupKind::Composites;
}

Argb colorIn(const Model& model, const PropertyGroup& group, std::int64_t place) {
    if (group.kind != GroupKind::Composites)
        return itemOf(group.colors, place, "pindex");
    const std::vector<double>& shares = itemOf(group.rows, place, "pindex");
    const PropertyGroup& bases = resourceOf(model.groups, group.source, "matid");
    const bool areEqual = std::none_of(shares.begin(), shares.end(), [](double share) { return share > 0; });
    glm::vec4 sum(0);
    for (std::size_t i = 0; i < group.members.size(); ++i)
        sum += glm::vec4(linearOf(itemOf(bases.colors, group.members[i], "matindices")), 1) *
               static_cast<float>(areEqual            ? 1
                                  : i < shares.size() ? shares[i]
                                                      : 0);
    return 0xFF000000 | colorOfLinear(sum / sum.a);
}

/// The place in one of the groups that a group of layers names.
std::int64_t placeInLayer(const PropertyGroup& layers, std::int64_t place, std::size_t layer) {
    const std::vector<double>& places = itemOf(layers.rows, place, "pindex");
    return layer < places.size() ? std::llround(places[layer]) : 0;
}

} // namespace

int Painter::textureOf(const Texture& texture) {
    if (package_.has(texture.path))
        return textures_.fromBytes(texture.path, [&] { return package_.content(texture.path); });
    scene_.warn(MeshNote::Kind::MissingTexture, texture.path);
    return -1;
}

Painter::Recipe Painter::recipeFor(const Model& model, const PropertyGroup& group, std::int64_t basePlace) {
    Recipe recipe;
    MeshMaterial material;
    const bool isLayered = group.kind == GroupKind::Multi;
    for (std::size_t i = 0; i < (isLayered ? group.members.size() : 1); ++i) {
        const PropertyGroup& coat = isLayered ? resourceOf(model.groups, group.members[i], "pids") : group;
        if (coat.kind == GroupKind::Multi)
            throw MeshNote(MeshNote::Kind::Invalid, "pids");
        if (isLayered && i == 0 && isMaterial(coat)) {
            material.tint = linearOf(colorIn(model, coat, basePlace));
            material.hasColor = true;
            continue;
        }
        // The lowest layer has nothing beneath it, so it is opaque.
        MaterialLayer layer{.blend = MaterialLayer::Blend::Multiply};
        if (material.hasColor)
            layer.blend = i <= group.blends.size() ? group.blends[i - 1] : MaterialLayer::Blend::Cover;
        if (coat.kind == GroupKind::Coordinates) {
            const Texture& texture = resourceOf(model.textures, coat.source, "texid");
            layer.texture = textureOf(texture);
            layer.wrap = texture.wrap;
            if (layer.texture < 0)
                continue;
        }
        const bool cornersAreTaken =
            layer.texture < 0 && std::any_of(recipe.coats.begin(), recipe.coats.end(), [](const Coat& each) {
                return each.group->kind != GroupKind::Coordinates;
            });
        if (material.layerCount == maxMaterialLayers || cornersAreTaken) {
            scene_.warn(MeshNote::Kind::ColorsLeftOut,
                        "multiproperties, pid " + QString::number(group.members[i]));
            continue;
        }
        // Colours alone need no layer.
        recipe.coats.push_back(
            {&coat, i, layer.texture < 0 && !material.hasColor ? -1 : material.addLayer(layer)});
        material.hasColor = true;
    }
    recipe.material = scene_.addMaterial(material);
    return recipe;
}

std::uint32_t Painter::paint(const Model& model, const Face& face, std::array<FaceCorner, 3>& corners) {
    try {
        if (face.group >= 0)
            return paintFromGroup(model, face, corners);
    } catch (const MeshNote&) {
        // Even files that the consortium says must pass name properties that they lack.
        scene_.warn(MeshNote::Kind::ColorsLeftOut, "pid " + QString::number(face.group));
    }
    for (FaceCorner& corner : corners)
        corner.color = opaqueWhite;
    if (!plain_)
        plain_ = scene_.addMaterial({});
    return *plain_;
}

std::uint32_t Painter::paintFromGroup(const Model& model, const Face& face,
                                      std::array<FaceCorner, 3>& corners) {
    for (FaceCorner& corner : corners)
        corner.color = opaqueWhite;
    const PropertyGroup& group = resourceOf(model.groups, face.group, "pid");
    const bool isLayered = group.kind == GroupKind::Multi;
    const bool hasBase =
        isLayered && isMaterial(resourceOf(model.groups, itemOf(group.members, 0, "pids"), "pids"));
    const std::pair key(&group, hasBase ? placeInLayer(group, face.properties[0], 0) : 0);
    auto recipe = recipes_.find(key);
    if (recipe == recipes_.end())
        recipe = recipes_.emplace(key, recipeFor(model, group, key.second)).first;

    for (const Coat& coat : recipe->second.coats) {
        for (int i = 0; i < 3; ++i) {
            const std::int64_t place =
                isLayered ? placeInLayer(group, face.properties[i], coat.member) : face.properties[i];
            if (coat.group->kind == GroupKind::Coordinates)
                corners[i].textureCoordinates[coat.layer] = itemOf(coat.group->coordinates, place, "pindex");
            else
                corners[i].color = colorIn(model, *coat.group, place);
        }
    }
    return recipe->second.material;
}

} // namespace hw::threemf
