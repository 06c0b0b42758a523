#include "core/formats/mesh/read/gltf/gltf_reader.h"

#include "core/formats/mesh/read/assimp/assimp_reader.h"
#include "core/formats/mesh/read/gltf/gltf_accessors.h"
#include "core/formats/mesh/read/gltf/gltf_materials.h"
#include "core/formats/mesh/read/gltf/gltf_nodes.h"
#include "core/formats/mesh/read/gltf/gltf_values.h"
#include "core/formats/mesh/read/skin_pose.h"
#include "core/mesh/color/srgb.h"

#include <glm/matrix.hpp>

namespace hw {
namespace {

/// A primitive as one node shows it, before it is put in its place.
class PosedPrimitive {
public:
    PosedPrimitive(GltfDocument& document, const tinygltf::Primitive& primitive,
                   const GltfMaterials::Use& material, const std::vector<double>& weights)
        : primitive_(primitive), geometry_(document, primitive), material_(material), weights_(weights),
          triangles_(geometry_.triangles()) {
        const GltfValues positions = morphed("POSITION", geometry_.positions());
        positions_.resize(positions.count);
        for (std::size_t i = 0; i < positions.count; ++i)
            positions_[i] = positions.at(i, glm::vec3(0));
        const GltfValues colors = morphed("COLOR_0", geometry_.attribute("COLOR_0"));
        colors_.resize(colors.count);
        for (std::size_t i = 0; i < colors.count; ++i) {
            const glm::vec4 color = colors.at(i, glm::vec4(1));
            colors_[i] = (argbOf({0, 0, 0, material.hasAlpha ? color.a : 1})) | colorOfLinear(color);
        }
        for (const TextureMapping& mapping : material.mappings) {
            const std::string name = "TEXCOORD_" + std::to_string(mapping.set);
            coordinates_.push_back(morphed(name, geometry_.attribute(name)));
        }
    }

    bool hasJoints() const { return primitive_.attributes.contains("JOINTS_0"); }

    void addAt(const glm::dmat4& place, SceneBuilder& scene) const {
        std::vector<glm::vec3> placed(positions_.size());
        for (std::size_t i = 0; i < placed.size(); ++i)
            placed[i] = place * glm::dvec4(positions_[i], 1);
        addFaces(placed, glm::determinant(glm::dmat3(place)) < 0, scene);
    }

    /// The joints alone place a skinned mesh.
    void addSkinned(const std::vector<glm::dmat4>& joints, SceneBuilder& scene) const {
        SkinPose pose(positions_);
        for (int set = 0; primitive_.attributes.contains("JOINTS_" + std::to_string(set)); ++set) {
            const GltfValues numbers = geometry_.attribute("JOINTS_" + std::to_string(set));
            const GltfValues weights = geometry_.attribute("WEIGHTS_" + std::to_string(set));
            for (std::size_t vertex = 0; vertex < positions_.size(); ++vertex) {
                const glm::vec4 joint = numbers.at(vertex, glm::vec4(0));
                const glm::vec4 weight = weights.at(vertex, glm::vec4(0));
                for (int i = 0; i < 4; ++i)
                    if (weight[i] > 0)
                        pose.addPull(vertex, itemOf(joints, std::llround(joint[i]), "joint"), weight[i]);
            }
        }
        addFaces(pose.finish(glm::dmat4(1)), !joints.empty() && glm::determinant(glm::dmat3(joints[0])) < 0,
                 scene);
    }

private:
    GltfValues morphed(const std::string& name, GltfValues values) const {
        for (std::size_t i = 0; i < std::min(weights_.size(), primitive_.targets.size()); ++i) {
            const auto target = primitive_.targets[i].find(name);
            if (weights_[i] == 0 || target == primitive_.targets[i].end())
                continue;
            const GltfValues change = geometry_.perVertex(target->second);
            for (std::size_t item = 0; item < std::min(values.count, change.count); ++item)
                for (int part = 0; part < std::min(values.width, change.width); ++part)
                    values.numbers[item * values.width + part] +=
                        static_cast<float>(weights_[i]) * change.numbers[item * change.width + part];
        }
        return values;
    }

    /// A mirrored node turns its triangles inside out.
    void addFaces(const std::vector<glm::vec3>& placed, bool isMirrored, SceneBuilder& scene) const {
        std::array<FaceCorner, 3> corners;
        for (std::size_t first = 0; first < triangles_.size(); first += 3) {
            for (int i = 0; i < 3; ++i) {
                const std::uint32_t vertex = triangles_[first + (isMirrored ? (3 - i) % 3 : i)];
                corners[i].position = placed[vertex];
                if (!colors_.empty())
                    corners[i].color = colors_[vertex];
                for (std::size_t layer = 0; layer < coordinates_.size(); ++layer)
                    corners[i].textureCoordinates[layer] =
                        material_.mappings[layer](coordinates_[layer].at(vertex, glm::vec2(0)));
            }
            scene.addFace(corners, material_.place);
        }
    }

    const tinygltf::Primitive& primitive_;
    GltfGeometry geometry_;
    const GltfMaterials::Use& material_;
    const std::vector<double>& weights_;
    std::vector<std::uint32_t> triangles_;
    std::vector<glm::vec3> positions_;
    std::vector<Argb> colors_;
    std::vector<GltfValues> coordinates_;
};

class GltfSceneReader {
public:
    GltfSceneReader(GltfDocument& document, const QDir& folder, SceneBuilder& scene)
        : document_(document), model_(document.model()), scene_(scene), nodes_(document),
          materials_(document, folder, scene) {}

    void run() {
        scene_.reserve(likelyTriangleCount());
        std::vector<std::pair<int, int>> waiting;
        const auto await = [&](const std::vector<int>& children, int parent) {
            std::transform(children.rbegin(), children.rend(), std::back_inserter(waiting),
                           [&](int child) { return std::pair(child, parent); });
        };
        std::set<int> seen;
        for (await(nodes_.roots(), -1); !waiting.empty();) {
            const auto [place, parent] = waiting.back();
            waiting.pop_back();
            const tinygltf::Node& node = itemOf(model_.nodes, place, "node");
            const tinygltf::Value& visible =
                gltf::member(gltf::extension(node.extensions, "KHR_node_visibility"), "visible");
            if (visible.IsBool() && !visible.Get<bool>()) {
                scene_.noteHiddenFaces();
                continue;
            }
            if (!seen.insert(place).second)
                continue;
            const tinygltf::Mesh* const mesh =
                node.mesh < 0 ? nullptr : &itemOf(model_.meshes, node.mesh, "mesh");
            await(node.children, scene_.beginObject(QString::fromStdString(node.name), parent,
                                                    mesh ? QString::fromStdString(mesh->name) : QString()));
            if (mesh)
                addMesh(*mesh, place);
        }
    }

private:
    /// Bounded, since nothing has checked the counts yet.
    std::size_t likelyTriangleCount() const {
        constexpr std::size_t most = 1 << 22;
        std::size_t count = 0;
        for (const tinygltf::Mesh& mesh : model_.meshes) {
            for (const tinygltf::Primitive& primitive : mesh.primitives) {
                const auto positions = primitive.attributes.find("POSITION");
                const int corners = primitive.indices >= 0 || positions == primitive.attributes.end()
                                        ? primitive.indices
                                        : positions->second;
                if (corners >= 0 && corners < std::ssize(model_.accessors))
                    count += std::min(model_.accessors[corners].count / 3, most);
            }
        }
        return std::min(count, most);
    }

    void addMesh(const tinygltf::Mesh& mesh, int place) {
        const tinygltf::Node& node = model_.nodes[place];
        const std::vector<glm::dmat4> places = nodes_.placesOf(place);
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            if (!primitive.attributes.contains("POSITION"))
                continue;
            if (primitive.mode < 0 || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
                throw MeshNote(MeshNote::Kind::Invalid, "mode " + QString::number(primitive.mode));
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES) {
                scene_.warn(MeshNote::Kind::LinesLeftOut);
                continue;
            }
            const GltfMaterials::Use& material = materials_.of(primitive);
            if (material.isInvisible) {
                scene_.noteHiddenFaces();
                continue;
            }
            const PosedPrimitive posed(document_, primitive, material,
                                       node.weights.empty() ? mesh.weights : node.weights);
            if (node.skin >= 0 && posed.hasJoints()) {
                posed.addSkinned(nodes_.jointsOf(node.skin), scene_);
                continue;
            }
            for (const glm::dmat4& each : places)
                posed.addAt(each, scene_);
        }
    }

    GltfDocument& document_;
    const tinygltf::Model& model_;
    SceneBuilder& scene_;
    GltfNodes nodes_;
    GltfMaterials materials_;
};

} // namespace

void readGltf(MeshFile& file, SceneBuilder& scene) {
    // The reading process is about to end, so it need not wait while a large document is freed.
    static std::optional<GltfDocument> kept;
    GltfDocument& document = kept.emplace(file);
    // glTF's front is +Z. Our own exports keep the ship's axes.
    scene.content().nose =
        document.model().asset.generator == "Hullwright" ? Direction::Fore : Direction::Aft;
    if (document.isVersion1())
        readWithAssimp(file, scene);
    else
        GltfSceneReader(document, file.folder, scene).run();
}

} // namespace hw
