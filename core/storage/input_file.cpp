#include "core/storage/input_file.h"

#include "core/base/progress.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace hw {
namespace {

struct InputText {
    Q_DECLARE_TR_FUNCTIONS(InputText)
};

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

QByteArray readFile(const QString& path, qint64 maxBytes, StartCheck checkStart) {
    const qint64 size = requireReadable(path, maxBytes);
    QFile file(path);
    const bool isOpen = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    if (isOpen && checkStart)
        checkStart(file.peek(4096), size);
    QByteArray bytes(isOpen ? size : 0, Qt::Uninitialized);
    const qint64 count = isOpen ? file.read(bytes.data(), bytes.size()) : -1;
    if (count < 0)
        throw FileError(InputText::tr("Reading failed: %1.").arg(file.errorString()), path);
    if (count != bytes.size())
        throw FileError(InputText::tr("The file changed while it was being read."), path);
    return bytes;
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
