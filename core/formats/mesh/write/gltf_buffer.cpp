#include "core/formats/mesh/write/gltf_buffer.h"

#include "core/mesh/color/srgb.h"

#include <glm/common.hpp>
#include <glm/vec4.hpp>
#include <meshoptimizer.h>

namespace hw {
namespace {

enum GltfCode { UnsignedShort = 5123, UnsignedInt = 5125, Float = 5126, Vertices = 34962, Indices = 34963 };

/// A collision shape has positions alone.
int vertexBytesOf(const AssetMesh& mesh) {
    return mesh.level ? 24 + 8 * (mesh.colorsVary + !mesh.inAtlas.empty() + !mesh.unwrapped.empty()) : 12;
}

void writeVertices(const AssetMesh& mesh, std::size_t place, MeshStream& stream) {
    const Polygon& polygon = mesh.polygons[place];
    char* next = stream.take(std::size_t{polygon.cornerCount} * vertexBytesOf(mesh));
    const auto put = [&](const auto& value) {
        std::memcpy(std::exchange(next, next + sizeof value), &value, sizeof value);
    };
    for (int i = 0; i < polygon.cornerCount; ++i) {
        put(polygon.corners[i]);
        if (mesh.level)
            put(polygon.normal);
        // Eight bits of linear light would lose the dark colours.
        if (mesh.colorsVary)
            put(glm::vec<4, std::uint16_t>(linearOf(polygon.material.color()) * 65535.0F + 0.5F, 65535));
        if (!mesh.inAtlas.empty())
            put(mesh.inAtlas[place][i]);
        if (!mesh.unwrapped.empty())
            put(mesh.unwrapped[place][i]);
    }
}

/// Calls `visit` with the corners of each triangle, which are numbered polygon by polygon.
template <class Visitor>
void forEachTriangle(const AssetMesh& mesh, const AssetPrimitive& primitive, const Visitor& visit) {
    std::uint32_t first = 0;
    primitive.forEach([&](std::size_t i) {
        visit(std::array{first, first + 1, first + 2});
        if (mesh.polygons[i].cornerCount == 4)
            visit(std::array{first, first + 2, first + 3});
        first += mesh.polygons[i].cornerCount;
    });
}

bool hasOnlyQuads(const AssetPrimitive& primitive) {
    return primitive.cornerCount == 2 * primitive.triangleCount;
}

QJsonObject vertexViewOf(const AssetMesh& mesh) {
    return {{"target", Vertices}, {"byteStride", vertexBytesOf(mesh)}};
}

QJsonObject accessorOf(int view, int offset, GltfCode component, int width, std::size_t count) {
    return {{"bufferView", view},
            {"byteOffset", offset},
            {"componentType", component},
            {"type", width == 1 ? "SCALAR" : "VEC" + QString::number(width)},
            {"count", static_cast<qint64>(count)}};
}

} // namespace

int GltfBuffer::addView(std::size_t bytes, QJsonObject view, std::function<void(MeshStream&)> write) {
    view["buffer"] = 0;
    view["byteOffset"] = size_;
    view["byteLength"] = static_cast<qint64>(bytes);
    size_ += static_cast<qint64>(bytes + (-bytes & 3));
    writers_.push_back(std::move(write));
    return appendTo(views_, view);
}

int GltfBuffer::addView(const QByteArray& bytes, const QJsonObject& view) {
    return addView(bytes.size(), view, [bytes](MeshStream& stream) {
        stream << std::string_view(bytes.data(), bytes.size()) << std::string(-bytes.size() & 3, '\0');
    });
}

int GltfBuffer::addNumbers(const std::vector<float>& numbers, int width) {
    const int view = addBytes({reinterpret_cast<const char*>(numbers.data()), std::ssize(numbers) * 4});
    QJsonObject accessor = accessorOf(view, 0, Float, width, numbers.size() / width);
    if (width == 1) {
        accessor["min"] = QJsonArray{std::ranges::min(numbers)};
        accessor["max"] = QJsonArray{std::ranges::max(numbers)};
    }
    return appendTo(accessors_, accessor);
}

/// The indices of streamed quads are the same in every primitive. So all of them share one view, which is as
/// long as the largest needs.
int GltfBuffer::quadIndices() {
    if (quadIndices_)
        return *quadIndices_;
    std::size_t corners = 0;
    for (const AssetMesh& mesh : output_.asset.meshes)
        for (const AssetPrimitive& primitive : mesh.primitives)
            corners = std::max(corners, hasOnlyQuads(primitive) ? primitive.cornerCount : 0);
    return quadIndices_.emplace(
        addView(corners / 2 * 12, {{"target", Indices}}, [corners](MeshStream& stream) {
            for (std::uint32_t first = 0; first < corners; first += 4)
                stream.raw(std::array{first, first + 1, first + 2, first, first + 2, first + 3});
        }));
}

GltfBuffer::Geometry GltfBuffer::addStreamed(const AssetMesh& mesh, const AssetPrimitive& primitive) {
    const auto vertices = [&](MeshStream& stream) {
        output_.forEach(mesh, primitive, [&](std::size_t i) { writeVertices(mesh, i, stream); });
    };
    const auto indices = [&](MeshStream& stream) {
        forEachTriangle(mesh, primitive, [&](const auto& triangle) { stream.raw(triangle); });
    };
    return {addView(primitive.cornerCount * vertexBytesOf(mesh), vertexViewOf(mesh), vertices),
            primitive.cornerCount,
            hasOnlyQuads(primitive) ? quadIndices()
                                    : addView(primitive.triangleCount * 12, {{"target", Indices}}, indices)};
}

GltfBuffer::Geometry GltfBuffer::addWelded(const AssetMesh& mesh, const AssetPrimitive& primitive) {
    QByteArray vertices;
    MeshStream stream(vertices);
    output_.forEach(mesh, primitive, [&](std::size_t i) { writeVertices(mesh, i, stream); });
    stream.flush();
    const std::size_t stride = vertexBytesOf(mesh);
    std::vector<std::uint32_t> numbers(primitive.cornerCount);
    const std::size_t count = meshopt_generateVertexRemap(numbers.data(), nullptr, numbers.size(),
                                                          vertices.data(), numbers.size(), stride);
    QByteArray welded(static_cast<qsizetype>(count * stride), Qt::Uninitialized);
    meshopt_remapVertexBuffer(welded.data(), vertices.data(), numbers.size(), stride, numbers.data());

    const bool isShort = count < 0xFFFF;
    QByteArray indices;
    MeshStream indexStream(indices);
    forEachTriangle(mesh, primitive, [&](const auto& triangle) {
        for (const std::uint32_t corner : triangle)
            isShort ? indexStream.raw(static_cast<std::uint16_t>(numbers[corner]))
                    : indexStream.raw(numbers[corner]);
    });
    indexStream.flush();
    return {addView(welded, vertexViewOf(mesh)), count, addView(indices, {{"target", Indices}}), isShort};
}

QJsonObject GltfBuffer::addPrimitive(const AssetMesh& mesh, const AssetPrimitive& primitive) {
    const Geometry geometry =
        output_.asset.isWelded || !mesh.level ? addWelded(mesh, primitive) : addStreamed(mesh, primitive);
    int offset = 0;
    const auto next = [&](GltfCode component, int width) {
        return accessorOf(geometry.vertices,
                          std::exchange(offset, offset + width * (component == Float ? 4 : 2)), component,
                          width, geometry.vertexCount);
    };
    glm::vec3 low(INFINITY);
    glm::vec3 high(-INFINITY);
    primitive.forEach([&](std::size_t i) {
        for (const glm::vec3& corner : mesh.polygons[i].outline()) {
            low = {std::min(low.x, corner.x), std::min(low.y, corner.y), std::min(low.z, corner.z)};
            high = {std::max(high.x, corner.x), std::max(high.y, corner.y), std::max(high.z, corner.z)};
        }
    });
    QJsonObject positions = next(Float, 3);
    positions["min"] = QJsonArray{low.x, low.y, low.z};
    positions["max"] = QJsonArray{high.x, high.y, high.z};
    QJsonObject attributes{{"POSITION", appendTo(accessors_, positions)}};
    if (mesh.level)
        attributes["NORMAL"] = appendTo(accessors_, next(Float, 3));
    if (mesh.colorsVary) {
        QJsonObject colors = next(UnsignedShort, 4);
        colors["normalized"] = true;
        attributes["COLOR_0"] = appendTo(accessors_, colors);
    }
    if (!mesh.inAtlas.empty())
        attributes["TEXCOORD_0"] = appendTo(accessors_, next(Float, 2));
    if (!mesh.unwrapped.empty()) {
        const int unwrapped = appendTo(accessors_, next(Float, 2));
        attributes["TEXCOORD_1"] = unwrapped;
        // A second set needs a first, which is also the one that painting programs use.
        if (mesh.inAtlas.empty())
            attributes["TEXCOORD_0"] = unwrapped;
    }
    const GltfCode indexType = geometry.hasShortIndices ? UnsignedShort : UnsignedInt;
    return {{"attributes", attributes},
            {"indices", appendTo(accessors_, accessorOf(geometry.indices, 0, indexType, 1,
                                                        primitive.triangleCount * 3))}};
}

void GltfBuffer::write(MeshStream& stream) const {
    for (const auto& write : writers_)
        write(stream);
    stream.flush();
}

} // namespace hw
