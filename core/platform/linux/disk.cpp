#include "core/platform/disk.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <tuple>
#include <utility>

namespace hw::platform {
namespace {

std::error_code outcomeOf(long result) {
    return result < 0 ? std::error_code(errno, std::generic_category()) : std::error_code();
}

/// Whether the file system does not offer the call at all, so that no data was lost.
bool isNotOffered(std::error_code error) {
    return error == std::errc::invalid_argument || error == std::errc::not_supported ||
           error == std::errc::function_not_supported;
}

QByteArray procPathOf(int descriptor) {
    return "/proc/self/fd/" + QByteArray::number(descriptor);
}

int numberOf(std::intptr_t descriptor) {
    return static_cast<int>(descriptor);
}

} // namespace

FileHandle::~FileHandle() {
    close();
}

std::error_code FileHandle::open(const QString& path, int flags) {
    // Past a limit on file sizes, a write should fail instead of ending the process.
    [[maybe_unused]] static const auto formerHandler = std::signal(SIGXFSZ, SIG_IGN);
    close();
    descriptor_ = ::open(QFile::encodeName(path).constData(), flags | O_WRONLY | O_CLOEXEC, 0666);
    return outcomeOf(numberOf(descriptor_));
}

std::error_code FileHandle::createUnnamed(const QString& folder) {
    if (const std::error_code error = open(folder, O_TMPFILE))
        return error;
    // Without /proc the file could never be named.
    return outcomeOf(::access(procPathOf(numberOf(descriptor_)).constData(), F_OK));
}

std::error_code FileHandle::create(const QString& path) {
    return open(path, O_CREAT | O_EXCL);
}

std::error_code FileHandle::openToAppend(const QString& path) {
    return open(path, O_APPEND);
}

std::error_code FileHandle::giveName(const QString& path) const {
    return outcomeOf(::linkat(AT_FDCWD, procPathOf(numberOf(descriptor_)).constData(), AT_FDCWD,
                              QFile::encodeName(path).constData(), AT_SYMLINK_FOLLOW));
}

void FileHandle::takeAccessOf(const QString& path) const {
    struct stat status {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return;
    if (::fchown(numberOf(descriptor_), status.st_uid, status.st_gid) != 0)
        std::ignore = ::fchown(numberOf(descriptor_), static_cast<uid_t>(-1), status.st_gid);
    ::fchmod(numberOf(descriptor_), status.st_mode & 0777);
}

std::error_code FileHandle::write(QByteArrayView bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(numberOf(descriptor_), bytes.data(), bytes.size());
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0)
            return written < 0 ? outcomeOf(written) : std::make_error_code(std::errc::no_space_on_device);
        bytes = bytes.sliced(written);
    }
    return {};
}

void FileHandle::beginSync() const {
    ::sync_file_range(numberOf(descriptor_), 0, 0, SYNC_FILE_RANGE_WRITE);
}

std::error_code FileHandle::sync() const {
    const std::error_code error = outcomeOf(::fsync(numberOf(descriptor_)));
    return isNotOffered(error) ? std::error_code() : error;
}

std::error_code FileHandle::tryLock() const {
    return outcomeOf(::flock(numberOf(descriptor_), LOCK_EX | LOCK_NB));
}

std::error_code FileHandle::close() {
    return descriptor_ < 0 ? std::error_code() : outcomeOf(::close(numberOf(std::exchange(descriptor_, -1))));
}

bool isAllowedFileName(const QString& name) {
    return !name.contains(QChar::Null);
}

std::error_code renameOver(const QString& from, const QString& to) {
    return outcomeOf(::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()));
}

std::error_code addName(const QString& existing, const QString& added) {
    return outcomeOf(::link(QFile::encodeName(existing).constData(), QFile::encodeName(added).constData()));
}

std::error_code syncFolder(const QString& folder) {
    const int descriptor = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const std::error_code error = outcomeOf(descriptor < 0 ? descriptor : ::fsync(descriptor));
    if (descriptor >= 0)
        ::close(descriptor);
    const bool isRefused =
        error == std::errc::permission_denied || error == std::errc::operation_not_permitted;
    return isRefused || isNotOffered(error) ? std::error_code() : error;
}

} // namespace hw::platform
