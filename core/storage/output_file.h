#pragma once

#include "core/platform/disk.h"

#include <QByteArray>
#include <QCoreApplication>

#include <vector>

namespace hw {

/// The one way to write a file. Until `commit` returns, an older file of that name stays whole, whatever
/// fails; a file that is not committed leaves nothing behind. It keeps the older file's permissions, and
/// writes through symbolic links. Everything here throws a FileError that names the file.
class OutputFile {
    Q_DECLARE_TR_FUNCTIONS(OutputFile)

public:
    explicit OutputFile(const QString& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    /// Buffered, so small pieces are cheap. After a write has failed, `commit` fails too.
    void write(QByteArrayView bytes);
    qint64 size() const { return size_; }

    /// Committing then keeps the file that it replaces, at `backupPathOf`.
    void keepBackup() { keepsBackup_ = true; }

    void commit() { commitTogether({this}); }
    /// All of the files or none. They appear in this order, so put the one that refers to the others last.
    static void commitTogether(const std::vector<OutputFile*>& files);

    /// The user's words for a write that failed.
    static QString causeOf(std::error_code error);

private:
    void check(std::error_code error);
    QString spareName() const;
    void flush();
    void prepare();
    void replace();
    void restore();

    QString path_;
    /// `path_` with its links followed.
    QString target_;
    QString folder_;
    /// The hidden names of the new and the older file, while they have them.
    QString newName_;
    QString oldName_;
    platform::FileHandle handle_;
    QByteArray buffer_;
    qint64 size_ = 0;
    std::error_code failure_;
    bool keepsBackup_ = false;
    bool hadOlder_ = false;
    bool replaced_ = false;
};

/// Writes and commits a whole file.
void writeFile(const QString& path, QByteArrayView bytes);

/// Where the previous version of a file is kept: "Falcon.ship.bak", beside the file that `path` leads to.
QString backupPathOf(const QString& path);

} // namespace hw
