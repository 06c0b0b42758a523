#include "core/formats/mesh/write/mesh_stream.h"
#include "core/formats/mesh/write/shared_values.h"
#include "core/mesh/color/srgb.h"
#include "core/storage/image_file.h"
#include "core/storage/output_file.h"

#include <QImage>

namespace hw {
namespace {

/// OBJ has no vertex colours, so many colours become one picture with a pixel for each.
int paletteSideFor(std::size_t colorCount) {
    int side = 1;
    while (static_cast<std::size_t>(side) * side < colorCount)
        side *= 2;
    return side;
}

QByteArray palettePng(const std::vector<Color>& colors) {
    const int side = paletteSideFor(colors.size());
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(Qt::black);
    for (int i = 0; i < std::ssize(colors); ++i)
        image.setPixel(i % side, side - 1 - i / side, 0xFF000000 | colors[i]);
    return encodePng(image);
}

void writeMtl(const MeshOutput& output, const QString& paletteName, OutputFile& file) {
    MeshStream stream(file);
    stream << "# Hullwright ship; colours are sRGB\n";
    for (const MeshPart& part : output.mesh.parts()) {
        const glm::vec3 color = channelsOf(part.paint.color());
        stream << "\nnewmtl " << output.materialName(part) << "\nKd "
               << (output.mesh.colorsVary() ? glm::vec3(1) : color) << "\nKs 0 0 0\nillum 2\n";
        if (part.paint.finish() == Finish::Glass)
            stream << "d " << glassOpacity << '\n';
        if (part.paint.finish() == Finish::Light)
            stream << "Ke " << color << '\n';
        if (output.mesh.colorsVary())
            stream << "map_Kd " << paletteName.toStdString() << '\n';
    }
    stream.flush();
}

void writeObjGeometry(const MeshOutput& output, const SharedValues& values, MeshStream& stream) {
    for (const ExactPoint& point : values.points.points())
        stream << "v " << output.pointOf(point) << '\n';
    for (const NormalNumber normal : values.normals)
        stream << "vn " << output.normalOf(normal) << '\n';
    const int side = paletteSideFor(values.colors.size());
    for (int i = 0; i < std::ssize(values.colors); ++i) {
        const std::div_t pixel = std::div(i, side);
        stream << "vt " << (pixel.rem + 0.5) / side << ' ' << (pixel.quot + 0.5) / side << '\n';
    }
    for (const MeshPart& part : output.mesh.parts()) {
        stream << "usemtl " << output.materialName(part) << '\n';
        output.forEach(part.facets, 0.3, 1, [&](const Facet& facet) {
            for (int last = 2; last < facet.cornerCount; ++last) {
                stream << 'f';
                for (const int corner : {0, last - 1, last}) {
                    stream << ' ' << values.points.numberOf(facet.corners[corner]) + 1 << '/';
                    if (output.mesh.colorsVary())
                        stream << values.colorOf(facet) + 1;
                    stream << '/' << values.normalOf(facet) + 1;
                }
                stream << '\n';
            }
        });
    }
    stream.flush();
}

} // namespace

void writeObj(const MeshOutput& output) {
    const SharedValues values(output);
    const QString materialsName = output.companionName(".mtl");
    // A texture's name may follow options, so it can have no spaces.
    const QString paletteName = output.companionName("_palette.png").replace(' ', '_');

    OutputFile file(output.path);
    MeshStream stream(file);
    stream << "# Hullwright ship, in metres\nmtllib " << materialsName.toStdString() << "\no Ship\n";
    writeObjGeometry(output, values, stream);
    OutputFile materials(output.pathBeside(materialsName));
    writeMtl(output, paletteName, materials);
    if (!output.mesh.colorsVary()) {
        OutputFile::commitTogether({&materials, &file});
        return;
    }
    OutputFile palette(output.pathBeside(paletteName));
    palette.write(palettePng(values.colors));
    OutputFile::commitTogether({&palette, &materials, &file});
}

} // namespace hw
