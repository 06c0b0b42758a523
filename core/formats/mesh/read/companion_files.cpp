#include "core/formats/mesh/read/companion_files.h"

#include "core/text/encoding.h"

#include <QUrl>

#include <assimp/MemoryIOWrapper.h>

namespace hw {
namespace {

/// Keeps its bytes alive.
class SharedBytesStream : public Assimp::MemoryIOStream {
public:
    explicit SharedBytesStream(QByteArray bytes)
        : MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.constData()), bytes.size()),
          bytes_(std::move(bytes)) {}

private:
    QByteArray bytes_;
};

QString followInAnyCase(QString path, const QStringList& steps) {
    for (const QString& step : steps) {
        const QDir folder(path);
        path = folder.filePath(step);
        if (QFileInfo::exists(path))
            continue;
        const QStringList names = folder.entryList(QDir::AllEntries);
        const auto found = std::find_if(names.begin(), names.end(), [&](const QString& name) {
            return name.compare(step, Qt::CaseInsensitive) == 0;
        });
        if (found == names.end())
            return {};
        path = folder.filePath(*found);
    }
    return QFileInfo(path).isFile() ? path : QString();
}

} // namespace

QString findCompanion(const QDir& folder, const QString& reference) {
    for (QString path : {reference, QUrl::fromPercentEncoding(reference.toUtf8())}) {
        path = path.trimmed().remove('"').replace('\\', '/');
        if (path.startsWith('/') && QFileInfo(path).isFile())
            return path;
        // The path may be that of the author's machine, so ever shorter ends of it are tried.
        const QStringList steps = path.split('/', Qt::SkipEmptyParts);
        for (qsizetype first = 0; first < steps.size(); ++first)
            if (QString found = followInAnyCase(folder.path(), steps.mid(first)); !found.isEmpty())
                return found;
        if (QString found = followInAnyCase(folder.path(), {"textures", steps.value(steps.size() - 1)});
            !found.isEmpty())
            return found;
    }
    return {};
}

CompanionFiles::CompanionFiles(QString name, QByteArray content, const QDir& folder, QStringList& missing)
    : name_(std::move(name)), content_(std::move(content)), folder_(folder), missing_(missing) {}

bool CompanionFiles::isMesh(const QString& reference) const {
    return reference == name_ || reference == "./" + name_;
}

bool CompanionFiles::Exists(const char* file) const {
    return isMesh(file) || !findCompanion(folder_, file).isEmpty();
}

Assimp::IOStream* CompanionFiles::Open(const char* file, const char* /*mode*/) {
    if (isMesh(file))
        return new SharedBytesStream(content_);
    const QString path = findCompanion(folder_, file);
    QFile companion(path);
    if (path.isEmpty() || !companion.open(QIODevice::ReadOnly)) {
        missing_ << QDir::cleanPath(file);
        return nullptr;
    }
    if (!path.endsWith(".mtl", Qt::CaseInsensitive))
        return new SharedBytesStream(companion.readAll());
    // Assimp falls back on the materials file that is named like the mesh.
    if (!missing_.isEmpty() && !content_.contains(QFileInfo(file).fileName().toUtf8()))
        missing_.removeLast();
    return new SharedBytesStream(toUtf8(companion.readAll(), Unmarked::Keep).bytes + '\n');
}

void CompanionFiles::Close(Assimp::IOStream* stream) {
    delete stream;
}

} // namespace hw
