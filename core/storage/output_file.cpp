#include "core/storage/output_file.h"

#include "core/storage/failure.h"

#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>

namespace hw {
namespace {

constexpr qsizetype bufferBytes = 256 * 1024;
/// The disk works on each such piece while the next is made, which leaves little to wait for at the end.
constexpr qint64 syncedPieceBytes = 8 * bufferBytes;

/// Also for a link whose target does not exist yet.
QString withLinksFollowed(const QString& path) {
    constexpr int maxLinks = 40;
    QFileInfo file(path);
    for (int link = 0; link < maxLinks && file.isSymLink(); ++link) {
        const QString folder = QFileInfo(file.path()).canonicalFilePath();
        file.setFile(QFileInfo(QDir(folder), file.fileName()).symLinkTarget());
    }
    return file.filePath();
}

} // namespace

OutputFile::OutputFile(const QString& path)
    : path_(path), target_(withLinksFollowed(path)), folder_(QFileInfo(target_).path()) {
    const QFileInfo older(target_);
    if (older.isSymLink() || target_.isEmpty())
        throw FileError(tr("The name does not lead to a file."), path_);
    // The mark that Qt puts for bytes that are not UTF-8, in a link's target or a name from the desktop.
    if (!older.exists() && older.fileName().contains(QChar::ReplacementCharacter))
        throw FileError(tr("The name is not UTF-8, so Hullwright cannot use it."), path_);
    if (older.isDir())
        throw FileError(tr("This is a folder, not a file."), path_);
    if (!platform::isAllowedFileName(older.fileName()))
        throw FileError(tr("This system does not allow that name for a file."), path_);
    if (older.exists() && !older.isFile())
        throw FileError(tr("This is a device or a pipe, not a file."), path_);
    if (older.exists() && !older.isWritable())
        throw FileError(tr("The file is read-only."), path_);
    if (handle_.createUnnamed(folder_)) {
        const QString name = spareName();
        check(handle_.create(name));
        newName_ = name;
    }
    // A private file's next version must be private from its first byte.
    if (older.exists())
        handle_.takeAccessOf(target_);
}

OutputFile::~OutputFile() {
    handle_.close();
    for (const QString& name : {newName_, oldName_})
        if (!name.isEmpty())
            QFile::remove(name);
}

QString OutputFile::causeOf(std::error_code error) {
    if (error == std::errc::no_space_on_device)
        return tr("The disk is full.");
    if (error == std::errc::file_too_large)
        return tr("The file would be larger than this disk or this user's limit allows.");
    if (error == std::errc::permission_denied || error == std::errc::read_only_file_system)
        return tr("The folder is read-only.");
    if (error == std::errc::device_or_resource_busy)
        return tr("The file is open in another program.");
    if (error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory)
        return tr("The folder does not exist.");
    return tr("Writing failed: %1.").arg(QString::fromStdString(error.message()));
}

void OutputFile::check(std::error_code error) {
    if (!failure_)
        failure_ = error;
    if (failure_)
        throw FileError(causeOf(failure_), path_);
}

QString OutputFile::spareName() const {
    return folder_ + "/.hullwright-" + QString::number(QRandomGenerator::system()->generate64(), 36) + ".tmp";
}

void OutputFile::write(QByteArrayView bytes) {
    if (buffer_.size() + bytes.size() > bufferBytes)
        flush();
    if (bytes.size() >= bufferBytes)
        check(handle_.write(bytes));
    else
        buffer_.append(bytes);
    if ((size_ + bytes.size()) / syncedPieceBytes > size_ / syncedPieceBytes)
        handle_.beginSync();
    size_ += bytes.size();
}

void OutputFile::flush() {
    check(handle_.write(buffer_));
    buffer_.resize(0);
}

void OutputFile::prepare() {
    flush();
    hadOlder_ = QFileInfo::exists(target_);
    if (hadOlder_)
        handle_.takeAccessOf(target_);
    check(handle_.sync());
    if (newName_.isEmpty()) {
        newName_ = spareName();
        check(handle_.giveName(newName_));
    }
    check(handle_.close());
    if (!hadOlder_)
        return;
    // The older file gets a second name, under which it can be put back or become the backup.
    oldName_ = spareName();
    if (platform::addName(target_, oldName_) && !QFile::copy(target_, oldName_))
        throw FileError(tr("The previous version could not be set aside; the disk may be full."), path_);
}

void OutputFile::replace() {
    check(platform::renameOver(newName_, target_));
    newName_.clear();
    replaced_ = true;
    check(platform::syncFolder(folder_));
    if (!keepsBackup_ || !hadOlder_)
        return;
    if (const std::error_code error = platform::renameOver(oldName_, backupPathOf(target_)))
        throw FileError(tr("The backup could not be made: %1.").arg(QString::fromStdString(error.message())),
                        backupPathOf(target_));
    oldName_ = backupPathOf(target_);
}

void OutputFile::restore() {
    if (!replaced_)
        return;
    if (hadOlder_)
        platform::renameOver(oldName_, target_);
    else
        QFile::remove(target_);
    // Had that rename failed, this name would be the older file's last.
    oldName_.clear();
}

void OutputFile::commitTogether(const std::vector<OutputFile*>& files) {
    for (OutputFile* file : files)
        file->prepare();
    try {
        for (OutputFile* file : files)
            file->replace();
    } catch (...) {
        for (OutputFile* file : files)
            file->restore();
        throw;
    }
    for (OutputFile* file : files) {
        if (file->hadOlder_ && !file->keepsBackup_)
            QFile::remove(file->oldName_);
        file->oldName_.clear();
    }
}

void writeFile(const QString& path, QByteArrayView bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

QString backupPathOf(const QString& path) {
    return withLinksFollowed(path) + ".bak";
}

} // namespace hw
