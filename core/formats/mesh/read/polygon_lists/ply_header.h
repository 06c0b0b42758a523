#pragma once

#include "core/formats/mesh/read/polygon_lists/record_reader.h"

#include <QStringList>

#include <vector>

namespace hw {

struct PlyHeader {
    enum class Encoding { Text, LittleEndian, BigEndian };
    enum class Type { Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float, Double };

    struct Property {
        QByteArray name;
        Type type = Type::Float;
        /// Only a list has one.
        std::optional<Type> countType;
    };

    struct Element {
        QByteArray name;
        std::size_t count = 0;
        std::vector<Property> properties;

        /// The place of the first of these that it has, or -1.
        int placeOf(std::initializer_list<const char*> names) const;
    };

    /// Leaves the reader at the first record. Throws MeshNote.
    explicit PlyHeader(RecordReader& reader);

    /// The next value of a record.
    double read(RecordReader& reader, Type type) const;

    Encoding encoding = Encoding::Text;
    std::vector<Element> elements;
    QStringList textureFiles;
};

} // namespace hw
