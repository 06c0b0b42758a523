#include "core/formats/vox/vox_scene.h"

#include "core/formats/vox/vox_graph.h"
#include "core/storage/failure.h"

#include <cmath>
#include <utility>

namespace hw::vox {
namespace {

struct VoxSceneText {
    Q_DECLARE_TR_FUNCTIONS(VoxSceneText)
};

/// A cube of six levels without black, then ramps of red, green, blue and grey.
std::array<Color, 256> defaultPalette() {
    std::array<Color, 256> palette{};
    std::size_t index = 1;
    for (Color step = 0; step < 215; ++step)
        palette[index++] = 0xFFFFFF - 51 * ((step / 36) << 16 | (step / 6 % 6) << 8 | step % 6);
    for (const Color unit : {0x010000, 0x000100, 0x000001, 0x010101})
        for (const Color level : {238, 221, 187, 170, 136, 119, 85, 68, 34, 17})
            palette[index++] = unit * level;
    return palette;
}

glm::ivec3 readModelSize(ByteReader in) {
    glm::ivec3 size(0);
    for (int axis = 0; axis < 3; ++axis) {
        size[axis] = in.get<std::int32_t>();
        if (size[axis] < 0 || size[axis] > maxModelSide)
            throw FileError(
                VoxSceneText::tr("The file is damaged: a model is %1 cells long, and the format allows %2.")
                    .arg(size[axis])
                    .arg(maxModelSide));
    }
    return size;
}

/// A part of the file that is read from its start on.
class Section {
public:
    Section(InputPieces& input, qint64 offset, qint64 size) : input_(input), offset_(offset), size_(size) {}

    qint64 offset() const { return offset_; }
    qint64 size() const { return size_; }
    QByteArray bytes() const { return input_.read(offset_, size_); }

    Section take(qint64 count) {
        if (count > size_)
            throw FileError(VoxSceneText::tr(
                "The file is cut short or damaged: a part of it ends before its contents do."));
        size_ -= count;
        return {input_, std::exchange(offset_, offset_ + count), count};
    }
    qint64 takeNumber() { return qFromLittleEndian<std::uint32_t>(take(4).bytes().constData()); }

private:
    InputPieces& input_;
    qint64 offset_;
    qint64 size_;
};

Model readModel(const glm::ivec3& size, Section content) {
    const qint64 count = content.takeNumber();
    if (count * bytesPerVoxel > content.size())
        throw FileError(VoxSceneText::tr("The file is damaged: a model claims %1 voxels, but holds %2.")
                            .arg(count)
                            .arg(content.size() / bytesPerVoxel));
    return {size, content.offset(), count};
}

/// The children of the main chunk.
Section chunksOf(Section in) {
    if (in.take(4).bytes() != "MAIN")
        throw FileError(VoxSceneText::tr("The file is damaged: it has no main chunk."));
    const qint64 contentBytes = in.takeNumber();
    const qint64 childBytes = in.takeNumber();
    in.take(contentBytes);
    if (childBytes > in.size())
        throw FileError(VoxSceneText::tr("The file is cut short: it has %1 of its %2 bytes.")
                            .arg(in.size() + 20)
                            .arg(childBytes + 20));
    // Some writers leave the length at zero.
    return childBytes == 0 ? in : in.take(childBytes);
}

/// MagicaVoxel keeps the settings of every kind of material, and uses those of the one that `_type` names.
/// `_finish` is our own key.
std::pair<Material, std::optional<double>> materialIn(Dictionary settings) {
    const auto strength = [&](std::initializer_list<std::string_view> keys, double absent) {
        for (const std::string_view key : keys)
            if (settings.contains(key))
                return QByteArrayView(settings[key]).toDouble();
        return absent;
    };
    const std::string_view type = settings["_type"];
    const std::string_view own = settings["_finish"];
    const double emission = strength({"_emit", "_weight"}, 1);
    const double roughness = strength({"_rough"}, 0.1);
    if (type == "_emit" && own == "glow")
        return {Material::Glow, emission * std::pow(fluxStep, strength({"_flux"}, 0))};
    if (type == "_emit" && emission > 0)
        return {Material::Light, {}};
    if (type == "_glass" || (type == "_blend" && strength({"_trans", "_alpha"}, 0) > 0))
        return {Material::Glass, {}};
    if (type != "_metal" && type != "_blend")
        return {Material::Matte, own == "matte" ? std::optional(roughness) : std::nullopt};
    if (strength({"_metal", "_weight"}, 0) >= 0.5)
        return {Material::Metal, roughness};
    if (own == "gloss" || roughness < Finishes::glossBelow)
        return {Material::Gloss, roughness};
    return {Material::Matte, {}};
}

/// `MATT` is the older chunk.
void readMaterial(std::string_view id, ByteReader in, Scene& scene) {
    const auto index = in.get<std::uint32_t>();
    if (index >= scene.materials.size())
        return;
    if (id == "MATL") {
        std::tie(scene.materials[index], scene.figures[index]) = materialIn(readDictionary(in));
        return;
    }
    const auto type = in.get<std::uint32_t>();
    constexpr std::array byType{Material::Matte, Material::Metal, Material::Glass, Material::Light};
    scene.materials[index] = byType[type < byType.size() ? type : 0];
}

} // namespace

Scene parseScene(InputPieces& input) {
    Section file(input, 0, input.size());
    if (file.size() < 4 || file.take(4).bytes() != "VOX ")
        throw FileError(VoxSceneText::tr("This is not a MagicaVoxel file."));
    const auto version = static_cast<std::int32_t>(file.takeNumber());

    Scene scene;
    scene.palette = defaultPalette();
    Graph graph;
    std::vector<glm::ivec3> sizes;
    for (Section chunks = chunksOf(file); chunks.size() > 0;) {
        const QByteArray headerBytes = chunks.take(12).bytes();
        ByteReader header(headerBytes);
        const std::string_view id = viewOf(header.take(4));
        const Section content = chunks.take(header.get<std::uint32_t>());
        chunks.take(header.get<std::uint32_t>());
        if (id == "XYZI") {
            if (sizes.size() <= scene.models.size())
                throw FileError(VoxSceneText::tr("The file is damaged: a model has no size."));
            scene.models.push_back(readModel(sizes.back(), content));
            continue;
        }
        const QByteArray bytes = content.bytes();
        ByteReader in(bytes);
        if (id == "SIZE") {
            sizes.push_back(readModelSize(in));
        } else if (id == "RGBA") {
            for (std::size_t index = 1; index < scene.palette.size(); ++index)
                scene.palette[index] = qFromBigEndian<std::uint32_t>(in.take(4).data()) >> 8;
        } else if (id == "MATL" || id == "MATT") {
            readMaterial(id, in, scene);
        } else if (graph.addChunk(id, in)) {
            scene.nodeChunks.push_back(bytes);
        }
    }

    if (!graph.empty())
        graph.placeModels(scene);
    else if (scene.models.empty())
        throw FileError(VoxSceneText::tr("The file holds no model."));
    else
        scene.instances.emplace_back();
    if (graph.empty() && scene.models.size() > 1)
        scene.warnings << Graph::tr("The file is an animation; its first frame was read.");
    // From version 200 on, it is the earlier of two instances that shows.
    if (version >= 200)
        std::reverse(scene.instances.begin(), scene.instances.end());
    return scene;
}

} // namespace hw::vox
