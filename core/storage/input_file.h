#pragma once

#include "core/storage/failure.h"

#include <QByteArray>

namespace hw {

inline constexpr qint64 mebibyte = 1 << 20;

/// The size of a file that can be read. Throws a FileError that names the file where it is missing, a folder,
/// unreadable, empty or larger than `maxBytes`.
qint64 requireReadable(const QString& path, qint64 maxBytes);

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
