#include "core/formats/mesh/read/reader_process.h"

#include "core/formats/mesh/mesh_formats.h"
#include "core/platform/process.h"
#include "core/platform/terminal.h"
#include "core/storage/input_file.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>
#include <QScopeGuard>

// The child answers with the triangles in batches, then with its notes, and then, unless the one note is a
// fault, with the rest of the mesh. Both ends are the same program, so values travel as they lie in memory.

namespace hw {
namespace {

struct ReaderText {
    Q_DECLARE_TR_FUNCTIONS(ReaderText)
};

class AnswerWriter {
public:
    AnswerWriter() {
        if (!output_.open(platform::reserveStandardOutput(), QIODevice::WriteOnly))
            std::_Exit(1);
    }

    template <class Value>
    void value(const Value& item) {
        write(&item, sizeof item);
    }
    template <class List>
    void size(const List& items) {
        value(static_cast<std::uint64_t>(items.size()));
    }
    template <class List>
    void list(const List& items) {
        size(items);
        write(items.data(), items.size() * sizeof(*items.data()));
    }
    void triangles(std::span<const Triangle> batch, std::uint64_t total) {
        value(total);
        list(batch);
    }
    void notes(bool failed, const std::vector<MeshNote>& all) {
        // A total of zero ends the triangles.
        value(std::uint64_t{0});
        value(static_cast<std::uint8_t>(failed));
        size(all);
        for (const MeshNote& note : all) {
            value(note.kind);
            list(note.detail);
        }
    }

    /// Freeing a large scene takes long, and an ending process need not.
    [[noreturn]] void endProcess() { std::_Exit(output_.flush() ? 0 : 1); }

private:
    void write(const void* bytes, std::size_t size) {
        // The parent no longer listens.
        if (size > 0 && output_.write(static_cast<const char*>(bytes), static_cast<qint64>(size)) < 0)
            std::_Exit(1);
    }

    QFile output_;
};

class AnswerReader {
public:
    AnswerReader(QProcess& child, const ReaderLimits& limits, Progress progress)
        : child_(child), limits_(limits), progress_(progress) {
        clock_.start();
    }

    [[noreturn]] static void failAsCrashed() {
        throw FileError(ReaderText::tr("The mesh reader crashed on this file, which is probably damaged."));
    }

    template <class Value>
    void value(Value& item) {
        read(&item, sizeof item);
    }
    std::size_t count(std::size_t itemBytes) {
        std::uint64_t items = 0;
        value(items);
        if (items > limits_.memoryBytes / itemBytes)
            failAsCrashed();
        return items;
    }
    template <class List>
    void size(List& items) {
        items.resize(count(sizeof(*items.data())));
    }
    template <class List>
    void list(List& items) {
        size(items);
        read(items.data(), items.size() * sizeof(*items.data()));
    }
    void triangles(std::vector<Triangle>& all) {
        while (const std::size_t total = count(sizeof(Triangle))) {
            const std::size_t first = all.size();
            const std::size_t added = count(sizeof(Triangle));
            if (first + added > total)
                failAsCrashed();
            all.reserve(total);
            all.resize(first + added);
            read(all.data() + first, added * sizeof(Triangle));
        }
    }

private:
    void read(void* target, std::size_t size) {
        for (std::size_t done = 0; done < size;) {
            // The child does not say how far it is, so the bar creeps towards the end.
            const auto elapsed = static_cast<double>(clock_.elapsed());
            progress_.report(elapsed / (elapsed + 2000));
            if (clock_.hasExpired(limits_.time.count()))
                throw FileError(
                    ReaderText::tr("Reading the mesh was stopped after %1 s. The file is probably damaged.")
                        .arg(limits_.time.count() / 1000));
            if (child_.bytesAvailable() == 0 && !child_.waitForReadyRead(30) &&
                child_.state() == QProcess::NotRunning && child_.bytesAvailable() == 0)
                failAsCrashed();
            done += std::max<qint64>(
                0, child_.read(static_cast<char*>(target) + done, static_cast<qint64>(size - done)));
        }
    }

    QProcess& child_;
    ReaderLimits limits_;
    Progress progress_;
    QElapsedTimer clock_;
};

/// The one statement of the layout of all but the triangles, for both ends.
template <class Channel, class Content>
void transferContent(Channel& channel, Content& content) {
    channel.value(content.up);
    channel.value(content.nose);
    channel.list(content.points);
    channel.list(content.mesh.materialIndices);
    for (auto& list : content.mesh.textureCoordinates)
        channel.list(list);
    channel.list(content.mesh.cornerColors);
    channel.list(content.mesh.materials);
    channel.size(content.mesh.textures);
    for (auto& texture : content.mesh.textures) {
        channel.value(texture.width);
        channel.value(texture.height);
        channel.list(texture.pixels);
    }
    channel.size(content.objects);
    for (auto& object : content.objects) {
        channel.list(object.name);
        channel.list(object.geometryName);
        channel.value(object.parent);
        channel.value(object.triangleCount);
    }
}

bool isConsistent(const MeshMaterial& material, const TriangleMesh& mesh) {
    return material.finish <= Finish::Glow && material.layerCount >= 0 &&
           material.layerCount <= maxMaterialLayers && material.cutLayer < material.layerCount &&
           (material.cutLayer < 0 || material.layers[material.cutLayer].texture >= 0) &&
           std::all_of(material.layers.begin(), material.layers.end(),
                       [&](const MaterialLayer& layer) { return layer.texture < std::ssize(mesh.textures); });
}

/// A damaged file may have made a library scribble on the child's memory.
bool isConsistent(const MeshContent& content) {
    const TriangleMesh& mesh = content.mesh;
    const auto fits = [&](const auto& list) { return list.empty() || list.size() == mesh.triangles.size(); };
    const auto all = [](const auto& list, const auto& test) {
        return std::all_of(list.begin(), list.end(), test);
    };
    std::size_t owned = 0;
    for (int i = 0; i < std::ssize(content.objects); ++i) {
        if (content.objects[i].parent >= i || content.objects[i].triangleCount > mesh.triangles.size())
            return false;
        owned += content.objects[i].triangleCount;
    }
    return mesh.triangles.empty() != content.points.empty() && owned == mesh.triangles.size() &&
           (mesh.triangles.empty() || !mesh.materials.empty()) && fits(mesh.materialIndices) &&
           all(mesh.textureCoordinates, fits) && fits(mesh.cornerColors) &&
           all(mesh.materialIndices, [&](std::uint32_t index) { return index < mesh.materials.size(); }) &&
           all(mesh.materials, [&](const MeshMaterial& each) { return isConsistent(each, mesh); }) &&
           all(mesh.textures, [](const MeshTexture& each) {
               return each.width > 0 && each.height > 0 &&
                      std::ssize(each.pixels) == qint64{each.width} * each.height;
           });
}

ImportedScene receiveScene(AnswerReader& answer) {
    ImportedScene scene;
    answer.triangles(scene.content.mesh.triangles);
    std::uint8_t failed = 0;
    answer.value(failed);
    for (std::size_t left = answer.count(sizeof(MeshNote)); left > 0; --left) {
        MeshNote& note = scene.warnings.emplace_back(MeshNote::Kind::Cut);
        answer.value(note.kind);
        answer.list(note.detail);
        if (failed != 0)
            throw FileError(note.text());
    }
    transferContent(answer, scene.content);
    if (!isConsistent(scene.content))
        AnswerReader::failAsCrashed();
    return scene;
}

} // namespace

ReaderLimits ReaderLimits::forBytes(qint64 fileBytes) {
    // Compressed formats grow some tens of times, and textures are not counted in the file's size.
    const auto memory = static_cast<std::uint64_t>(2048 * mebibyte + 100 * fileBytes);
    return {std::chrono::seconds(20 + 2 * fileBytes / mebibyte),
            std::min(memory, platform::physicalMemoryBytes() / 4 * 3)};
}

ImportedScene readInChild(const QString& path, const ReaderLimits& limits, Progress progress) {
    QProcess child;
    child.setStandardErrorFile(QProcess::nullDevice());
    child.start(qEnvironmentVariable(meshReaderVariable, platform::ownProgram()),
                {readerArgument, QString::number(limits.memoryBytes), path}, QIODevice::ReadOnly);
    const auto end = qScopeGuard([&] {
        child.kill();
        child.waitForFinished(-1);
    });
    if (!child.waitForStarted())
        throw FileError(ReaderText::tr("The mesh reader cannot be started: %1").arg(child.errorString()));
    AnswerReader answer(child, limits, progress);
    return receiveScene(answer);
}

std::optional<int> runIfMeshReader(int argc, char** argv) {
    if (argc != 4 || qstrcmp(argv[1], readerArgument) != 0)
        return std::nullopt;
    const std::uint64_t memoryBytes = QByteArray(argv[2]).toULongLong();
    platform::confineSelf(memoryBytes);
    // Qt finds its image plug-ins through the application.
    const QCoreApplication application(argc, argv);
    platform::useNeutralLocale();
    AnswerWriter answer;
    try {
        SceneBuilder builder([&](std::span<const Triangle> batch, std::size_t total) {
            // The limit also holds for triangles that only the parent will have all at once.
            if (total > memoryBytes / sizeof(Triangle))
                throw MeshNote(MeshNote::Kind::OutOfMemory);
            answer.triangles(batch, total);
        });
        readScene(QFile::decodeName(argv[3]), builder);
        answer.notes(false, builder.scene().warnings);
        transferContent(answer, builder.scene().content);
        answer.endProcess();
    } catch (const MeshNote& fault) {
        answer.notes(true, {fault});
    } catch (const std::bad_alloc&) {
        answer.notes(true, {MeshNote::Kind::OutOfMemory});
    } catch (const std::length_error&) {
        answer.notes(true, {MeshNote::Kind::OutOfMemory});
    }
    return 1;
}

} // namespace hw
