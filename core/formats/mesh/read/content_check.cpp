#include "core/formats/mesh/read/content_check.h"

#include "core/formats/mesh/read/declared_counts.h"
#include "core/formats/mesh/read/mesh_note.h"
#include "core/formats/mesh/zip_archive.h"
#include "core/text/encoding.h"

#include <QRegularExpression>
#include <QtEndian>

namespace hw {
namespace {

constexpr qint64 stlHeaderBytes = 84;
constexpr qint64 stlFacetBytes = 50;

qint64 numberAt(const QByteArray& bytes, qsizetype place) {
    return bytes.size() < place + 4 ? std::numeric_limits<quint32>::max()
                                    : qFromLittleEndian<quint32>(bytes.constData() + place);
}

qint64 binaryStlSize(const QByteArray& bytes) {
    return stlHeaderBytes + stlFacetBytes * numberAt(bytes, 80);
}

bool matches(const QByteArray& text, const char* pattern) {
    const QRegularExpression expression(QString::fromLatin1(pattern),
                                        QRegularExpression::CaseInsensitiveOption);
    return expression.match(QString::fromLatin1(text)).hasMatch();
}

/// The extension that the content calls for; empty where it has no mark that is known.
QString extensionByContent(const QByteArray& bytes) {
    if (binaryStlSize(bytes) == bytes.size())
        return "stl";
    constexpr std::array<std::pair<const char*, const char*>, 14> marks{{
        {R"(^glTF[\x01\x02]\x00)", "glb"},
        {R"(^\s*\{)", "gltf"},
        {R"(^ply\s)", "ply"},
        {R"(^(Kaydara FBX Binary|\s*;\s*FBX)|(^|\n)FBXHeaderExtension:)", "fbx"},
        {R"(^\s*<[\s\S]*COLLADA)", "dae"},
        {R"(^PK\x03\x04)", "3mf"},
        {R"(^MM[\s\S]{4}(\x02\x00|==))", "3ds"},
        {R"(^(\s*+#.*\n)*+\s*(ST)?C?N?4?n?OFF\s)", "off"},
        {R"(^\s*solid[^\x00]*$)", "stl"},
        {R"(^VOX )", "vox"},
        {R"(^BLENDER)", "blend"},
        {R"(^\x89PNG)", "png"},
        {R"(^\s*<(!DOCTYPE )?html)", "html"},
        {R"(^[^\x00]*?(^|\n)v[ \t]+[-+.\d][^\x00]*$)", "obj"},
    }};
    for (const auto& [pattern, extension] : marks)
        if (matches(bytes.left(4096), pattern))
            return extension;
    return {};
}

void requireWhole(bool whole) {
    if (!whole)
        throw MeshNote(MeshNote::Kind::Cut);
}

void checkStl(QByteArray& bytes, bool marked) {
    if (marked && binaryStlSize(bytes) != bytes.size()) {
        requireWhole(matches(bytes.right(1024), R"(endsolid[^\n]*[\s\x00\x1a]*$)"));
        return;
    }
    if (!bytes.left(4096).contains('\0'))
        throw MeshNote(MeshNote::Kind::NotThisFormat, "STL");
    requireWhole(binaryStlSize(bytes) <= bytes.size());
    if (numberAt(bytes, 80) == 0)
        throw MeshNote(MeshNote::Kind::NoTriangles);
    bytes.truncate(binaryStlSize(bytes));
}

/// Whether every brace outside a string is closed.
bool bracesClose(const QByteArray& text, bool hasEscapes) {
    int depth = 0;
    bool quoted = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == '"' || (text[i] == '\n' && quoted))
            quoted = !quoted;
        else if (quoted)
            i += hasEscapes && text[i] == '\\' ? 1 : 0;
        else
            depth += (text[i] == '{' ? 1 : 0) - (text[i] == '}' ? 1 : 0);
    }
    return depth <= 0;
}

/// Each top-level record of a binary FBX file says where the next starts, and one of zeros ends them.
bool fbxRecordsEnd(const QByteArray& bytes) {
    qint64 place = 27;
    while (numberAt(bytes, place) > place && place < bytes.size())
        place = numberAt(bytes, place);
    return numberAt(bytes, place) == 0;
}

void checkArchive(const QByteArray& bytes) {
    const std::optional<QStringList> names = namesInZip(bytes);
    requireWhole(names.has_value());
    if (names->filter(QRegularExpression(R"(\.model$)", QRegularExpression::CaseInsensitiveOption)).isEmpty())
        throw MeshNote(MeshNote::Kind::NoModelInArchive);
}

} // namespace

QByteArray checkedContent(QByteArray bytes, const QString& extension) {
    // Assimp would take a byte-order mark for part of the first line.
    if (binaryStlSize(bytes) != bytes.size())
        bytes = toUtf8(std::move(bytes), Unmarked::Keep).bytes;
    const QString found = extensionByContent(bytes);
    if (!found.isEmpty() && found != extension)
        throw MeshNote(MeshNote::Kind::Misnamed, found == "3mf" ? "ZIP (3MF)" : found.toUpper());
    // An OBJ file may open with any length of comments, and a binary STL file with anything.
    if (found.isEmpty() && extension != "stl" && (extension != "obj" || bytes.left(4096).contains('\0')))
        throw MeshNote(MeshNote::Kind::NotThisFormat, extension.toUpper());

    if (extension == "stl")
        checkStl(bytes, !found.isEmpty());
    else if (extension == "3mf")
        checkArchive(bytes);
    else if (extension == "ply")
        checkPlyCounts(bytes);
    else if (extension == "off")
        checkOffCounts(bytes);
    else if (extension == "glb")
        requireWhole(numberAt(bytes, 8) <= bytes.size());
    else if (extension == "3ds")
        requireWhole(numberAt(bytes, 2) <= bytes.size());
    else if (extension == "gltf")
        requireWhole(bracesClose(bytes, true));
    else if (extension == "dae")
        requireWhole(bytes.lastIndexOf("COLLADA>") > bytes.size() / 2);
    else if (extension == "fbx")
        requireWhole(bytes.startsWith("Kaydara")
                         ? fbxRecordsEnd(bytes)
                         : bracesClose(bytes, false) && bytes.contains("Connections:"));
    // Assimp's text readers drop or misread a last line that has no end.
    if ((extension == "obj" || extension == "off" ||
         (extension == "ply" && bytes.left(64).contains("ascii"))))
        bytes += '\n';
    return bytes;
}

} // namespace hw
