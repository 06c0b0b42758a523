#include "core/storage/input_file.h"

#include "core/base/progress.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace hw {
namespace {

struct InputText {
    Q_DECLARE_TR_FUNCTIONS(InputText)
};

FileError readFailure(const QIODevice& device, const QString& path) {
    return FileError(InputText::tr("Reading failed: %1.").arg(device.errorString()), path);
}

} // namespace

qint64 requireReadable(const QString& path, qint64 maxBytes) {
    const QFileInfo file(path);
    if (!file.exists())
        throw FileError(InputText::tr("The file does not exist."), path);
    if (file.isDir())
        throw FileError(InputText::tr("This is a folder, not a file."), path);
    if (!file.isFile())
        throw FileError(InputText::tr("This is a device or a pipe, not a file."), path);
    if (!file.isReadable())
        throw FileError(InputText::tr("You do not have permission to read the file."), path);
    if (file.size() == 0)
        throw FileError(InputText::tr("The file is empty."), path);
    if (file.size() > maxBytes)
        throw FileError(InputText::tr("The file has %1 MiB; the limit for its kind is %2 MiB.")
                            .arg((file.size() + mebibyte - 1) / mebibyte)
                            .arg(maxBytes / mebibyte),
                        path);
    return file.size();
}

std::unique_ptr<QFile> openInput(const QString& path, qint64 maxBytes) {
    requireReadable(path, maxBytes);
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw readFailure(*file, path);
    return file;
}

QByteArray InputPieces::read(qint64 offset, qint64 count) {
    QByteArray bytes(count, Qt::Uninitialized);
    const std::lock_guard lock(mutex_);
    const qint64 got = device_.seek(offset) ? device_.read(bytes.data(), count) : -1;
    if (got < 0)
        throw readFailure(device_, path_);
    if (got != count)
        throw FileError(InputText::tr("The file changed while it was being read."), path_);
    return bytes;
}

QByteArray readFile(const QString& path, qint64 maxBytes, StartCheck checkStart) {
    const std::unique_ptr<QFile> file = openInput(path, maxBytes);
    InputPieces pieces(*file, path);
    if (checkStart)
        checkStart(file->peek(4096), pieces.size());
    return pieces.read(0, pieces.size());
}

void rethrowNaming(const QString& path) {
    try {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const FileError& error) {
        throw FileError(error.cause(), error.path().isEmpty() ? path : error.path());
    } catch (const std::exception&) {
        throw FileError(describeFailure(std::current_exception()), path);
    }
}

} // namespace hw
