#pragma once

#include "core/storage/failure.h"

#include <QFile>

#include <memory>
#include <mutex>

namespace hw {

inline constexpr qint64 mebibyte = 1 << 20;

/// The size of a file that can be read. Throws a FileError that names the file where it is missing, a folder,
/// unreadable, empty or larger than `maxBytes`.
qint64 requireReadable(const QString& path, qint64 maxBytes);

/// Opens a file for reading, with the same checks.
std::unique_ptr<QFile> openInput(const QString& path, qint64 maxBytes);

/// Lets threads read a file in pieces, where holding all of it would cost too much memory.
class InputPieces {
public:
    /// `device` is open, and can seek. Failures name `path`, if there is one.
    explicit InputPieces(QIODevice& device, QString path = {})
        : device_(device), path_(std::move(path)), size_(device.size()) {}

    qint64 size() const { return size_; }
    /// The bytes lie within the size. Throws FileError where they cannot be had.
    QByteArray read(qint64 offset, qint64 count);

private:
    QIODevice& device_;
    QString path_;
    qint64 size_;
    std::mutex mutex_;
};

/// Throws where the first bytes of a file of `size` show that reading the rest would be in vain.
using StartCheck = void (*)(QByteArrayView start, qint64 size);

/// A whole file, with the same checks. It is read, not mapped: a mapped file that another program
/// shortens would end the process.
QByteArray readFile(const QString& path, qint64 maxBytes, StartCheck checkStart = nullptr);

/// Throws the exception in flight again: a cancel as it is, and all else as a FileError that names a file.
[[noreturn]] void rethrowNaming(const QString& path);

/// Runs `work`, so that its failures name `path`.
template <class Work>
auto namingFile(const QString& path, Work&& work) {
    try {
        return work();
    } catch (const std::exception&) {
        rethrowNaming(path);
    }
}

} // namespace hw
