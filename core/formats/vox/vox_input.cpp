#include "core/formats/vox/vox_input.h"

#include "core/storage/failure.h"

namespace hw::vox {

QByteArray Input::read(qint64 offset, qint64 count) {
    QByteArray bytes(count, Qt::Uninitialized);
    const std::lock_guard lock(mutex_);
    const qint64 got = device_.seek(offset) ? device_.read(bytes.data(), count) : -1;
    if (got < 0)
        throw FileError(tr("Reading failed: %1.").arg(device_.errorString()));
    if (got != count)
        throw FileError(tr("The file changed while it was being read."));
    return bytes;
}

} // namespace hw::vox
