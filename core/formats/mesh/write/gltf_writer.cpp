#include "core/base/parallel.h"
#include "core/formats/mesh/write/mesh_stream.h"
#include "core/formats/mesh/write/mesh_writers.h"
#include "core/mesh/color/srgb.h"
#include "core/storage/failure.h"
#include "core/storage/output_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include <cmath>

namespace hw {
namespace {

/// One primitive a material. The buffer holds each part's interleaved vertices, then its indices.
class GltfWriter {
    Q_DECLARE_TR_FUNCTIONS(GltfWriter)

public:
    explicit GltfWriter(const MeshOutput& output)
        : output_(output), vertexBytes_(output.mesh.colorsVary() ? 32 : 24) {
        const std::vector<MeshPart>& parts = output.mesh.parts();
        std::vector<Bounds> bounds(parts.size());
        parallelFor(
            parts.size(), [&](std::size_t i) { bounds[i] = boundsOf(parts[i]); }, {}, 1);
        for (std::size_t i = 0; i < parts.size(); ++i)
            describe(parts[i], bounds[i]);
    }

    QByteArray json(const QString& bufferName) const {
        QJsonObject buffer{{"byteLength", bufferBytes_}};
        if (!bufferName.isEmpty())
            buffer["uri"] = QString::fromLatin1(QUrl::toPercentEncoding(bufferName));
        const QJsonObject root{
            {"asset", QJsonObject{{"version", "2.0"}, {"generator", "Hullwright"}}},
            {"scene", 0},
            {"scenes", QJsonArray{QJsonObject{{"nodes", QJsonArray{0}}}}},
            {"nodes", QJsonArray{QJsonObject{{"mesh", 0}, {"name", "Ship"}}}},
            {"meshes", QJsonArray{QJsonObject{{"primitives", primitives_}, {"name", "Ship"}}}},
            {"materials", materials_},
            {"accessors", accessors_},
            {"bufferViews", views_},
            {"buffers", QJsonArray{buffer}}};
        return QJsonDocument(root).toJson(bufferName.isEmpty() ? QJsonDocument::Compact
                                                               : QJsonDocument::Indented);
    }

    void writeContainer(MeshStream& stream) const {
        QByteArray text = json({});
        text.append(-text.size() & 3, ' ');
        const qint64 total = 12 + 8 + text.size() + 8 + bufferBytes_;
        if (total > std::numeric_limits<std::uint32_t>::max())
            throw FileError(tr("A GLB file holds at most 4 GiB. Export this ship as .gltf."));
        stream << "glTF";
        stream.raw(
            std::array{2U, static_cast<std::uint32_t>(total), static_cast<std::uint32_t>(text.size())});
        stream << "JSON" << text.toStdString();
        stream.raw(static_cast<std::uint32_t>(bufferBytes_));
        stream << "BIN" << '\0';
        writeBuffer(stream);
    }

    void writeBuffer(MeshStream& stream) const {
        for (const MeshPart& part : output_.mesh.parts()) {
            output_.forEach(part.facets, 0, 1, [&](const Facet& facet) { writeVertices(stream, facet); });
            std::uint32_t first = 0;
            for (const Facet& facet : part.facets) {
                stream.raw(std::array{first, first + 1, first + 2});
                if (facet.cornerCount == 4)
                    stream.raw(std::array{first, first + 2, first + 3});
                first += facet.cornerCount;
            }
        }
        stream.flush();
    }

private:
    enum Code { UnsignedShort = 5123, UnsignedInt = 5125, Float = 5126, Vertices = 34962, Indices = 34963 };

    /// In cells.
    struct Bounds {
        glm::dvec3 min{INFINITY};
        glm::dvec3 max{-INFINITY};
    };

    Bounds boundsOf(const MeshPart& part) const {
        // Nearly all corners are on the lattice, and whole numbers compare faster.
        Box steps{glm::ivec3(std::numeric_limits<int>::max()), glm::ivec3(std::numeric_limits<int>::min())};
        Bounds bounds;
        const auto add = [&](const ExactPoint& point) {
            const glm::dvec3 position = output_.mesh.positionOf(point);
            bounds = {glm::min(bounds.min, position), glm::max(bounds.max, position)};
        };
        for (const Facet& facet : part.facets) {
            for (const ExactPoint& corner : std::span(facet.corners).first(facet.cornerCount)) {
                if (corner.isOnLattice())
                    steps = {lowest(steps.min, corner.steps()), highest(steps.max, corner.steps())};
                else
                    add(corner);
            }
        }
        if (!steps.empty()) {
            add(ExactPoint(steps.min));
            add(ExactPoint(steps.max));
        }
        return bounds;
    }

    static QJsonArray arrayOf(const glm::vec3& vector) { return {vector.x, vector.y, vector.z}; }
    static int append(QJsonArray& list, const QJsonObject& item) {
        list.append(item);
        return static_cast<int>(list.size()) - 1;
    }

    void writeVertices(MeshStream& stream, const Facet& facet) const {
        const glm::vec3 normal = output_.normalOf(facet.normal);
        for (int i = 0; i < facet.cornerCount; ++i) {
            stream.raw(std::array{output_.pointOf(facet.corners[i]), normal});
            // Eight bits of linear light would lose the dark colours.
            if (output_.mesh.colorsVary())
                stream.raw(
                    glm::vec<4, std::uint16_t>(linearOf(facet.paint.color()) * 65535.0F + 0.5F, 65535));
        }
    }

    int addView(std::size_t bytes, Code target) {
        QJsonObject view{{"buffer", 0},
                         {"byteOffset", bufferBytes_},
                         {"byteLength", static_cast<qint64>(bytes)},
                         {"target", target}};
        if (target == Vertices)
            view["byteStride"] = vertexBytes_;
        bufferBytes_ += static_cast<qint64>(bytes);
        return append(views_, view);
    }

    static QJsonObject accessor(int view, int offset, Code component, const char* type, std::size_t count) {
        return {{"bufferView", view},
                {"byteOffset", offset},
                {"componentType", component},
                {"type", type},
                {"count", static_cast<qint64>(count)}};
    }

    QJsonObject materialOf(const MeshPart& part) const {
        const bool glass = part.paint.finish() == Finish::Glass;
        QJsonArray base = arrayOf(output_.mesh.colorsVary() ? glm::vec3(1) : linearOf(part.paint.color()));
        base.append(glass ? glassOpacity : 1);
        QJsonObject material{{"name", QString::fromStdString(output_.materialName(part))},
                             {"pbrMetallicRoughness", QJsonObject{{"baseColorFactor", base},
                                                                  {"metallicFactor", 0},
                                                                  {"roughnessFactor", glass ? 0.1 : 0.7}}}};
        if (glass)
            material["alphaMode"] = "BLEND";
        if (part.paint.finish() == Finish::Light)
            material["emissiveFactor"] = arrayOf(linearOf(part.paint.color()));
        return material;
    }

    void describe(const MeshPart& part, Bounds bounds) {
        const int vertices = addView(part.cornerCount * vertexBytes_, Vertices);
        const int indices = addView(part.triangleCount * 3 * sizeof(std::uint32_t), Indices);
        if (output_.zUp)
            std::swap(bounds.min.z, bounds.max.z);
        QJsonObject positions = accessor(vertices, 0, Float, "VEC3", part.cornerCount);
        positions["min"] = arrayOf(output_.pointOf(bounds.min));
        positions["max"] = arrayOf(output_.pointOf(bounds.max));
        QJsonObject attributes{
            {"POSITION", append(accessors_, positions)},
            {"NORMAL", append(accessors_, accessor(vertices, 12, Float, "VEC3", part.cornerCount))}};
        if (output_.mesh.colorsVary()) {
            QJsonObject colors = accessor(vertices, 24, UnsignedShort, "VEC4", part.cornerCount);
            colors["normalized"] = true;
            attributes["COLOR_0"] = append(accessors_, colors);
        }
        primitives_.append(QJsonObject{
            {"attributes", attributes},
            {"indices",
             append(accessors_, accessor(indices, 0, UnsignedInt, "SCALAR", part.triangleCount * 3))},
            {"material", append(materials_, materialOf(part))}});
    }

    const MeshOutput& output_;
    int vertexBytes_;
    qint64 bufferBytes_ = 0;
    QJsonArray views_;
    QJsonArray accessors_;
    QJsonArray materials_;
    QJsonArray primitives_;
};

} // namespace

void writeGlb(const MeshOutput& output) {
    OutputFile file(output.path);
    MeshStream stream(file);
    GltfWriter(output).writeContainer(stream);
    file.commit();
}

void writeGltf(const MeshOutput& output) {
    const GltfWriter writer(output);
    const QString bufferName = output.companionName(".bin");
    OutputFile file(output.path);
    OutputFile buffer(output.pathBeside(bufferName));
    file.write(writer.json(bufferName));
    MeshStream stream(buffer);
    writer.writeBuffer(stream);
    OutputFile::commitTogether({&buffer, &file});
}

} // namespace hw
