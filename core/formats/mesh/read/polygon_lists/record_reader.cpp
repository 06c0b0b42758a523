#include "core/formats/mesh/read/polygon_lists/record_reader.h"

#include <cmath>

namespace hw {

void RecordReader::nextLine() {
    for (std::string_view first; first.empty() || first[0] == '#'; ++lineNumber_) {
        if (rest_.empty())
            throw MeshNote(MeshNote::Kind::Cut);
        std::string_view words = line_ = takeLine(rest_);
        first = takeWord(words);
    }
}

std::string_view RecordReader::wordOfLine() {
    const std::string_view found = takeWord(line_);
    const std::size_t comment = found.find('#');
    if (comment != std::string_view::npos)
        line_ = {};
    return found.substr(0, comment);
}

std::string_view RecordReader::word() {
    if (const std::string_view found = wordOfLine(); !found.empty())
        return found;
    nextLine();
    return wordOfLine();
}

double RecordReader::numberOf(std::string_view text) const {
    if (const std::optional<double> value = numberIn(text))
        return *value;
    if (rest_.empty() && line_.empty())
        throw MeshNote(MeshNote::Kind::Cut);
    throw MeshNote(MeshNote::Kind::InvalidLine, QString::number(lineNumber_));
}

std::size_t RecordReader::countOf(double value) const {
    if (!(value >= 0) || value != std::floor(value))
        throw MeshNote(MeshNote::Kind::NotACount, QString::number(value));
    if (value > static_cast<double>(rest_.size() + line_.size()))
        throw MeshNote(MeshNote::Kind::Cut);
    return static_cast<std::size_t>(value);
}

} // namespace hw
