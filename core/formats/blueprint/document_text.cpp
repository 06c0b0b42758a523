#include "core/formats/blueprint/document_text.h"

#include "core/storage/bytes.h"
#include "core/text/plain_text.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <zlib.h>

namespace hw::blueprint {
namespace {

constexpr const char* gzipMark = "\x1F\x8B";

struct BlueprintFileText {
    Q_DECLARE_TR_FUNCTIONS(BlueprintFileText)
};

QByteArray gunzipped(QByteArray packed, Progress progress, qint64 maxBytes) {
    z_stream stream{};
    constexpr int gzipWrapper = 16;
    if (inflateInit2(&stream, MAX_WBITS + gzipWrapper) != Z_OK)
        throw std::bad_alloc();
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());

    QByteArray text;
    QByteArray piece(mebibyte, Qt::Uninitialized);
    for (int status = Z_OK; status != Z_STREAM_END;) {
        progress.report(packed.size() - stream.avail_in, packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            throw FileError(BlueprintFileText::tr("The compressed blueprint is damaged or cut short."));
        const qsizetype count = piece.size() - stream.avail_out;
        if (text.size() + count > maxBytes)
            throw FileError(BlueprintFileText::tr("The blueprint unpacks to more than the limit of %1 MiB.")
                                .arg(maxBytes / mebibyte));
        text.append(piece.constData(), count);
    }
    return text;
}

} // namespace

void checkStart(QByteArrayView start, qint64 size) {
    if (!start.startsWith(gzipMark))
        checkTextStart(start, size);
}

std::string documentText(QByteArray file, Progress progress, qint64 maxBytes) {
    if (file.startsWith(gzipMark))
        file = gunzipped(std::move(file), progress, maxBytes);
    // The bytes decide: tools declare UTF-16 over UTF-8.
    file = decodeText(std::move(file), LineEnds::KeptInUtf8);
    std::string_view text = viewOf(file);
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));

    const std::size_t end = text.starts_with("<?xml ") ? text.find("?>") : std::string_view::npos;
    if (end != std::string_view::npos) {
        const QByteArray declaration = QByteArray(text.data(), static_cast<qsizetype>(end)).toLower();
        if (declaration.contains("encoding") && !declaration.contains("utf-8"))
            return std::string(R"(<?xml version="1.0" encoding="utf-8")").append(text.substr(end));
    }
    return std::string(text);
}

} // namespace hw::blueprint
