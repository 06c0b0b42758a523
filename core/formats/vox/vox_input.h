#pragma once

#include <QCoreApplication>
#include <QIODevice>

#include <mutex>

namespace hw::vox {

/// A file that threads read in pieces. Its voxels take twice the memory of the ship that they make, so they
/// are never held all at once.
class Input {
    Q_DECLARE_TR_FUNCTIONS(VoxInput)

public:
    /// `device` is open, and can seek.
    explicit Input(QIODevice& device) : device_(device), size_(device.size()) {}

    qint64 size() const { return size_; }
    /// The bytes lie within the size. Throws FileError where they cannot be had.
    QByteArray read(qint64 offset, qint64 count);

private:
    QIODevice& device_;
    qint64 size_;
    std::mutex mutex_;
};

} // namespace hw::vox
