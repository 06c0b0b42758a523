#pragma once

#include "render/gl/program.h"
#include "render/scene/object_index.h"

namespace hw {

/// Draws the scene objects that are not ships: meshes and images.
class ReferencePainter {
public:
    explicit ReferencePainter(Gl& gl);

    void draw(const SceneObject& object, const View& view);
    /// Frees the buffers of what no object shows any more.
    void keepOnly(const ObjectIndex& objects);

private:
    struct MeshBuffers;
    struct ImageTexture;

    void drawMesh(const std::shared_ptr<const SceneMesh>& mesh, const SceneObject& object, const View& local);
    void drawImage(const std::shared_ptr<const QImage>& image, const SceneObject& object, const View& local);

    Gl& gl_;
    Program meshProgram_;
    Program imageProgram_;
    GlObject noVertices_;
    std::map<std::shared_ptr<const SceneMesh>, std::shared_ptr<MeshBuffers>> meshes_;
    std::map<std::shared_ptr<const QImage>, std::shared_ptr<ImageTexture>> images_;
};

} // namespace hw
