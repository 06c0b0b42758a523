#include "core/formats/mesh/read/gltf/gltf_nodes.h"

#include "core/formats/mesh/read/gltf/gltf_accessors.h"
#include "core/formats/mesh/read/gltf/gltf_values.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace hw {
namespace {

constexpr glm::dvec4 noRotation(0, 0, 0, 1);

glm::dmat4 gltfPlaceOf(const glm::dvec3& translation, const glm::dvec4& rotation, const glm::dvec3& scale) {
    const glm::dquat turn = glm::normalize(glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z));
    return glm::scale(glm::translate(glm::dmat4(1), translation) * glm::mat4_cast(turn), scale);
}

glm::dmat4 gltfPlaceOf(const tinygltf::Node& node) {
    if (node.matrix.size() == 16)
        return glm::make_mat4(node.matrix.data());
    return gltfPlaceOf(gltf::vectorFrom(node.translation, glm::dvec3(0)),
                       gltf::vectorFrom(node.rotation, noRotation),
                       gltf::vectorFrom(node.scale, glm::dvec3(1)));
}

} // namespace

GltfNodes::GltfNodes(GltfDocument& document) : document_(document) {
    const std::vector<tinygltf::Node>& nodes = document.model().nodes;
    std::vector<int> parentCounts(nodes.size());
    for (const tinygltf::Node& node : nodes) {
        places_.push_back(gltfPlaceOf(node));
        for (const int child : node.children)
            if (++itemOf(parentCounts, child, "node") > 1)
                throw MeshNote(MeshNote::Kind::Invalid, "node " + QString::number(child));
    }
    for (int node = 0; node < std::ssize(nodes); ++node)
        if (parentCounts[node] == 0)
            parentless_.push_back(node);
    std::vector<int> placed = parentless_;
    for (std::size_t i = 0; i < placed.size(); ++i) {
        for (const int child : nodes[placed[i]].children) {
            places_[child] = places_[placed[i]] * places_[child];
            placed.push_back(child);
        }
    }
    // The others are their own ancestors.
    if (placed.size() < nodes.size())
        throw MeshNote(MeshNote::Kind::Invalid, "nodes");
}

std::vector<int> GltfNodes::roots() const {
    const tinygltf::Model& model = document_.model();
    return model.scenes.empty() ? parentless_
                                : itemOf(model.scenes, std::max(0, model.defaultScene), "scene").nodes;
}

std::vector<glm::dmat4> GltfNodes::placesOf(int node) const {
    const tinygltf::Value& attributes = gltf::member(
        gltf::extension(document_.model().nodes[node].extensions, "EXT_mesh_gpu_instancing"), "attributes");
    std::array<GltfValues, 3> parts;
    std::optional<std::size_t> count;
    for (int i = 0; const char* name : {"TRANSLATION", "ROTATION", "SCALE"}) {
        if (attributes.Has(name)) {
            parts[i] = readGltfValues(document_, gltf::integer(attributes, name));
            if (count.value_or(parts[i].count) != parts[i].count)
                throw MeshNote(MeshNote::Kind::Invalid, "EXT_mesh_gpu_instancing");
            count = parts[i].count;
        }
        ++i;
    }
    std::vector<glm::dmat4> places(count.value_or(1), places_[node]);
    for (std::size_t i = 0; i < count.value_or(0); ++i)
        places[i] *= gltfPlaceOf(parts[0].at(i, glm::dvec3(0)), parts[1].at(i, noRotation),
                                 parts[2].at(i, glm::dvec3(1)));
    return places;
}

std::vector<glm::dmat4> GltfNodes::jointsOf(int skin) const {
    const tinygltf::Skin& source = itemOf(document_.model().skins, skin, "skin");
    std::vector<glm::dmat4> joints;
    joints.reserve(source.joints.size());
    for (const int node : source.joints)
        joints.push_back(itemOf(places_, node, "node"));
    if (source.inverseBindMatrices < 0)
        return joints;
    const GltfValues unbind = readGltfValues(document_, source.inverseBindMatrices);
    if (unbind.width != 16 || unbind.count < joints.size())
        throw MeshNote(MeshNote::Kind::Invalid, "inverseBindMatrices");
    for (std::size_t i = 0; i < joints.size(); ++i)
        joints[i] *= glm::dmat4(glm::make_mat4(&unbind.numbers[i * 16]));
    return joints;
}

} // namespace hw
