#pragma once

#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

struct z_stream_s;
struct zip;

namespace hw {

/// Packs an archive as it is written, and never goes back in it, as libzip would. Equal entries give equal
/// bytes.
class ZipWriter {
public:
    using Sink = std::function<void(QByteArrayView)>;

    /// Sizes and offsets from `wideFrom` on are written as Zip64.
    explicit ZipWriter(Sink sink, std::uint64_t wideFrom = 0xFFFFFFFF);

    void beginEntry(const QByteArray& name);
    /// Adds to the entry that was last begun.
    void write(QByteArrayView bytes);
    /// The archive is not whole before this.
    void finish();

private:
    struct OpenEntry {
        QByteArray name;
        std::uint64_t start = 0;
        std::uint64_t size = 0;
        std::uint64_t packedSize = 0;
        unsigned long checksum = 0;
    };

    void put(QByteArrayView bytes);
    void pack(int flush);
    void endEntry();

    Sink sink_;
    std::uint64_t wideFrom_;
    std::unique_ptr<z_stream_s, void (*)(z_stream_s*)> deflater_;
    QByteArray packed_{1 << 16, Qt::Uninitialized};
    /// Empty between entries.
    std::optional<OpenEntry> entry_;
    QByteArray directory_;
    std::uint64_t entryCount_ = 0;
    std::uint64_t written_ = 0;
};

class ZipReader {
public:
    /// `archive` must outlive this.
    explicit ZipReader(const QByteArray& archive);

    bool isOpen() const { return zip_ != nullptr; }
    QStringList names() const;
    /// By its place among the names. Nothing where the entry is damaged.
    std::optional<QByteArray> content(qsizetype place) const;

private:
    std::shared_ptr<zip> zip_;
};

} // namespace hw
