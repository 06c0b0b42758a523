#include "core/formats/mesh/read/declared_counts.h"

#include "core/formats/mesh/read/mesh_note.h"

#include <charconv>
#include <string_view>

namespace hw {
namespace {

/// Walks through a file's words, lines or bytes. Going past the end means that the file is cut.
class ContentWalker {
public:
    explicit ContentWalker(const QByteArray& bytes) : rest_(bytes.constData(), bytes.size()) {}

    std::string_view bytes(std::size_t count) {
        if (count > rest_.size())
            throw MeshNote(MeshNote::Kind::Cut);
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    void skipLine() { bytes(std::min(rest_.find('\n'), rest_.size() - 1) + 1); }

    /// Comments that start with # are skipped.
    std::string_view word() {
        const auto isSpace = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
        while (true) {
            bytes(std::find_if_not(rest_.begin(), rest_.end(), isSpace) - rest_.begin());
            if (!rest_.starts_with('#'))
                break;
            skipLine();
        }
        return bytes(
            std::max<std::size_t>(1, std::find_if(rest_.begin(), rest_.end(), isSpace) - rest_.begin()));
    }

    std::uint64_t count(const char* format) {
        const std::string_view digits = word();
        std::uint32_t value = 0;
        if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc())
            throw MeshNote(MeshNote::Kind::NotThisFormat, format);
        return value;
    }

    void skipWords(std::uint64_t count) {
        for (; count > 0; --count)
            word();
    }

private:
    std::string_view rest_;
};

struct PlyProperty {
    /// Zero where it is not a list.
    std::size_t countBytes = 0;
    std::size_t valueBytes = 0;
};

struct PlyElement {
    bool holdsFaces = false;
    std::uint64_t count = 0;
    std::vector<PlyProperty> properties;
};

std::size_t bytesOfPlyType(std::string_view type) {
    if (type == "double" || type.ends_with("64"))
        return 8;
    if (type.ends_with("short") || type.ends_with("16"))
        return 2;
    return type.ends_with("char") || type.ends_with("8") ? 1 : 4;
}

void skipPlyProperty(ContentWalker& walker, const PlyProperty& property, std::string_view format) {
    if (format == "ascii") {
        walker.skipWords(property.countBytes > 0 ? walker.count("PLY") : 1);
        return;
    }
    std::string digits(walker.bytes(property.countBytes));
    if (format == "binary_little_endian")
        std::reverse(digits.begin(), digits.end());
    std::uint32_t count = digits.empty() ? 1 : 0;
    for (const char digit : digits)
        count = count << 8 | static_cast<unsigned char>(digit);
    walker.bytes(count * property.valueBytes);
}

} // namespace

void checkPlyCounts(const QByteArray& bytes) {
    ContentWalker walker(bytes);
    std::string_view format;
    std::vector<PlyElement> elements;
    for (std::string_view word = walker.word(); word != "end_header"; word = walker.word()) {
        if (word == "format") {
            format = walker.word();
        } else if (word == "element") {
            const std::string_view name = walker.word();
            elements.push_back({name == "face" || name == "tristrips", walker.count("PLY"), {}});
        } else if (word == "property" && !elements.empty()) {
            const std::string_view type = walker.word();
            const std::size_t countBytes = type == "list" ? bytesOfPlyType(walker.word()) : 0;
            elements.back().properties.push_back(
                {countBytes, bytesOfPlyType(type == "list" ? walker.word() : type)});
        }
        walker.skipLine();
    }
    walker.skipLine();

    bool anyFace = false;
    for (const PlyElement& element : elements) {
        anyFace |= element.holdsFaces && element.count > 0;
        for (std::uint64_t i = 0; i < element.count && !element.properties.empty(); ++i)
            for (const PlyProperty& property : element.properties)
                skipPlyProperty(walker, property, format);
    }
    if (!anyFace)
        throw MeshNote(MeshNote::Kind::NoTriangles);
}

void checkOffCounts(const QByteArray& bytes) {
    ContentWalker walker(bytes);
    if (walker.word().ends_with("nOFF"))
        walker.word();
    const std::uint64_t vertices = walker.count("OFF");
    const std::uint64_t faces = walker.count("OFF");
    if (faces == 0)
        throw MeshNote(MeshNote::Kind::NoTriangles);
    // Colours may follow on each line.
    for (std::uint64_t i = 0; i < vertices + faces; ++i) {
        walker.skipLine();
        walker.skipWords(i < vertices ? 3 : walker.count("OFF"));
    }
}

} // namespace hw
