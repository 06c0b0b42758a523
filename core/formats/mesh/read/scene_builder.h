#pragma once

#include "core/formats/mesh/mesh_content.h"
#include "core/formats/mesh/read/mesh_note.h"
#include "core/mesh/polygon/triangulation.h"

#include <glm/vec4.hpp>

#include <functional>
#include <map>
#include <set>
#include <span>

namespace hw {

struct ImportedScene {
    MeshContent content;
    std::vector<MeshNote> warnings;
};

/// From sRGB and alpha in 0..1.
Argb argbOf(const glm::vec4& channels);

/// Where a format has no cutoff of its own, fainter texels count as holes.
inline constexpr float leastVisibleAlpha = 0.02F;

/// Glass, as far as the voxelizer cares.
inline bool isPartlyClear(double alpha) {
    return alpha > 0 && alpha < 0.99;
}

/// Gathers what a format's reader finds. All of it throws MeshNote.
class SceneBuilder {
public:
    /// Takes the next triangles, of `total` in all.
    using TriangleSink = std::function<void(std::span<const Triangle> triangles, std::size_t total)>;

    /// The triangles go to `sink`, and all else stays in the scene.
    explicit SceneBuilder(TriangleSink sink) : sink_(std::move(sink)) {
        scene_.content.mesh.materials.clear();
    }

    /// The faces that follow are its own. Returns its place, for its children.
    int beginObject(const QString& name, int parent = -1, const QString& geometryName = {});
    /// Faces need their object and their material first.
    std::uint32_t addMaterial(const MeshMaterial& material);
    /// Of any outline, in the order of its corners. A line or a point only earns a warning.
    void addFace(std::span<const FaceCorner> corners, std::uint32_t material);
    void reserve(std::size_t triangles) { scene_.content.mesh.triangles.reserve(triangles); }
    /// For a reader whose file vouches for the `total`. Others keep their triangles until the end, so that a
    /// file that explodes fills this process's memory and not the editor's.
    void passOnTriangles(std::size_t total);

    /// Each warning is given once.
    void warn(MeshNote::Kind kind, const QString& detail = {});
    /// For the message, should nothing else be found.
    void noteHiddenFaces() { hasHiddenFaces_ = true; }
    /// Throws where nothing was found.
    void finish();

    MeshContent& content() { return scene_.content; }
    const ImportedScene& scene() const { return scene_; }

private:
    void addTriangle(const FaceCorner& a, const FaceCorner& b, const FaceCorner& c, std::uint32_t material);
    std::uint32_t clearTwinOf(std::uint32_t material);

    TriangleSink sink_;
    /// With those that were passed on.
    std::size_t triangleCount_ = 0;
    ImportedScene scene_;
    std::map<std::uint32_t, std::uint32_t> twins_;
    std::set<std::pair<MeshNote::Kind, QString>> warned_;
    bool hasHiddenFaces_ = false;
};

} // namespace hw
