#include "core/formats/mesh/read/polygon_lists/polygon_list.h"
#include "core/formats/mesh/read/polygon_lists/polygon_lists.h"
#include "core/formats/mesh/read/polygon_lists/record_reader.h"

namespace hw {
namespace {

/// The colour that ends a line, before `spare` other numbers.
void takeOffColor(RecordReader& reader, std::size_t spare, ColorList& colors, std::size_t place,
                  SceneBuilder& scene) {
    std::array<float, 6> numbers{};
    std::size_t count = 0;
    for (std::string_view word; count < numbers.size() && !(word = reader.wordOfLine()).empty();)
        numbers[count++] = static_cast<float>(reader.numberOf(word));
    if (count >= spare + 3)
        colors.set(place,
                   {numbers[0], numbers[1], numbers[2], count > spare + 3 ? numbers[3] : ColorList::absent});
    // A single number is a place in the colour map of one viewer.
    else if (count > spare)
        scene.warn(MeshNote::Kind::ColorsLeftOut, "colormap");
}

} // namespace

void readOff(MeshFile& file, SceneBuilder& scene) {
    RecordReader reader(file.bytes);
    const std::string_view keyword = reader.word();
    const std::size_t mark = std::min(keyword.find("OFF"), keyword.find("off"));
    if (mark == std::string_view::npos)
        throw MeshNote(MeshNote::Kind::NotThisFormat, "OFF");
    const auto has = [&](char letter) {
        return keyword.substr(0, mark).find(letter) != std::string_view::npos;
    };
    // One much used collection leaves no space after the keyword.
    const std::string_view first = keyword.size() > mark + 3 ? keyword.substr(mark + 3) : reader.word();
    if (first == "BINARY")
        throw MeshNote(MeshNote::Kind::RequiredExtension, "OFF BINARY");
    const double dimensions = has('n') ? reader.numberOf(first) : 3;
    if (dimensions != 2 && dimensions != 3)
        throw MeshNote(MeshNote::Kind::RequiredExtension, "nOFF " + QString::number(dimensions));
    const std::size_t vertexCount = reader.countOf(has('n') ? reader.number() : reader.numberOf(first));
    const std::size_t faceCount = reader.countOf(reader.number());
    if (faceCount == 0)
        throw MeshNote(MeshNote::Kind::NoTriangles);

    PolygonList list;
    for (std::size_t i = 0; i < vertexCount; ++i) {
        reader.nextLine();
        glm::dvec3& vertex = list.vertices.emplace_back(0);
        for (int axis = 0; axis < dimensions; ++axis)
            vertex[axis] = reader.number();
        if (has('4'))
            vertex /= reader.number();
        for (int normal = 0; normal < 3 && has('N'); ++normal)
            reader.number();
        if (has('C'))
            takeOffColor(reader, has('T') ? 2 : 0, list.vertexColors, i, scene);
    }
    for (std::size_t i = 0; i < faceCount; ++i) {
        reader.nextLine();
        for (std::size_t left = reader.countOf(reader.number()); left > 0; --left)
            list.addCorner(reader.number());
        list.endFace();
        takeOffColor(reader, 0, list.faceColors, i, scene);
    }
    list.addTo(scene);
}

} // namespace hw
