#include "core/formats/mesh/read/binary_stl_reader.h"

#include "core/mesh/color/srgb.h"

#include <QtEndian>

namespace hw {
namespace {

/// A facet may end in a colour of five bits a channel. Materialise's programs put red in the low bits, and
/// mark their files with "COLOR=" and the colour of the other facets. All others put blue there.
class StlColors {
public:
    explicit StlColors(const QByteArray& title) {
        const qsizetype mark = title.indexOf("COLOR=");
        redIsLow_ = mark >= 0 && mark + 10 <= title.size();
        if (redIsLow_)
            usual_ = std::rotr(qFromBigEndian<quint32>(title.data() + mark + 6), 8);
    }

    std::optional<Argb> of(quint16 bits) const {
        if (bits >> 15 == 0)
            return std::nullopt;
        const glm::vec3 rising = glm::vec3(bits & 31, bits >> 5 & 31, bits >> 10 & 31) / 31.0F;
        return argbOf({redIsLow_ ? rising : glm::vec3(rising.z, rising.y, rising.x), 1});
    }

    /// For the facets without a colour, in a file where some have one.
    MeshMaterial usualMaterial() const {
        return {.tint = linearOf(usual_), .hasColor = true, .seeThrough = isPartlyClear(alphaOf(usual_))};
    }

private:
    bool redIsLow_ = false;
    Argb usual_ = 0xFF999999;
};

QByteArray takeStlBytes(QFile& file, qint64 count) {
    QByteArray bytes = file.read(count);
    if (bytes.size() != count)
        throw MeshNote(MeshNote::Kind::Cut);
    return bytes;
}

} // namespace

void readBinaryStl(const MeshFile& file, SceneBuilder& scene) {
    QFile source(file.path);
    if (!source.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw MeshNote(MeshNote::Kind::Unreadable, source.errorString());
    const StlColors colors(takeStlBytes(source, stlHeaderBytes - 4));
    const qint64 count = qFromLittleEndian<quint32>(takeStlBytes(source, 4).constData());

    scene.content().up = UpAxis::Z;
    scene.beginObject({});
    const std::uint32_t plain = scene.addMaterial({});
    std::optional<std::uint32_t> painted;
    std::array<FaceCorner, 3> corners;
    constexpr qint64 batch = 2048;
    for (qint64 first = 0; first < count; first += batch) {
        const QByteArray facets = takeStlBytes(source, std::min(batch, count - first) * stlFacetBytes);
        for (const char* facet = facets.begin(); facet != facets.end(); facet += stlFacetBytes) {
            const std::optional<Argb> color = colors.of(qFromLittleEndian<quint16>(facet + 48));
            if (color && !painted)
                painted = scene.addMaterial({.hasColor = true});
            // The normal comes first, and is not needed.
            const char* point = facet;
            for (FaceCorner& corner : corners) {
                point += 12;
                corner.position = {qFromLittleEndian<float>(point), qFromLittleEndian<float>(point + 4),
                                   qFromLittleEndian<float>(point + 8)};
                corner.color = color.value_or(opaqueWhite);
            }
            scene.addFace(corners, color ? *painted : plain);
        }
        scene.passOnTriangles(count);
    }
    if (painted)
        scene.content().mesh.materials[plain] = colors.usualMaterial();
}

} // namespace hw
