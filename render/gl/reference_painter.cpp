#include "render/gl/reference_painter.h"

#include "render/shading/lighting.h"

#include <QImage>

#include <glm/ext/matrix_transform.hpp>

namespace hw {

struct ReferencePainter::MeshBuffers {
    /// Triangles that follow one another in a file tend to lie together, so runs of them can be culled.
    static constexpr std::size_t runCorners = 3 * 512;

    MeshBuffers(Gl& gl, const SceneMesh& mesh)
        : vertexArray(gl, GlObject::Kind::VertexArray), buffer(gl, GlObject::Kind::Buffer),
          runBounds((mesh.corners.size() + runCorners - 1) / runCorners) {
        gl.glBindVertexArray(vertexArray);
        gl.glBindBuffer(GL_ARRAY_BUFFER, buffer);
        gl.glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh.corners.size() * sizeof(glm::vec3)),
                        mesh.corners.data(), GL_STATIC_DRAW);
        gl.glEnableVertexAttribArray(0);
        gl.glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
        for (std::size_t corner = 0; corner < mesh.corners.size(); ++corner)
            runBounds[corner / runCorners].add(mesh.corners[corner]);
    }

    GlObject vertexArray;
    GlObject buffer;
    std::vector<Bounds> runBounds;
};

struct ReferencePainter::ImageTexture {
    ImageTexture(Gl& gl, QImage image) : texture(gl, GlObject::Kind::Texture) {
        GLint largest = 0;
        gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
        QSize size = image.size().boundedTo({largest, largest});
        gl.glBindTexture(GL_TEXTURE_2D, texture);
        for (int level = 0;; ++level, size = QSize(size.width() / 2, size.height() / 2).expandedTo({1, 1})) {
            image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            image.convertTo(QImage::Format_RGBA8888_Premultiplied);
            gl.glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, size.width(), size.height(), 0, GL_RGBA,
                            GL_UNSIGNED_BYTE, image.constBits());
            if (size == QSize(1, 1))
                break;
        }
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    GlObject texture;
};

ReferencePainter::ReferencePainter(Gl& gl)
    : gl_(gl), meshProgram_(gl, "mesh.vert", "mesh.frag"), imageProgram_(gl, "square.vert", "image.frag"),
      noVertices_(gl, GlObject::Kind::VertexArray) {}

void ReferencePainter::keepOnly(const ObjectIndex& objects) {
    const auto isGone = [&](const auto& entry) { return !objects.shows(entry.first.get()); };
    std::erase_if(meshes_, isGone);
    std::erase_if(images_, isGone);
}

void ReferencePainter::draw(const SceneObject& object, const View& view) {
    // Only what is opaque may hide the guides and ghosts behind it.
    DrawState{DrawState::Blend::Over, GL_LESS, object.opacity >= 1, false, -1}.apply(gl_);
    if (const auto* mesh = std::get_if<std::shared_ptr<const SceneMesh>>(&object.content))
        drawMesh(*mesh, object, view.within(object.placement));
    else if (const auto* image = std::get_if<std::shared_ptr<const QImage>>(&object.content))
        drawImage(*image, object, view.within(object.placement));
}

void ReferencePainter::drawMesh(const std::shared_ptr<const SceneMesh>& mesh, const SceneObject& object,
                                const View& local) {
    std::shared_ptr<MeshBuffers>& buffers = meshes_[mesh];
    if (!buffers)
        buffers = std::make_shared<MeshBuffers>(gl_, *mesh);
    std::vector<GLint> firsts;
    std::vector<GLsizei> counts;
    const Frustum frustum(local);
    for (std::size_t run = 0; run < buffers->runBounds.size(); ++run) {
        if (frustum.overlap(buffers->runBounds[run]) == Frustum::Overlap::Outside)
            continue;
        const std::size_t first = run * MeshBuffers::runCorners;
        firsts.push_back(static_cast<GLint>(first));
        counts.push_back(
            static_cast<GLsizei>(std::min(MeshBuffers::runCorners, mesh->corners.size() - first)));
    }
    meshProgram_.use();
    meshProgram_.set("toClip", local.toClip);
    meshProgram_.set("towardLight",
                     glm::vec3(glm::normalize(glm::dvec3(lighting::keyDirection) * object.placement.basis)));
    meshProgram_.set("ink", glm::vec4(channelsOf(object.color), 1) * object.opacity);
    gl_.glBindVertexArray(buffers->vertexArray);
    gl_.glMultiDrawArrays(GL_TRIANGLES, firsts.data(), counts.data(), static_cast<GLsizei>(firsts.size()));
}

void ReferencePainter::drawImage(const std::shared_ptr<const QImage>& image, const SceneObject& object,
                                 const View& local) {
    if (image->isNull())
        return;
    std::shared_ptr<ImageTexture>& held = images_[image];
    if (!held)
        held = std::make_shared<ImageTexture>(gl_, *image);
    imageProgram_.use();
    imageProgram_.set("toClip", glm::translate(local.toClip, glm::dvec3(-0.5, -0.5, 0)));
    imageProgram_.set("ink", glm::vec4(object.opacity));
    imageProgram_.setTexture("image", 0, GL_TEXTURE_2D, held->texture);
    gl_.glBindVertexArray(noVertices_);
    gl_.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

} // namespace hw
