#include "core/formats/mesh/read/content_check.h"

#include "core/formats/mesh/read/binary_stl_reader.h"
#include "core/formats/mesh/read/mesh_note.h"
#include "core/text/encoding.h"

#include <QRegularExpression>
#include <QtEndian>

namespace hw {
namespace {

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
QString extensionByContent(const QByteArray& start) {
    constexpr std::array<std::pair<const char*, const char*>, 14> marks{{
        {R"(^glTF[\x01\x02]\x00)", "glb"},
        {R"(^\s*\{)", "gltf"},
        {R"(^ply\s)", "ply"},
        {R"(^(Kaydara FBX Binary|\s*;\s*FBX)|(^|\n)FBXHeaderExtension:)", "fbx"},
        {R"(^\s*<[\s\S]*COLLADA)", "dae"},
        {R"(^PK\x03\x04)", "3mf"},
        {R"(^MM[\s\S]{4}(\x02\x00|==))", "3ds"},
        {R"(^(\s*+#.*\n)*+\s*(ST)?C?N?4?n?OFF[\s\d#])", "off"},
        {R"(^\s*solid[^\x00]*$)", "stl"},
        {R"(^VOX )", "vox"},
        {R"(^BLENDER)", "blend"},
        {R"(^\x89PNG)", "png"},
        {R"(^\s*<(!DOCTYPE )?html)", "html"},
        {R"(^[^\x00]*?(^|[\r\n])[ \t]*v[ \t]+[-+.\d][^\x00]*$)", "obj"},
    }};
    for (const auto& [pattern, extension] : marks)
        if (matches(start, pattern))
            return extension;
    return {};
}

void requireWhole(bool whole) {
    if (!whole)
        throw MeshNote(MeshNote::Kind::Cut);
}

/// Returns whether a mark was found.
bool checkStart(const QByteArray& start, const QString& extension, bool isBinaryStl) {
    const QString found = isBinaryStl ? "stl" : extensionByContent(start);
    if (!found.isEmpty() && found != extension)
        throw MeshNote(MeshNote::Kind::Misnamed, found == "3mf" ? "ZIP (3MF)" : found.toUpper());
    // An OBJ file may open with any length of comments, and a binary STL file with anything.
    if (found.isEmpty() && extension != (start.contains('\0') ? "stl" : "obj"))
        throw MeshNote(MeshNote::Kind::NotThisFormat, extension.toUpper());
    return !found.isEmpty();
}

/// Whether every brace outside a string is closed.
bool bracesClose(const QByteArray& text) {
    int depth = 0;
    bool quoted = false;
    for (const char letter : text) {
        if (letter == '"' || (letter == '\n' && quoted))
            quoted = !quoted;
        else if (!quoted)
            depth += (letter == '{' ? 1 : 0) - (letter == '}' ? 1 : 0);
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

void checkEnd(const QByteArray& bytes, const QString& extension) {
    if (extension == "stl")
        requireWhole(matches(bytes.right(1024), R"(endsolid[^\n]*[\s\x00\x1a]*$)"));
    else if (extension == "glb")
        requireWhole(numberAt(bytes, 8) <= bytes.size());
    else if (extension == "3ds")
        requireWhole(numberAt(bytes, 2) <= bytes.size());
    else if (extension == "dae")
        requireWhole(bytes.lastIndexOf("COLLADA>") > bytes.size() / 2);
    else if (extension == "fbx")
        requireWhole(bytes.startsWith("Kaydara") ? fbxRecordsEnd(bytes)
                                                 : bracesClose(bytes) && bytes.contains("Connections:"));
}

} // namespace

MeshFile checkedMeshFile(const QString& path) {
    const QFileInfo info(path);
    MeshFile mesh{path, info.completeBaseName(), info.suffix().toLower(), info.absoluteDir(), {}};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw MeshNote(MeshNote::Kind::Unreadable, file.errorString());
    const QByteArray start = file.peek(4096);
    const qint64 stlSize = binaryStlSize(start);
    const bool marked =
        checkStart(toUtf8(start, Unmarked::Keep).bytes, mesh.extension, stlSize == file.size());
    if (mesh.extension == "stl" && (!marked || stlSize == file.size())) {
        requireWhole(stlSize <= file.size());
        if (stlSize == stlHeaderBytes)
            throw MeshNote(MeshNote::Kind::NoTriangles);
        mesh.isBinaryStl = true;
    } else {
        // Readers would take a byte-order mark for part of the first line.
        mesh.bytes = toUtf8(file.readAll(), Unmarked::Keep).bytes;
        checkEnd(mesh.bytes, mesh.extension);
    }
    return mesh;
}

} // namespace hw
