#include "core/platform/disk.h"

#include <QDir>
#include <QRegularExpression>
#include <QUuid>

#include <windows.h>

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace hw::platform {
namespace {

constexpr DWORD sharedWithAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE handleOf(std::intptr_t descriptor) {
    return reinterpret_cast<HANDLE>(descriptor); // NOLINT(performance-no-int-to-ptr)
}

std::error_code outcomeOf(BOOL succeeded) {
    if (succeeded != FALSE)
        return {};
    // Standard libraries differ in which of these they translate.
    switch (const DWORD error = GetLastError()) {
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return std::make_error_code(std::errc::no_space_on_device);
    case ERROR_FILE_TOO_LARGE:
        return std::make_error_code(std::errc::file_too_large);
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return std::make_error_code(std::errc::permission_denied);
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return std::make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return std::make_error_code(std::errc::device_or_resource_busy);
    default:
        return {static_cast<int>(error), std::system_category()};
    }
}

/// In the form that may be longer than 260 characters.
std::wstring longPathOf(const QString& path) {
    const QString whole = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (whole.startsWith(R"(\\?\)"))
        return whole.toStdWString();
    return (whole.startsWith(R"(\\)") ? R"(\\?\UNC)" + whole.sliced(1) : R"(\\?\)" + whole).toStdWString();
}

std::error_code deleteOnClose(HANDLE file, bool deletes) {
    FILE_DISPOSITION_INFO disposition{static_cast<BOOLEAN>(deletes)};
    return outcomeOf(SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition));
}

} // namespace

FileHandle::~FileHandle() {
    close();
}

/// `flags` is CreateFile's disposition.
std::error_code FileHandle::open(const QString& path, int flags) {
    close();
    const auto openWith = [&](DWORD access) {
        HANDLE file = CreateFileW(longPathOf(path).c_str(), access, sharedWithAll, nullptr, flags,
                                  FILE_ATTRIBUTE_NORMAL, nullptr);
        descriptor_ = reinterpret_cast<std::intptr_t>(file);
        return outcomeOf(static_cast<BOOL>(file != INVALID_HANDLE_VALUE));
    };
    if (flags != CREATE_NEW)
        return openWith(GENERIC_WRITE);
    // A shared folder may let us write files but not set their permissions.
    const std::error_code error = openWith(GENERIC_WRITE | DELETE | WRITE_DAC);
    return error == std::errc::permission_denied ? openWith(GENERIC_WRITE | DELETE) : error;
}

std::error_code FileHandle::createUnnamed(const QString& folder) {
    // Every file has a name here, but one that is marked for deletion goes however the process ends.
    const QString name = folder + "/.hullwright-" + QUuid::createUuid().toString(QUuid::Id128) + ".tmp";
    if (const std::error_code error = create(name))
        return error;
    const std::error_code error = deleteOnClose(handleOf(descriptor_), true);
    if (error) {
        close();
        DeleteFileW(longPathOf(name).c_str());
    }
    return error;
}

std::error_code FileHandle::create(const QString& path) {
    return open(path, CREATE_NEW);
}

std::error_code FileHandle::openToAppend(const QString& path) {
    if (const std::error_code error = open(path, OPEN_EXISTING))
        return error;
    return outcomeOf(SetFilePointerEx(handleOf(descriptor_), {}, nullptr, FILE_END));
}

std::error_code FileHandle::giveName(const QString& path) const {
    const std::wstring name = longPathOf(path);
    std::vector<std::byte> bytes(sizeof(FILE_RENAME_INFO) + name.size() * sizeof(wchar_t));
    auto* const rename = reinterpret_cast<FILE_RENAME_INFO*>(bytes.data());
    rename->FileNameLength = static_cast<DWORD>(name.size() * sizeof(wchar_t));
    std::ranges::copy(std::as_bytes(std::span(name)), bytes.begin() + offsetof(FILE_RENAME_INFO, FileName));

    HANDLE file = handleOf(descriptor_);
    if (const std::error_code error = deleteOnClose(file, false))
        return error;
    const std::error_code error =
        outcomeOf(SetFileInformationByHandle(file, FileRenameInfo, rename, static_cast<DWORD>(bytes.size())));
    if (error)
        deleteOnClose(file, true);
    return error;
}

void FileHandle::takeAccessOf(const QString& path) const {
    const std::wstring name = longPathOf(path);
    DWORD size = 0;
    GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<std::byte> access(size);
    if (GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, access.data(), size, &size) != FALSE)
        SetKernelObjectSecurity(handleOf(descriptor_), DACL_SECURITY_INFORMATION, access.data());
}

std::error_code FileHandle::write(QByteArrayView bytes) const {
    while (!bytes.empty()) {
        // Shared folders refuse much larger pieces.
        const auto piece = static_cast<DWORD>(std::min<qsizetype>(bytes.size(), 16 << 20));
        DWORD written = 0;
        if (const std::error_code error =
                outcomeOf(WriteFile(handleOf(descriptor_), bytes.data(), piece, &written, nullptr)))
            return error;
        if (written == 0)
            return std::make_error_code(std::errc::no_space_on_device);
        bytes = bytes.sliced(written);
    }
    return {};
}

void FileHandle::beginSync() const {
    // Windows has no such hint.
}

std::error_code FileHandle::sync() const {
    const BOOL flushed = FlushFileBuffers(handleOf(descriptor_));
    const bool isNotOffered =
        GetLastError() == ERROR_INVALID_FUNCTION || GetLastError() == ERROR_NOT_SUPPORTED;
    return isNotOffered ? std::error_code() : outcomeOf(flushed);
}

std::error_code FileHandle::tryLock() const {
    OVERLAPPED fromStart{};
    return outcomeOf(LockFileEx(handleOf(descriptor_), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0,
                                1, 0, &fromStart));
}

std::error_code FileHandle::close() {
    return descriptor_ == -1 ? std::error_code()
                             : outcomeOf(CloseHandle(handleOf(std::exchange(descriptor_, -1))));
}

bool isAllowedFileName(const QString& name) {
    // A colon would name a hidden stream of another file. The words are devices, with any extension.
    static const QRegularExpression forbidden(
        R"([<>:"\\|?*\x00-\x1F]|[. ]$|^(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    return !name.contains(forbidden);
}

std::error_code renameOver(const QString& from, const QString& to) {
    // Nothing replaces a file that is open, and virus scanners and indexers open each new one for a moment.
    constexpr int tries = 40;
    for (int tried = 0; tried < tries; ++tried) {
        const std::error_code error =
            outcomeOf(MoveFileExW(longPathOf(from).c_str(), longPathOf(to).c_str(),
                                  MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if ((error != std::errc::permission_denied && error != std::errc::device_or_resource_busy) ||
            QFileInfo(to).isDir())
            return error;
        Sleep(50);
    }
    return std::make_error_code(std::errc::device_or_resource_busy);
}

std::error_code addName(const QString& existing, const QString& added) {
    // Through either name, a file that another program has open could not be deleted or replaced.
    HANDLE probe =
        CreateFileW(longPathOf(existing).c_str(), DELETE, sharedWithAll, nullptr, OPEN_EXISTING, 0, nullptr);
    if (probe == INVALID_HANDLE_VALUE)
        return outcomeOf(FALSE);
    CloseHandle(probe);
    return outcomeOf(CreateHardLinkW(longPathOf(added).c_str(), longPathOf(existing).c_str(), nullptr));
}

std::error_code syncFolder(const QString& /*folder*/) {
    // `renameOver` has waited for the disk.
    return {};
}

} // namespace hw::platform
