#include "core/formats/mesh/read/gltf/gltf_document.h"

#include "core/formats/mesh/read/gltf/gltf_values.h"
#include "core/text/encoding.h"

#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>

#include <meshoptimizer.h>

namespace hw {
namespace {

/// Those that are read, and those that change nothing in a surface's place or paint.
bool isKnownGltfExtension(const QString& name) {
    static const QStringList known =
        QString(
            "EXT_lights_ies EXT_lights_image_based EXT_mesh_gpu_instancing EXT_mesh_manifold "
            "EXT_meshopt_compression EXT_texture_avif EXT_texture_webp KHR_animation_pointer "
            "KHR_draco_mesh_compression KHR_lights_punctual KHR_materials_anisotropy KHR_materials_clearcoat "
            "KHR_materials_diffuse_transmission KHR_materials_dispersion KHR_materials_emissive_strength "
            "KHR_materials_ior KHR_materials_iridescence KHR_materials_pbrSpecularGlossiness "
            "KHR_materials_sheen KHR_materials_specular KHR_materials_transmission KHR_materials_unlit "
            "KHR_materials_variants KHR_materials_volume KHR_mesh_quantization KHR_meshopt_compression "
            "KHR_node_visibility KHR_texture_basisu KHR_texture_transform KHR_xmp_json_ld MSFT_lod "
            "MSFT_texture_dds")
            .split(' ');
    return known.contains(name);
}

/// Empty where the container has no chunk of this type.
QByteArrayView glbChunk(QByteArrayView file, QByteArrayView type) {
    file = file.first(std::min<qsizetype>(file.size(), qFromLittleEndian<quint32>(file.data() + 8)));
    for (qsizetype place = 12; place + 8 <= file.size();) {
        const qsizetype length = qFromLittleEndian<quint32>(file.data() + place);
        if (length > file.size() - place - 8)
            throw MeshNote(MeshNote::Kind::Cut);
        if (file.sliced(place + 4).startsWith(type))
            return file.sliced(place + 8, length);
        place += 8 + length;
    }
    return {};
}

QJsonObject gltfJsonIn(QByteArrayView text) {
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ')
        text.chop(1);
    const QByteArray json = toUtf8(QByteArray::fromRawData(text.data(), text.size()), Unmarked::Decode).bytes;
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error == QJsonParseError::NoError)
        return document.object();
    if (error.offset >= json.size() || !json.endsWith('}'))
        throw MeshNote(MeshNote::Kind::Cut);
    throw MeshNote(
        MeshNote::Kind::Unreadable,
        QString("JSON: %1, line %2").arg(error.errorString()).arg(json.left(error.offset).count('\n') + 1));
}

QByteArray contentOfDataUri(QStringView uri) {
    const qsizetype comma = uri.indexOf(',');
    const QByteArray content = uri.mid(comma + 1).toLatin1();
    const QByteArray plain = content.contains('%') ? QByteArray::fromPercentEncoding(content) : content;
    return uri.left(comma).endsWith(u";base64") ? QByteArray::fromBase64(plain) : plain;
}

/// glTF escapes its names, but not every writer does.
QString fileNameInUri(const QDir& folder, const QString& uri) {
    const QString name = QUrl::fromPercentEncoding(uri.toUtf8());
    return findCompanion(folder, name).isEmpty() && !findCompanion(folder, uri).isEmpty() ? uri : name;
}

} // namespace

GltfDocument::GltfDocument(const MeshFile& file) : file_(file) {
    QByteArrayView json = file.bytes;
    if (file.extension == "glb") {
        isVersion1_ = file.bytes[4] == 1;
        if (isVersion1_)
            return;
        json = glbChunk(file.bytes, "JSON");
        binaryChunk_ = glbChunk(file.bytes, "BIN");
    }
    const QJsonObject root = gltfJsonIn(json);
    isVersion1_ = root["meshes"].isObject();
    for (const auto& name : root["extensionsRequired"].toArray())
        if (!isVersion1_ && !isKnownGltfExtension(name.toString()))
            throw MeshNote(MeshNote::Kind::RequiredExtension, name.toString().left(100));
    if (const QString version = root["asset"]["version"].toString(); version.section('.', 0, 0).toInt() > 2)
        throw MeshNote(MeshNote::Kind::RequiredExtension, "glTF " + version.left(20));
    if (!isVersion1_)
        loadModel(root);
}

void GltfDocument::loadModel(QJsonObject root) {
    buffers_ = root.take("buffers").toArray();
    images_ = root.take("images").toArray();
    for (const char* unused : {"animations", "cameras", "extensions", "extras"})
        root.remove(QLatin1String(unused));
    // tinygltf refuses indices without a view, which Draco's are, so such accessors get an empty one.
    QJsonArray views = root.take("bufferViews").toArray();
    emptyView_ = static_cast<int>(views.size());
    views.append(QJsonObject{{"buffer", 0}, {"byteLength", 0}});
    QJsonArray accessors = root.take("accessors").toArray();
    for (QJsonValueRef each : accessors) {
        QJsonObject accessor = each.toObject();
        if (accessor.value("bufferView").toInt(-1) >= emptyView_)
            throw MeshNote(MeshNote::Kind::Invalid,
                           "bufferView " + QString::number(accessor.value("bufferView").toInt()));
        if (!accessor.contains("bufferView")) {
            accessor["bufferView"] = emptyView_;
            each = accessor;
        }
    }
    root["bufferViews"] = views;
    root["accessors"] = accessors;
    // It also takes these for required.
    QJsonArray skins = root.take("skins").toArray();
    for (QJsonValueRef each : skins) {
        QJsonObject skin = each.toObject();
        skin["inverseBindMatrices"] = skin.value("inverseBindMatrices").toInt(-1);
        each = skin;
    }
    root["skins"] = skins;

    const QByteArray text = QJsonDocument(root).toJson(QJsonDocument::Compact);
    std::string faults;
    std::string warnings;
    // It goes on after some faults, without the part that has them.
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model_, &faults, &warnings, text.constData(),
                                                  static_cast<unsigned>(text.size()), {}) ||
        !faults.empty())
        throw MeshNote(MeshNote::Kind::Unreadable, QString::fromStdString(faults).simplified().left(300));
}

QByteArray GltfDocument::loadBuffer(int place) const {
    const QJsonObject buffer = buffers_.at(place).toObject();
    const QString uri = buffer["uri"].toString();
    const qint64 length = buffer["byteLength"].toInteger(-1);
    if (length < 0 || (uri.isEmpty() && (place > 0 || binaryChunk_.empty())))
        throw MeshNote(MeshNote::Kind::Invalid, "buffer " + QString::number(place));
    if (uri.isEmpty())
        return QByteArray::fromRawData(binaryChunk_.data(), binaryChunk_.size());
    if (uri.startsWith("data:"))
        return contentOfDataUri(uri);
    const QString name = fileNameInUri(file_.folder, uri);
    QFile companion(findCompanion(file_.folder, name));
    if (companion.fileName().isEmpty() || !companion.open(QIODevice::ReadOnly))
        throw MeshNote(MeshNote::Kind::MissingPart, name);
    if (companion.size() < length)
        throw MeshNote(MeshNote::Kind::CutPart, name);
    return companion.read(length);
}

QByteArrayView GltfDocument::bytesOf(int buffer, std::size_t offset, std::size_t length) {
    if (!loadedBuffers_.contains(buffer))
        loadedBuffers_.emplace(buffer, loadBuffer(buffer));
    const QByteArrayView bytes = loadedBuffers_[buffer];
    const auto size = static_cast<std::size_t>(bytes.size());
    if (offset > size || length > size - offset)
        throw MeshNote(MeshNote::Kind::Cut);
    return bytes.sliced(static_cast<qsizetype>(offset), static_cast<qsizetype>(length));
}

QByteArray GltfDocument::unpacked(const tinygltf::Value& packing, const char* extension) {
    const auto sizeOf = [&](const char* name) {
        return static_cast<unsigned>(gltf::integer(packing, name, 0));
    };
    const QByteArrayView packed =
        bytesOf(gltf::integer(packing, "buffer"), sizeOf("byteOffset"), sizeOf("byteLength"));
    const std::size_t count = sizeOf("count");
    const std::size_t stride = sizeOf("byteStride");
    const std::string mode = gltf::member(packing, "mode").Get<std::string>();
    const std::string filter = gltf::member(packing, "filter").Get<std::string>();
    const bool isVertices = mode == "ATTRIBUTES";
    // meshoptimizer trusts its caller in these.
    if (isVertices
            ? stride == 0 || stride > 256 || stride % 4 != 0
            : (stride != 2 && stride != 4) || (mode == "TRIANGLES" ? count % 3 != 0 : mode != "INDICES"))
        throw MeshNote(MeshNote::Kind::Invalid, extension);

    QByteArray bytes(static_cast<qsizetype>(count * stride), Qt::Uninitialized);
    using Decoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    Decoder decode = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES")
        decode = meshopt_decodeIndexBuffer;
    else if (mode == "INDICES")
        decode = meshopt_decodeIndexSequence;
    const int fault = decode(bytes.data(), count, stride,
                             reinterpret_cast<const unsigned char*>(packed.data()), packed.size());
    // -1 is a version of the packing that the library does not know.
    if (fault != 0)
        throw MeshNote(fault == -1 ? MeshNote::Kind::RequiredExtension : MeshNote::Kind::Invalid, extension);
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == "EXPONENTIAL" && isVertices)
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else if (!filter.empty() && filter != "NONE")
        throw MeshNote(MeshNote::Kind::RequiredExtension,
                       QString(extension) + ' ' + filter.substr(0, 40).c_str());
    return bytes;
}

QByteArrayView GltfDocument::view(int place) {
    const tinygltf::BufferView& found = itemOf(model_.bufferViews, place, "bufferView");

    for (const char* extension : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        const tinygltf::Value& packing = gltf::extension(found.extensions, extension);
        if (packing.IsObject() && !unpackedViews_.contains(place))
            unpackedViews_.emplace(place, unpacked(packing, extension));
        if (packing.IsObject())
            return unpackedViews_[place];
    }
    return bytesOf(found.buffer, found.byteOffset, found.byteLength);
}

int GltfDocument::texture(int image, TextureStore& textures) {
    if (image < 0 || image >= images_.size())
        throw MeshNote(MeshNote::Kind::Invalid, "image " + QString::number(image));
    const QJsonObject found = images_.at(image).toObject();
    const QString uri = found["uri"].toString();
    if (!uri.isEmpty() && !uri.startsWith("data:"))
        return textures.fromFile(fileNameInUri(file_.folder, uri));
    const QString name = QString("%1 (%2)").arg(found["name"].toString("image"), QString::number(image));
    return textures.fromBytes(name, [&] {
        return uri.isEmpty() ? view(found["bufferView"].toInt(-1)).toByteArray() : contentOfDataUri(uri);
    });
}

} // namespace hw
