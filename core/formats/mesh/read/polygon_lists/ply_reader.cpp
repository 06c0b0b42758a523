#include "core/formats/mesh/read/polygon_lists/ply_header.h"
#include "core/formats/mesh/read/polygon_lists/polygon_list.h"
#include "core/formats/mesh/read/polygon_lists/polygon_lists.h"
#include "core/formats/mesh/read/texture_store.h"

namespace hw {
namespace {

/// Reads the records of one element, one after another.
class PlyRecords {
public:
    PlyRecords(const PlyHeader& header, const PlyHeader::Element& element, RecordReader& reader)
        : header_(header), element_(element), reader_(reader),
          left_(element.properties.empty() ? 0 : element.count),
          starts_(element.properties.size() + 1), channels_{element.placeOf({"red", "r", "diffuse_red"}),
                                                            element.placeOf({"green", "g", "diffuse_green"}),
                                                            element.placeOf({"blue", "b", "diffuse_blue"}),
                                                            element.placeOf({"alpha", "diffuse_alpha"})} {}

    bool next() {
        if (left_ == 0)
            return false;
        --left_;
        if (header_.encoding == PlyHeader::Encoding::Text)
            reader_.nextLine();
        values_.clear();
        for (std::size_t place = 0; const PlyHeader::Property& property : element_.properties) {
            for (std::size_t count =
                     property.countType ? reader_.countOf(header_.read(reader_, *property.countType)) : 1;
                 count > 0; --count)
                values_.push_back(header_.read(reader_, property.type));
            starts_[++place] = values_.size();
        }
        return true;
    }

    /// A place of -1 gives none.
    std::span<const double> list(int place) const {
        return place < 0 ? std::span<const double>()
                         : std::span(values_).subspan(starts_[place], starts_[place + 1] - starts_[place]);
    }
    double value(int place, double absent = 0) const { return list(place).empty() ? absent : list(place)[0]; }

    void addColorTo(ColorList& colors, std::size_t place) const {
        if (std::min({channels_[0], channels_[1], channels_[2]}) < 0)
            return;
        if (const PlyHeader::Type type = element_.properties[channels_[0]].type;
            type < PlyHeader::Type::Float)
            colors.declareScale(type <= PlyHeader::Type::UInt8 ? 255 : 65535);
        glm::vec4 color(value(channels_[0]), value(channels_[1]), value(channels_[2]),
                        value(channels_[3], ColorList::absent));
        // Some writers declare their bytes as signed.
        for (int i = 0; i < 4; ++i)
            if (channels_[i] >= 0 && color[i] < 0)
                color[i] =
                    element_.properties[channels_[i]].type == PlyHeader::Type::Int8 ? color[i] + 256 : 0;
        colors.set(place, color);
    }

private:
    const PlyHeader& header_;
    const PlyHeader::Element& element_;
    RecordReader& reader_;
    std::size_t left_;
    std::vector<double> values_;
    std::vector<std::size_t> starts_;
    std::array<int, 4> channels_;
};

int requiredPlace(const PlyHeader::Element& element, std::initializer_list<const char*> names) {
    const int place = element.placeOf(names);
    if (place < 0 && element.count > 0)
        throw MeshNote(MeshNote::Kind::Invalid, QString("property ") + *names.begin());
    return place;
}

void readPlyVertices(const PlyHeader::Element& element, PlyRecords& records, PolygonList& list) {
    const std::array axes{requiredPlace(element, {"x"}), requiredPlace(element, {"y"}),
                          element.placeOf({"z"})};
    const int u = element.placeOf({"s", "u", "texture_u", "texture_s", "tx"});
    const int v = element.placeOf({"t", "v", "texture_v", "texture_t", "ty"});
    while (records.next()) {
        records.addColorTo(list.vertexColors, list.vertices.size());
        list.vertices.emplace_back(records.value(axes[0]), records.value(axes[1]), records.value(axes[2]));
        if (u >= 0)
            list.vertexCoordinates.emplace_back(records.value(u), records.value(v));
    }
}

void readPlyFaces(const PlyHeader::Element& element, PlyRecords& records, PolygonList& list) {
    const int corners = requiredPlace(element, {"vertex_indices", "vertex_index"});
    const int coordinates = element.placeOf({"texcoord"});
    const int texture = element.placeOf({"texnumber"});
    while (records.next()) {
        records.addColorTo(list.faceColors, list.faceEnds.size());
        for (const double vertex : records.list(corners))
            list.addCorner(vertex);
        list.endFace();
        if (const std::span<const double> pairs = records.list(coordinates); coordinates >= 0) {
            for (std::size_t i = 0; i + 1 < pairs.size(); i += 2)
                list.cornerCoordinates.emplace_back(pairs[i], pairs[i + 1]);
            list.cornerCoordinates.resize(list.corners.size());
        }
        if (const double number = records.value(texture); texture >= 0)
            list.faceTextures.push_back(number >= 0 && number < 65536 ? static_cast<int>(number) : -1);
    }
}

void readPlyStrips(const PlyHeader::Element& element, PlyRecords& records, PolygonList& list) {
    const int corners = requiredPlace(element, {"vertex_indices", "vertex_index"});
    while (records.next()) {
        const std::span<const double> strip = records.list(corners);
        // -1 starts a new strip.
        for (std::size_t i = 0, length = 0; i < strip.size(); ++i) {
            length = strip[i] < 0 ? 0 : length + 1;
            if (length < 3)
                continue;
            for (const std::size_t corner : {i - 1 - length % 2, i - 2 + length % 2, i})
                list.addCorner(strip[corner]);
            list.endFace();
        }
    }
}

} // namespace

void readPly(MeshFile& file, SceneBuilder& scene) {
    RecordReader reader(file.bytes);
    const PlyHeader header(reader);
    PolygonList list;
    for (const PlyHeader::Element& element : header.elements) {
        PlyRecords records(header, element, reader);
        if (element.name == "vertex")
            readPlyVertices(element, records, list);
        else if (element.name == "face")
            readPlyFaces(element, records, list);
        else if (element.name == "tristrips")
            readPlyStrips(element, records, list);
        else if (element.name == "edge" && element.count > 0)
            scene.warn(MeshNote::Kind::LinesLeftOut);
        else if (element.name == "material" && element.count > 0)
            scene.warn(MeshNote::Kind::ColorsLeftOut, "element material");
        while (records.next()) {
        }
    }
    TextureStore textures(scene, file.folder);
    for (const QString& name : header.textureFiles) {
        if (list.vertexCoordinates.empty() && list.cornerCoordinates.empty())
            scene.warn(MeshNote::Kind::UnplacedTexture, name);
        else
            list.textures.push_back(textures.fromFile(name));
    }
    scene.content().up = UpAxis::Z;
    list.addTo(scene);
}

} // namespace hw
