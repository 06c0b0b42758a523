#include "render/gl/model_buffers.h"

#include "core/mesh/export/export_mesh.h"
#include "core/model/normal_map.h"

namespace hw {
namespace {

// The shader has the same constants under the same names.
constexpr int finishShift = 24;
constexpr std::uint32_t lightBit = 1U << 26;
constexpr std::uint32_t takesPaintBit = 1U << 27;

struct ModelVertex {
    glm::vec3 corner;
    glm::vec3 facing;
    std::uint32_t paint;
};

struct ModelInstance {
    glm::vec3 middle;
    glm::vec3 right;
    glm::vec3 up;
    std::uint32_t paint;
};

std::uint32_t packedPaint(Paint paint) {
    return paint.color | static_cast<std::uint32_t>(paint.finish) << finishShift;
}

/// For a struct of vectors and then a paint, in the buffer that is bound.
void describeAttributes(Gl& gl, GLuint first, GLuint vectors, GLuint divisor) {
    const auto stride = static_cast<GLsizei>(vectors * sizeof(glm::vec3) + sizeof(std::uint32_t));
    for (GLuint i = 0; i <= vectors; ++i) {
        gl.glEnableVertexAttribArray(first + i);
        gl.glVertexAttribDivisor(first + i, divisor);
        if (i < vectors)
            gl.glVertexAttribPointer(first + i, 3, GL_FLOAT, GL_FALSE, stride,
                                     bufferOffset(i * sizeof(glm::vec3)));
        else
            gl.glVertexAttribIPointer(first + i, 1, GL_UNSIGNED_INT, stride,
                                      bufferOffset(i * sizeof(glm::vec3)));
    }
}

template <class Item>
void fillBuffer(Gl& gl, GLenum target, GLuint buffer, const std::vector<Item>& items, GLenum use) {
    gl.glBindBuffer(target, buffer);
    gl.glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), use);
}

} // namespace

ModelBuffers::Mesh::Mesh(Gl& gl, const BlockType& type, GLuint instances)
    : model(type.model), vertexArray(gl, GlObject::Kind::VertexArray), vertices(gl, GlObject::Kind::Buffer),
      indices(gl, GlObject::Kind::Buffer) {
    std::vector<ModelVertex> corners;
    std::vector<std::uint32_t> opaque;
    std::vector<std::uint32_t> glass;
    for (const DeviceModel::Part& part : model->parts) {
        const ExportMesh mesh(part.grid, {});
        const Placement placement = Placement::scaling(model->scaleIn(type)) * part.placement;
        const NormalMap turn(placement);
        for (const Facet& facet : mesh.facets()) {
            const FaceMaterial material = facet.material;
            const std::uint32_t paint = packedPaint({material.color(), material.finish()}) |
                                        (material.shading() == Shading::Light ? lightBit : 0) |
                                        (material.color() == model->paintedColorIn(type) ? takesPaintBit : 0);
            const auto first = static_cast<std::uint32_t>(corners.size());
            for (const ExactPoint& corner : std::span(facet.corners).first(facet.cornerCount))
                corners.push_back(
                    {placement(mesh.positionOf(corner)), turn(mesh.normals().unit(facet.normal)), paint});
            std::vector<std::uint32_t>& list = material.shading() == Shading::Glass ? glass : opaque;
            for (std::uint32_t last = 2; last < facet.cornerCount; ++last)
                list.insert(list.end(), {first, first + last - 1, first + last});
        }
    }
    opaqueIndices = static_cast<GLsizei>(opaque.size());
    glassIndices = static_cast<GLsizei>(glass.size());
    opaque.insert(opaque.end(), glass.begin(), glass.end());

    gl.glBindVertexArray(vertexArray);
    fillBuffer(gl, GL_ELEMENT_ARRAY_BUFFER, indices, opaque, GL_STATIC_DRAW);
    fillBuffer(gl, GL_ARRAY_BUFFER, vertices, corners, GL_STATIC_DRAW);
    describeAttributes(gl, 0, 2, 0);
    gl.glBindBuffer(GL_ARRAY_BUFFER, instances);
    describeAttributes(gl, 3, 3, 1);
}

ModelBuffers::Mesh& ModelBuffers::meshOf(const BlockType& type) {
    // Types that share a model may differ in colour and size, so there can be many.
    const std::tuple key(type.model.get(), type.color, type.size.x, type.size.y, type.size.z);
    if (!meshes_.contains(key) && meshes_.size() > 4 * limits::maxModels)
        meshes_.clear();
    return meshes_.try_emplace(key, gl_, type, instances_).first->second;
}

bool ModelBuffers::hasGlass(std::span<const Device> devices, const Catalog& catalog) {
    return std::ranges::any_of(
        devices, [&](const Device& device) { return meshOf(catalog[device.block.type()]).glassIndices > 0; });
}

void ModelBuffers::draw(std::span<const Device> devices, const Catalog& catalog, const glm::dvec3& anchor,
                        bool glass) {
    while (!devices.empty()) {
        const TypeId type = devices.front().block.type();
        std::vector<ModelInstance> instances;
        for (; !devices.empty() && devices.front().block.type() == type; devices = devices.subspan(1)) {
            const Placement frame = devices.front().frame(catalog);
            instances.push_back({frame.position - anchor, frame.basis[0], frame.basis[1],
                                 packedPaint(devices.front().block.paint())});
        }
        const Mesh& mesh = meshOf(catalog[type]);
        fillBuffer(gl_, GL_ARRAY_BUFFER, instances_, instances, GL_STREAM_DRAW);
        gl_.glBindVertexArray(mesh.vertexArray);
        gl_.glDrawElementsInstanced(GL_TRIANGLES, glass ? mesh.glassIndices : mesh.opaqueIndices,
                                    GL_UNSIGNED_INT,
                                    bufferOffset(glass ? mesh.opaqueIndices * sizeof(std::uint32_t) : 0),
                                    static_cast<GLsizei>(instances.size()));
    }
}

} // namespace hw
