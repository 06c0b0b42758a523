// Our own mesh readers, without the child process that the product runs them in.

#include "core/formats/mesh/read/content_check.h"
#include "core/formats/mesh/read/scene_reader.h"
#include "core/formats/mesh/zip_archive.h"
#include "tests/core/file_checks.h"
#include "tests/core/mesh/zip_entries.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>
#include <QtEndian>

namespace hw::test {
namespace {

const QDir& meshCases() {
    static const QDir folder(sourcePath("tests/core/mesh/import/cases"));
    return folder;
}

QByteArray meshCase(const QString& name) {
    return contentsOf(meshCases().filePath(name));
}

/// Gives the file's path. All such files lie in one folder, so they can name each other.
QString scratchFile(const QString& name, const QByteArray& bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + file.fileName().toStdString());
    return file.fileName();
}

void readMesh(const QString& name, const QByteArray& bytes) {
    try {
        SceneBuilder scene([](auto, auto) {});
        readScene(scratchFile(name, bytes), scene);
    } catch (const MeshNote& note) {
        throw FileError(note.text());
    }
}

/// The import tests' files that are read without a fault.
QByteArrayList soundCases(const QString& extension) {
    QByteArrayList seeds;
    for (const QString& name : meshCases().entryList({"*." + extension}))
        if (failureOf([&] { readMesh(name, meshCase(name)); }).isEmpty())
            seeds << meshCase(name);
    return seeds;
}

// One input holds several files, with this between them.
const QByteArray fileBreak = "\n--\n";

QByteArrayList filesIn(const QByteArray& input) {
    QByteArrayList files;
    for (const QString& file : QString::fromLatin1(input).split(fileBreak))
        files << file.toLatin1();
    return files;
}

QByteArrayList objSeeds() {
    QByteArrayList seeds = soundCases("obj");
    for (QByteArray& seed : seeds)
        seed += fileBreak + meshCase("mtl_options.mtl") +
                "newmtl b\nKd 0.5\nKe 1 0 0\nd 0.5\nPm 1\nNs 90\nmap_d -o 1 2 -clamp on mtl_options.png\n";
    return seeds;
}

void parseObj(const QByteArray& input) {
    static const QString texture = scratchFile("mtl_options.png", meshCase("mtl_options.png"));
    const QByteArrayList files = filesIn(input);
    scratchFile("mtl_options.mtl", files.value(1));
    readMesh("a.obj", files.front());
}

/// Names and contents in turn, since a packed archive would turn away nearly every mutation.
QByteArrayList threeMfSeeds() {
    QByteArrayList seeds;
    for (const QByteArray& archive : soundCases("3mf")) {
        const ZipReader zip(archive);
        QByteArrayList files;
        for (qsizetype place = 0; const QString& name : zip.names())
            files << name.toUtf8() << zip.content(place++).value();
        seeds << files.join(fileBreak);
    }
    return seeds;
}

void parseThreeMf(const QByteArray& input) {
    const QByteArrayList files = filesIn(input);
    std::vector<ZipEntry> entries;
    for (qsizetype i = 0; i + 1 < files.size(); i += 2)
        entries.push_back({files[i], files[i + 1]});
    readMesh("a.3mf", zipOf(entries));
}

/// Two facets, the second with a colour, under a title that names the colour of the first.
QByteArrayList binaryStlSeeds() {
    constexpr std::array<float, 12> facet{0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0};
    QByteArray numbers(sizeof facet, '\0');
    qToLittleEndian<float>(facet.data(), facet.size(), numbers.data());
    return {QByteArray("COLOR=abcd").leftJustified(80) + QByteArray("\2\0\0\0", 4) + numbers +
            QByteArray(2, '\0') + numbers + "\x1F\x80"};
}

void parseBinaryStl(const QByteArray& input) {
    if (input.toLower().contains("endsolid"))
        throw FileError("a text STL file is Assimp's");
    readMesh("a.stl", input);
}

QByteArrayList assimpSeeds() {
    return {"solid a\nendsolid a\n",
            QByteArray(80, '\0') + QByteArray("\1\0\0\0", 4) + QByteArray(50, '\0'),
            QByteArray("MM\x08\0\0\0==", 8),
            "; FBX\nObjects: { \"}\" }\nConnections: {}\n",
            QByteArray("Kaydara FBX Binary").leftJustified(27, '\0') + '\x1F' + QByteArray(7, '\0'),
            meshCase("collada_space.dae")};
}

/// Only what we check before Assimp gets the file: Assimp itself is known to crash.
void checkForAssimp(const QByteArray& input) {
    const auto passesAs = [&](const char* name) {
        try {
            checkedMeshFile(scratchFile(name, input));
            return true;
        } catch (const MeshNote&) {
            return false;
        }
    };
    if (std::ranges::none_of(std::array{"a.stl", "a.3ds", "a.fbx", "a.dae"}, passesAs))
        throw FileError("no format of Assimp's");
}

} // namespace

std::vector<FuzzedParser> fuzzedMeshParsers() {
    return {
        {"obj", parseObj, objSeeds},
        {"ply", [](const QByteArray& input) { readMesh("a.ply", input); }, [] { return soundCases("ply"); }},
        {"off", [](const QByteArray& input) { readMesh("a.off", input); }, [] { return soundCases("off"); }},
        {"gltf",
         [](const QByteArray& input) { readMesh(input.startsWith("glTF") ? "a.glb" : "a.gltf", input); },
         [] { return soundCases("gltf") + soundCases("glb"); }},
        {"3mf", parseThreeMf, threeMfSeeds},
        {"stl", parseBinaryStl, binaryStlSeeds},
        {"assimp_checks", checkForAssimp, assimpSeeds}};
}

} // namespace hw::test
