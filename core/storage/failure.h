#pragma once

#include <QString>

#include <exception>

namespace hw {

/// Bad input or a failed write. `cause` is a translated sentence for the user, and does not name the file:
/// `readShip`, `writeShip` and their like add that.
class FileError : public std::exception {
public:
    explicit FileError(QString cause, QString path = {});

    const QString& cause() const { return cause_; }
    const QString& path() const { return path_; }
    /// "path: cause".
    QString message() const;
    const char* what() const noexcept override { return what_.constData(); }

private:
    QString cause_;
    QString path_;
    QByteArray what_;
};

/// The user's words for any exception: a FileError, a limit, a cancel or a lack of memory.
QString describeFailure(const std::exception_ptr& failure);
/// Whether those words, with or without a file's name before them, are for a lack of memory.
bool describesLackOfMemory(const QString& message);

} // namespace hw
