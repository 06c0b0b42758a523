#pragma once

#include <QByteArrayView>
#include <QString>

#include <cstdint>
#include <system_error>

/// The system calls behind safe writing, each with its error: Qt's file classes hide some of these failures.
namespace hw::platform {

/// An open file that closes itself.
class FileHandle {
public:
    FileHandle() = default;
    FileHandle(const FileHandle&) = delete;
    FileHandle& operator=(const FileHandle&) = delete;
    ~FileHandle();

    /// A file that vanishes with the process unless it is given a name. Not every file system has these.
    std::error_code createUnnamed(const QString& folder);
    /// Fails where the name is taken.
    std::error_code create(const QString& path);
    std::error_code openToAppend(const QString& path);

    std::error_code giveName(const QString& path) const;
    /// The permissions, the owner and the group, as far as this user and this file system can set them.
    void takeAccessOf(const QString& path) const;
    /// All of the bytes, or an error.
    std::error_code write(QByteArrayView bytes) const;
    /// Sends what is written on its way to the disk, without waiting. `sync` reports what failed.
    void beginSync() const;
    std::error_code sync() const;
    /// Holds an exclusive lock until the file is closed or the process ends in any way.
    std::error_code tryLock() const;
    std::error_code close();

private:
    std::error_code open(const QString& path, int flags);

    /// Wide enough for a handle of Windows.
    std::intptr_t descriptor_ = -1;
};

/// Whether this system allows the name, which has no folder.
bool isAllowedFileName(const QString& name);
/// Atomic, also where `to` exists. On Windows it fails while `to` is open.
std::error_code renameOver(const QString& from, const QString& to);
/// A second name for the same file.
std::error_code addName(const QString& existing, const QString& added);
/// No error where the file system or the folder's permissions do not allow it.
std::error_code syncFolder(const QString& folder);

} // namespace hw::platform
