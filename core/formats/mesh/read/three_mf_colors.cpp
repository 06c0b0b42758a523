#include "core/formats/mesh/read/three_mf_colors.h"

#include "core/formats/mesh/zip_archive.h"

#include <QXmlStreamReader>

#include <assimp/scene.h>

#include <map>
#include <utility>

namespace hw {
namespace {

/// By object id, three for each triangle. Where some triangle has none, the list is short.
using ObjectColors = std::map<QString, std::vector<aiColor4D>>;

aiColor4D colorOf3mf(QStringView text) {
    const auto channel = [&](int place) {
        return text.size() < place + 2 ? 1 : static_cast<float>(text.mid(place, 2).toInt(nullptr, 16)) / 255;
    };
    return {channel(1), channel(3), channel(5), channel(7)};
}

ObjectColors objectColorsIn(const QByteArray& model) {
    ObjectColors objects;
    std::map<int, std::vector<aiColor4D>> groups;
    int group = 0;
    QString object;
    int objectGroup = 0;
    int objectIndex = 0;
    for (QXmlStreamReader xml(model); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() == u"vertex")
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        const auto number = [&](const char* name, int fallback) {
            const QStringView text = attributes.value(QLatin1String(name));
            return text.isEmpty() ? fallback : text.toInt();
        };
        if (xml.name() == u"basematerials" || xml.name() == u"colorgroup") {
            group = number("id", 0);
        } else if (xml.name() == u"base" || xml.name() == u"color") {
            groups[group].push_back(
                colorOf3mf(attributes.value(xml.name() == u"base" ? "displaycolor" : "color")));
        } else if (xml.name() == u"object") {
            object = attributes.value("id").toString();
            objectGroup = number("pid", -1);
            objectIndex = number("pindex", 0);
        } else if (xml.name() == u"triangle") {
            const std::vector<aiColor4D>& colors = groups[number("pid", objectGroup)];
            const int first = number("p1", objectIndex);
            for (const int index : {first, number("p2", first), number("p3", first)})
                if (index >= 0 && index < std::ssize(colors))
                    objects[object].push_back(colors[index]);
        }
    }
    return objects;
}

/// Triangles that share a vertex may differ in colour, so each gets vertices of its own.
void paintCorners(aiMesh& mesh, const std::vector<aiColor4D>& colors) {
    auto vertices = std::make_unique<aiVector3D[]>(colors.size());
    for (unsigned corner = 0; corner < colors.size(); ++corner) {
        unsigned& index = mesh.mFaces[corner / 3].mIndices[corner % 3];
        if (index < mesh.mNumVertices)
            vertices[corner] = mesh.mVertices[index];
        index = index < mesh.mNumVertices ? corner : std::numeric_limits<unsigned>::max();
    }
    delete[] std::exchange(mesh.mVertices, vertices.release());
    delete[] std::exchange(mesh.mColors[0], new aiColor4D[colors.size()]);
    std::copy(colors.begin(), colors.end(), mesh.mColors[0]);
    mesh.mNumVertices = static_cast<unsigned>(colors.size());
}

} // namespace

void restore3mfColors(const aiScene& scene, const QByteArray& archive) {
    for (const QString& name : namesInZip(archive).value_or(QStringList())) {
        if (!name.endsWith(".model", Qt::CaseInsensitive))
            continue;
        const ObjectColors objects = objectColorsIn(entryOfZip(archive, name));
        for (unsigned i = 0; i < scene.mNumMeshes; ++i) {
            aiMesh& mesh = *scene.mMeshes[i];
            const auto colors = objects.find(mesh.mName.C_Str());
            if (colors != objects.end() && colors->second.size() == std::size_t{3} * mesh.mNumFaces &&
                !mesh.HasTextureCoords(0))
                paintCorners(mesh, colors->second);
        }
    }
}

} // namespace hw
