#include "core/formats/mesh/read/polygon_lists/ply_header.h"

#include <QtEndian>

#include <map>

namespace hw {
namespace {

QByteArray plyWord(RecordReader& reader) {
    return QByteArrayView(reader.wordOfLine()).toByteArray().toLower();
}

PlyHeader::Type plyTypeNamed(const QByteArray& name) {
    using enum PlyHeader::Type;
    static const std::map<QByteArray, PlyHeader::Type> types{
        {"char", Int8},     {"int8", Int8},     {"uchar", UInt8},    {"uint8", UInt8},    {"short", Int16},
        {"int16", Int16},   {"ushort", UInt16}, {"uint16", UInt16},  {"int", Int32},      {"int32", Int32},
        {"uint", UInt32},   {"uint32", UInt32}, {"int64", Int64},    {"uint64", UInt64},  {"float", Float},
        {"float32", Float}, {"double", Double}, {"float64", Double}, {"double64", Double}};
    const auto found = types.find(name);
    if (found == types.end())
        throw MeshNote(MeshNote::Kind::Invalid, "property " + name.left(40));
    return found->second;
}

PlyHeader::Encoding plyEncodingNamed(const QByteArray& name) {
    if (name == "binary_little_endian")
        return PlyHeader::Encoding::LittleEndian;
    if (name == "binary_big_endian")
        return PlyHeader::Encoding::BigEndian;
    if (name != "ascii")
        throw MeshNote(MeshNote::Kind::Invalid, "format " + name.left(40));
    return PlyHeader::Encoding::Text;
}

template <class Value>
double binaryValue(RecordReader& reader, PlyHeader::Encoding encoding) {
    const char* const bytes = reader.bytes(sizeof(Value));
    return static_cast<double>(encoding == PlyHeader::Encoding::BigEndian ? qFromBigEndian<Value>(bytes)
                                                                          : qFromLittleEndian<Value>(bytes));
}

} // namespace

int PlyHeader::Element::placeOf(std::initializer_list<const char*> names) const {
    for (const char* wanted : names)
        for (int place = 0; place < std::ssize(properties); ++place)
            if (properties[place].name == wanted)
                return place;
    return -1;
}

PlyHeader::PlyHeader(RecordReader& reader) {
    // A cut header must be told as such, and not by its last half word.
    RecordReader ahead = reader;
    for (ahead.nextLine(); plyWord(ahead) != "end_header";)
        ahead.nextLine();

    for (QByteArray keyword; keyword != "end_header";) {
        reader.nextLine();
        keyword = plyWord(reader);
        if (keyword == "format") {
            encoding = plyEncodingNamed(plyWord(reader));
        } else if (keyword == "element") {
            elements.push_back({plyWord(reader), reader.countOf(reader.number()), {}});
        } else if (keyword == "property" && !elements.empty()) {
            Property& property = elements.back().properties.emplace_back();
            const QByteArray type = plyWord(reader);
            if (type == "list")
                property.countType = plyTypeNamed(plyWord(reader));
            property.type = plyTypeNamed(type == "list" ? plyWord(reader) : type);
            property.name = plyWord(reader);
        } else if (keyword == "comment" && plyWord(reader) == "texturefile") {
            textureFiles << QString::fromUtf8(reader.restOfLine()).trimmed();
        }
    }
}

double PlyHeader::read(RecordReader& reader, Type type) const {
    if (encoding == Encoding::Text)
        return reader.number();
    constexpr std::array readers{binaryValue<qint8>,   binaryValue<quint8>,  binaryValue<qint16>,
                                 binaryValue<quint16>, binaryValue<qint32>,  binaryValue<quint32>,
                                 binaryValue<qint64>,  binaryValue<quint64>, binaryValue<float>,
                                 binaryValue<double>};
    return readers[static_cast<int>(type)](reader, encoding);
}

} // namespace hw
