#include "core/formats/mesh/zip_archive.h"

#include <zip.h>
#include <zlib.h>

#include <memory>

namespace hw {
namespace {

/// Zip's numbers are little-endian.
struct ZipRecord {
    QByteArray bytes;

    ZipRecord& add(int width, std::uint64_t number) {
        for (int i = 0; i < width; ++i)
            bytes += static_cast<char>(number >> 8 * i);
        return *this;
    }
    /// What an entry's own header and its row in the directory both start with.
    ZipRecord& addKind(bool isWide) {
        constexpr int sizesFollowAndUtf8 = 0x808;
        constexpr int firstDayOf1980 = 0x21;
        return add(2, versionFor(isWide))
            .add(2, sizesFollowAndUtf8)
            .add(2, Z_DEFLATED)
            .add(2, 0)
            .add(2, firstDayOf1980);
    }
    static int versionFor(bool isWide) { return isWide ? 45 : 20; }
};

/// In a narrow field, this says that Zip64 holds the number.
constexpr std::uint64_t seeZip64 = ~std::uint64_t{0};

} // namespace

ZipWriter::ZipWriter(Sink sink, std::uint64_t wideFrom)
    : sink_(std::move(sink)), wideFrom_(wideFrom), deflater_(new z_stream{}, [](z_stream* stream) {
          deflateEnd(stream);
          delete stream;
      }) {
    constexpr int level = 2;
    if (deflateInit2(deflater_.get(), level, Z_DEFLATED, -MAX_WBITS, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        throw std::bad_alloc();
}

void ZipWriter::beginEntry(const QByteArray& name) {
    endEntry();
    entry_ = {name, written_};
    ZipRecord header;
    header.add(4, 0x04034B50).addKind(false).add(4, 0).add(8, 0).add(2, name.size()).add(2, 0);
    put(header.bytes + name);
}

void ZipWriter::write(QByteArrayView bytes) {
    constexpr qsizetype longest = 1 << 30;
    for (qsizetype first = 0; first < bytes.size(); first += longest) {
        const auto size = static_cast<uInt>(std::min(longest, bytes.size() - first));
        deflater_->next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data() + first));
        deflater_->avail_in = size;
        entry_->checksum = crc32(entry_->checksum, deflater_->next_in, size);
        entry_->size += size;
        pack(Z_NO_FLUSH);
    }
}

void ZipWriter::finish() {
    endEntry();
    const std::uint64_t start = written_;
    put(directory_);
    const bool isWide = written_ >= wideFrom_ || entryCount_ >= 0xFFFF;
    const auto narrow = [&](std::uint64_t number) { return isWide ? seeZip64 : number; };
    ZipRecord end;
    if (isWide) {
        constexpr int restOfRecord = 44;
        const int version = ZipRecord::versionFor(true);
        end.add(4, 0x06064B50).add(8, restOfRecord).add(2, version).add(2, version).add(8, 0);
        end.add(8, entryCount_).add(8, entryCount_).add(8, directory_.size()).add(8, start);
        end.add(4, 0x07064B50).add(4, 0).add(8, written_).add(4, 1);
    }
    end.add(4, 0x06054B50).add(4, 0).add(2, narrow(entryCount_)).add(2, narrow(entryCount_));
    put(end.add(4, narrow(directory_.size())).add(4, narrow(start)).add(2, 0).bytes);
}

void ZipWriter::put(QByteArrayView bytes) {
    sink_(bytes);
    written_ += bytes.size();
}

void ZipWriter::pack(int flush) {
    do {
        deflater_->next_out = reinterpret_cast<Bytef*>(packed_.data());
        deflater_->avail_out = static_cast<uInt>(packed_.size());
        deflate(deflater_.get(), flush);
        const qsizetype size = packed_.size() - deflater_->avail_out;
        entry_->packedSize += size;
        put({packed_.constData(), size});
    } while (deflater_->avail_out == 0);
}

void ZipWriter::endEntry() {
    if (!entry_)
        return;
    pack(Z_FINISH);
    deflateReset(deflater_.get());
    const auto& [name, start, size, packedSize, checksum] = *entry_;
    const int width = std::max(size, packedSize) >= wideFrom_ ? 8 : 4;
    put(ZipRecord().add(4, 0x08074B50).add(4, checksum).add(width, packedSize).add(width, size).bytes);

    const bool isWide = width == 8 || start >= wideFrom_;
    const auto narrow = [&](std::uint64_t number) { return isWide ? seeZip64 : number; };
    ZipRecord extra;
    if (isWide)
        extra.add(2, 1).add(2, 24).add(8, size).add(8, packedSize).add(8, start);
    ZipRecord row;
    row.add(4, 0x02014B50).add(2, ZipRecord::versionFor(isWide)).addKind(isWide).add(4, checksum);
    row.add(4, narrow(packedSize)).add(4, narrow(size)).add(2, name.size()).add(2, extra.bytes.size());
    // No comment, the first disk, and no attributes.
    row.add(2, 0).add(2, 0).add(6, 0).add(4, narrow(start));
    directory_ += row.bytes + name + extra.bytes;
    ++entryCount_;
    entry_.reset();
}

ZipReader::ZipReader(const QByteArray& archive) {
    zip_source_t* const source = zip_source_buffer_create(archive.data(), archive.size(), 0, nullptr);
    if (!source)
        throw std::bad_alloc();
    // The archive owns the source only once it is open.
    if (zip_t* const opened = zip_open_from_source(source, ZIP_RDONLY, nullptr))
        zip_.reset(opened, zip_discard);
    else
        zip_source_free(source);
}

QStringList ZipReader::names() const {
    QStringList list;
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip_.get(), 0); ++i)
        list << QString::fromUtf8(zip_get_name(zip_.get(), i, 0));
    return list;
}

std::optional<QByteArray> ZipReader::content(qsizetype place) const {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip_.get(), place, 0),
                                                                  zip_fclose);
    QByteArray bytes;
    QByteArray piece(1 << 16, Qt::Uninitialized);
    while (file) {
        const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size());
        if (count <= 0)
            return count == 0 ? std::optional(bytes) : std::nullopt;
        bytes.append(piece.constData(), count);
    }
    return std::nullopt;
}

} // namespace hw
