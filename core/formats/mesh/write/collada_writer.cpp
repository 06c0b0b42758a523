#include "core/formats/mesh/write/mesh_stream.h"
#include "core/formats/mesh/write/shared_values.h"
#include "core/mesh/color/srgb.h"
#include "core/storage/output_file.h"

namespace hw {
namespace {

void writeColladaMaterials(const MeshOutput& output, MeshStream& stream) {
    stream << "<library_effects>\n";
    for (const MeshPart& part : output.mesh.parts()) {
        const glm::vec3 color = channelsOf(part.paint.color());
        stream << R"(<effect id=")" << output.materialName(part)
               << R"(-effect"><profile_COMMON><technique sid="common"><lambert><emission><color>)"
               << (part.paint.finish() == Finish::Light ? color : glm::vec3(0))
               << " 1</color></emission><diffuse><color>" << (output.mesh.colorsVary() ? glm::vec3(1) : color)
               << " 1</color></diffuse>";
        if (part.paint.finish() == Finish::Glass)
            stream
                << R"(<transparent opaque="A_ONE"><color>1 1 1 1</color></transparent><transparency><float>)"
                << glassOpacity << "</float></transparency>";
        stream << "</lambert></technique></profile_COMMON></effect>\n";
    }
    stream << "</library_effects>\n<library_materials>\n";
    for (const MeshPart& part : output.mesh.parts()) {
        const std::string name = output.materialName(part);
        stream << R"(<material id=")" << name << R"(" name=")" << name << R"("><instance_effect url="#)"
               << name << "-effect\"/></material>\n";
    }
    stream << "</library_materials>\n";
}

template <class Item, class VectorOf>
void writeColladaSource(MeshStream& stream, std::string_view id, std::string_view parameters,
                        const std::vector<Item>& items, VectorOf vectorOf) {
    stream << R"(<source id=")" << id << R"("><float_array id=")" << id << R"(-array" count=")"
           << items.size() * 3 << R"(">)";
    for (const Item& item : items)
        stream << vectorOf(item) << '\n';
    stream << R"(</float_array><technique_common><accessor source="#)" << id << R"(-array" count=")"
           << items.size() << R"(" stride="3">)";
    for (const char parameter : parameters)
        stream << R"(<param name=")" << parameter << R"(" type="float"/>)";
    stream << "</accessor></technique_common></source>\n";
}

void writeColladaGeometry(const MeshOutput& output, MeshStream& stream) {
    const SharedValues values(output);
    stream << "<library_geometries><geometry id=\"ship\" name=\"Ship\"><mesh>\n";
    writeColladaSource(stream, "points", "XYZ", values.points.points(),
                       [&](const ExactPoint& point) { return output.pointOf(point); });
    writeColladaSource(stream, "normals", "XYZ", values.normals,
                       [&](NormalNumber normal) { return output.normalOf(normal); });
    if (output.mesh.colorsVary())
        writeColladaSource(stream, "colors", "RGB", values.colors, channelsOf);
    stream << "<vertices id=\"vertices\"><input semantic=\"POSITION\" source=\"#points\"/></vertices>\n";

    for (const MeshPart& part : output.mesh.parts()) {
        stream << R"(<triangles material=")" << output.materialName(part) << R"(" count=")"
               << part.triangleCount << R"("><input semantic="VERTEX" source="#vertices" offset="0"/>)"
               << R"(<input semantic="NORMAL" source="#normals" offset="1"/>)";
        if (output.mesh.colorsVary())
            stream << R"(<input semantic="COLOR" source="#colors" offset="2" set="0"/>)";
        stream << "<p>";
        output.forEach(part.facets, 0.3, 1, [&](const Facet& facet) {
            for (int last = 2; last < facet.cornerCount; ++last) {
                for (const int corner : {0, last - 1, last}) {
                    stream << values.points.numberOf(facet.corners[corner]) << ' ' << values.normalOf(facet);
                    if (output.mesh.colorsVary())
                        stream << ' ' << values.colorOf(facet);
                    stream << (corner == last ? '\n' : ' ');
                }
            }
        });
        stream << "</p></triangles>\n";
    }
    stream << "</mesh></geometry></library_geometries>\n";
}

} // namespace

void writeCollada(const MeshOutput& output) {
    OutputFile file(output.path);
    MeshStream stream(file);
    // The schema asks for dates. Fixed ones let equal ships give equal files.
    stream << R"(<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><contributor><authoring_tool>Hullwright</authoring_tool></contributor>
<created>1970-01-01T00:00:00Z</created><modified>1970-01-01T00:00:00Z</modified>
<unit name="meter" meter="1"/><up_axis>)"
           << (output.zUp ? "Z_UP" : "Y_UP") << "</up_axis></asset>\n";
    writeColladaMaterials(output, stream);
    writeColladaGeometry(output, stream);
    stream << R"(<library_visual_scenes><visual_scene id="scene"><node id="node" name="Ship">
<instance_geometry url="#ship"><bind_material><technique_common>)";
    for (const MeshPart& part : output.mesh.parts())
        stream << "\n<instance_material symbol=\"" << output.materialName(part) << R"(" target="#)"
               << output.materialName(part) << R"("/>)";
    stream << R"(
</technique_common></bind_material></instance_geometry></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>
)";
    stream.flush();
    file.commit();
}

} // namespace hw
