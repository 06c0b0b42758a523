#include "core/formats/mesh/read/gltf/gltf_accessors.h"

#include "core/formats/mesh/read/gltf/gltf_values.h"

#include <QtEndian>

#include <draco/compression/decode.h>

#include <numeric>

namespace hw {
namespace {

constexpr const char* dracoExtension = "KHR_draco_mesh_compression";

[[noreturn]] void failAtAccessor(int place) {
    throw MeshNote(MeshNote::Kind::Invalid, "accessor " + QString::number(place));
}

/// Items that lie in a buffer view.
struct ItemLayout {
    int componentType;
    int width;
    std::size_t count;
    std::size_t offset;
    /// Zero where they lie close.
    std::size_t stride = 0;
};

/// Nothing where they do not fit into the bytes.
template <class Number, class Component>
std::optional<std::vector<Number>> componentsIn(QByteArrayView bytes, const ItemLayout& layout) {
    const std::size_t itemBytes = layout.width * sizeof(Component);
    const std::size_t stride = layout.stride > 0 ? layout.stride : itemBytes;
    const auto size = static_cast<std::size_t>(bytes.size());
    if (layout.count > 0 && (layout.count > size || layout.offset > size ||
                             layout.offset + (layout.count - 1) * stride + itemBytes > size))
        return std::nullopt;
    std::vector<Number> numbers(layout.count * layout.width);
    Number* next = numbers.data();
    for (std::size_t item = 0; item < layout.count; ++item)
        for (int i = 0; i < layout.width; ++i)
            // NOLINTNEXTLINE(bugprone-signed-char-misuse): glTF's signed bytes are numbers.
            *next++ = static_cast<Number>(qFromLittleEndian<Component>(
                bytes.data() + layout.offset + item * stride + i * sizeof(Component)));
    return numbers;
}

template <class Number>
std::vector<Number> itemsIn(QByteArrayView bytes, const ItemLayout& layout, int accessor) {
    std::optional<std::vector<Number>> numbers;
    if (layout.componentType == TINYGLTF_COMPONENT_TYPE_BYTE)
        numbers = componentsIn<Number, qint8>(bytes, layout);
    else if (layout.componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE)
        numbers = componentsIn<Number, quint8>(bytes, layout);
    else if (layout.componentType == TINYGLTF_COMPONENT_TYPE_SHORT)
        numbers = componentsIn<Number, qint16>(bytes, layout);
    else if (layout.componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT)
        numbers = componentsIn<Number, quint16>(bytes, layout);
    else if (layout.componentType == TINYGLTF_COMPONENT_TYPE_INT)
        numbers = componentsIn<Number, qint32>(bytes, layout);
    else if (layout.componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT)
        numbers = componentsIn<Number, quint32>(bytes, layout);
    else if (layout.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT && std::is_floating_point_v<Number>)
        numbers = componentsIn<Number, float>(bytes, layout);
    if (!numbers)
        failAtAccessor(accessor);
    return std::move(*numbers);
}

int widthOf(const tinygltf::Accessor& accessor) {
    return std::max(1, tinygltf::GetNumComponentsInType(accessor.type));
}

template <class Number>
std::vector<Number> numbersOfAccessor(GltfDocument& document, int place) {
    const tinygltf::Accessor& accessor = itemOf(document.model().accessors, place, "accessor");
    const int width = widthOf(accessor);
    if (accessor.count > std::numeric_limits<std::uint32_t>::max())
        failAtAccessor(place);
    std::vector<Number> numbers;
    if (document.hasView(accessor)) {
        const QByteArrayView bytes = document.view(accessor.bufferView);
        numbers = itemsIn<Number>(bytes,
                                  {accessor.componentType, width, accessor.count, accessor.byteOffset,
                                   document.model().bufferViews[accessor.bufferView].byteStride},
                                  place);
    }
    numbers.resize(accessor.count * width);
    if (!accessor.sparse.isSparse)
        return numbers;

    const auto& sparse = accessor.sparse;
    const auto count = static_cast<std::size_t>(sparse.count);
    const auto items = itemsIn<std::uint32_t>(
        document.view(sparse.indices.bufferView),
        {sparse.indices.componentType, 1, count, static_cast<std::size_t>(sparse.indices.byteOffset)}, place);
    const auto values = itemsIn<Number>(
        document.view(sparse.values.bufferView),
        {accessor.componentType, width, count, static_cast<std::size_t>(sparse.values.byteOffset)}, place);
    for (std::size_t i = 0; i < count; ++i) {
        if (items[i] >= accessor.count)
            failAtAccessor(place);
        std::copy_n(&values[i * width], width, &numbers[std::size_t{items[i]} * width]);
    }
    return numbers;
}

void normalize(std::vector<float>& numbers, const tinygltf::Accessor& accessor) {
    const std::map<int, float> highest{{TINYGLTF_COMPONENT_TYPE_BYTE, 127},
                                       {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, 255},
                                       {TINYGLTF_COMPONENT_TYPE_SHORT, 32767},
                                       {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, 65535}};
    if (const auto full = highest.find(accessor.componentType); full != highest.end())
        for (float& number : numbers)
            number = std::max(number / full->second, -1.0F);
}

} // namespace

GltfValues readGltfValues(GltfDocument& document, int accessor) {
    std::vector<float> numbers = numbersOfAccessor<float>(document, accessor);
    const tinygltf::Accessor& source = document.model().accessors[accessor];
    if (source.normalized)
        normalize(numbers, source);
    return {source.count, widthOf(source), std::move(numbers)};
}

GltfGeometry::GltfGeometry(GltfDocument& document, const tinygltf::Primitive& primitive)
    : document_(document), primitive_(primitive) {
    if (const tinygltf::Value& packing = gltf::extension(primitive.extensions, dracoExtension);
        packing.IsObject()) {
        const QByteArrayView bytes = document.view(gltf::integer(packing, "bufferView"));
        draco::DecoderBuffer buffer;
        buffer.Init(bytes.data(), bytes.size());
        auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        if (!decoded.ok())
            throw MeshNote(MeshNote::Kind::Unreadable, QString("Draco: ") + decoded.status().error_msg());
        draco_ = std::move(decoded).value();
    }
    positions_ = read("POSITION", primitive.attributes.at("POSITION"));
    if (positions_.width != 3)
        failAtAccessor(primitive.attributes.at("POSITION"));
}

GltfGeometry::~GltfGeometry() = default;

GltfValues GltfGeometry::read(const std::string& name, int accessor) const {
    const tinygltf::Accessor& source = itemOf(document_.model().accessors, accessor, "accessor");
    const int id = gltf::integer(
        gltf::member(gltf::extension(primitive_.extensions, dracoExtension), "attributes"), name);
    GltfValues values;
    if (id < 0) {
        values = readGltfValues(document_, accessor);
    } else {
        const draco::PointAttribute* const packed = draco_->GetAttributeByUniqueId(id);
        if (!packed)
            failAtAccessor(accessor);
        values = {draco_->num_points(), widthOf(source),
                  std::vector<float>(std::size_t{draco_->num_points()} * widthOf(source))};
        for (std::uint32_t i = 0; i < values.count; ++i)
            packed->ConvertValue(packed->mapped_index(draco::PointIndex(i)),
                                 static_cast<std::int8_t>(values.width),
                                 &values.numbers[std::size_t{i} * values.width]);
        if (packed->normalized() || packed->data_type() == draco::DT_FLOAT32)
            return values;
        if (source.normalized)
            normalize(values.numbers, source);
    }
    // Whole colours can mean nothing else, though some writers do not say so.
    if (!source.normalized && name.starts_with("COLOR_"))
        normalize(values.numbers, source);
    return values;
}

GltfValues GltfGeometry::checked(GltfValues values, int accessor) const {
    if (values.count < positions_.count)
        failAtAccessor(accessor);
    return values;
}

GltfValues GltfGeometry::attribute(const std::string& name) const {
    const auto found = primitive_.attributes.find(name);
    return found == primitive_.attributes.end() ? GltfValues()
                                                : checked(read(name, found->second), found->second);
}

GltfValues GltfGeometry::perVertex(int accessor) const {
    return checked(readGltfValues(document_, accessor), accessor);
}

std::vector<std::uint32_t> GltfGeometry::triangles() const {
    std::vector<std::uint32_t> listed;
    if (draco_) {
        for (std::uint32_t i = 0; i < draco_->num_faces(); ++i)
            for (const draco::PointIndex& vertex : draco_->face(draco::FaceIndex(i)))
                listed.push_back(vertex.value());
    } else if (primitive_.indices >= 0) {
        listed = numbersOfAccessor<std::uint32_t>(document_, primitive_.indices);
    } else {
        listed.resize(positions_.count);
        std::iota(listed.begin(), listed.end(), 0);
    }
    if (std::any_of(listed.begin(), listed.end(),
                    [&](std::uint32_t vertex) { return vertex >= positions_.count; }))
        throw MeshNote(MeshNote::Kind::MissingVertex);
    if (draco_ || primitive_.mode == TINYGLTF_MODE_TRIANGLES) {
        listed.resize(listed.size() / 3 * 3);
        return listed;
    }
    std::vector<std::uint32_t> triples;
    for (std::size_t last = 2; last < listed.size(); ++last) {
        if (primitive_.mode == TINYGLTF_MODE_TRIANGLE_FAN)
            triples.insert(triples.end(), {listed[0], listed[last - 1], listed[last]});
        else
            triples.insert(triples.end(),
                           {listed[last - 2 + last % 2], listed[last - 1 - last % 2], listed[last]});
    }
    return triples;
}

} // namespace hw
