#include "core/formats/mesh/zip_archive.h"

#include "core/storage/failure.h"

#include <QCoreApplication>

#include <zip.h>

#include <memory>

namespace hw {
namespace {

struct ZipText {
    Q_DECLARE_TR_FUNCTIONS(ZipText)
};

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipHandle = std::unique_ptr<zip_t, decltype(&zip_discard)>;

ZipSource zipSourceOf(QByteArrayView bytes) {
    ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
    if (!source)
        throw std::bad_alloc();
    return source;
}

/// The archive takes a share in the source.
ZipHandle openZip(const ZipSource& source, int flags) {
    ZipHandle zip(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    if (zip)
        zip_source_keep(source.get());
    return zip;
}

struct ZipWatch {
    Progress progress;
    bool cancelled = false;

    /// No exception may pass through libzip.
    static void report(zip_t* /*zip*/, double fraction, void* watch) {
        try {
            static_cast<ZipWatch*>(watch)->progress.report(fraction);
        } catch (const Cancelled&) {
            static_cast<ZipWatch*>(watch)->cancelled = true;
        }
    }
    static int shouldStop(zip_t* /*zip*/, void* watch) { return static_cast<ZipWatch*>(watch)->cancelled; }
};

} // namespace

QByteArray zipOf(const std::vector<ZipEntry>& entries, Progress progress) {
    ZipWatch watch{progress};
    const ZipSource output = zipSourceOf({});
    ZipHandle zip = openZip(output, ZIP_TRUNCATE);
    const auto require = [&](bool succeeded) {
        progress.throwIfCancelled();
        if (!succeeded)
            throw FileError(ZipText::tr("The archive cannot be packed: there is not enough memory."));
    };
    require(zip != nullptr);
    for (const ZipEntry& entry : entries) {
        const ZipSource content = zipSourceOf(entry.content);
        const zip_int64_t index =
            zip_file_add(zip.get(), entry.name.constData(), content.get(), ZIP_FL_ENC_UTF_8);
        require(index >= 0);
        zip_source_keep(content.get());
        constexpr zip_uint16_t firstDayOf1980 = 0x21;
        require(zip_set_file_compression(zip.get(), index, ZIP_CM_DEFLATE, 2) == 0 &&
                zip_file_set_dostime(zip.get(), index, 0, firstDayOf1980, 0) == 0);
    }
    zip_register_progress_callback_with_state(zip.get(), 0.001, ZipWatch::report, nullptr, &watch);
    zip_register_cancel_callback_with_state(zip.get(), ZipWatch::shouldStop, nullptr, &watch);
    // Closing frees the archive only where it succeeds.
    zip_t* const closing = zip.release();
    if (zip_close(closing) != 0)
        zip.reset(closing);

    zip_stat_t facts{};
    require(!zip && zip_source_stat(output.get(), &facts) == 0 && zip_source_open(output.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(facts.size), Qt::Uninitialized);
    require(zip_source_read(output.get(), bytes.data(), facts.size) == bytes.size());
    return bytes;
}

ZipReader::ZipReader(const QByteArray& archive) : zip_(openZip(zipSourceOf(archive), ZIP_RDONLY)) {}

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
