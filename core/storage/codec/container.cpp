#include "core/storage/codec/container.h"

#include "core/storage/bytes.h"
#include "core/storage/failure.h"

#include <QCoreApplication>

#include <zstd.h>
#include <zstd_errors.h>

namespace hw::shipfile {
namespace {

struct ContainerText {
    Q_DECLARE_TR_FUNCTIONS(ContainerText)
};

constexpr std::string_view magic = "\x89SHIP\r\n\x1A";
constexpr qsizetype headerBytes = 24;
constexpr qsizetype checksumBytes = 4;
constexpr std::size_t maxSections = 16384;

/// An attachment may not grow more than a thousandfold, so a tiny file cannot claim gigabytes.
std::uint64_t leastCompressedSize(std::uint64_t size) {
    constexpr std::uint64_t allowance = 64 * 1024;
    return size <= allowance ? 0 : (size - allowance) / 1000;
}

QByteArray compress(QByteArrayView contents, Packing packing) {
    const int level = packing == Packing::Quick ? -1 : contents.size() > 16 << 20 ? 3 : 6;
    QByteArray frame(static_cast<qsizetype>(ZSTD_compressBound(contents.size())), Qt::Uninitialized);
    const std::size_t size =
        ZSTD_compress(frame.data(), frame.size(), contents.data(), contents.size(), level);
    // With room for the worst case, only a lack of memory can fail.
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    frame.truncate(static_cast<qsizetype>(size));
    return frame;
}

void padTo(QByteArray& frames, std::uint64_t size) {
    if (static_cast<std::uint64_t>(frames.size()) >= size)
        return;
    ByteWriter skippable;
    skippable.put<std::uint32_t>(ZSTD_MAGIC_SKIPPABLE_START);
    skippable.putSized(QByteArray(static_cast<qsizetype>(size) - frames.size(), '\0'));
    frames += skippable.bytes;
}

} // namespace

void checkHeader(QByteArrayView start, qint64 size) {
    if (start.empty())
        throw FileError(ContainerText::tr("The file is empty."));
    if (!magic.starts_with(viewOf(start).substr(0, magic.size())))
        throw FileError(ContainerText::tr("This is not a Hullwright ship, or its first bytes are damaged."));
    if (start.size() < headerBytes)
        throw FileError(ContainerText::tr("The file is cut short: it ends within its header."));
    ByteReader header(start.sliced(magic.size()));
    const auto version = header.get<std::uint32_t>();
    const auto length = header.get<std::uint64_t>();
    if (header.get<std::uint32_t>() != checksumOf(start.first(headerBytes - checksumBytes)) || version == 0 ||
        length < headerBytes + checksumBytes)
        throw FileError(ContainerText::tr("The file is damaged: its header does not match its checksum."));
    if (version > currentVersion)
        throw FileError(
            ContainerText::tr("The file was saved by a newer version of Hullwright, in format %1. "
                              "This version reads up to format %2.")
                .arg(version)
                .arg(currentVersion));
    const auto actual = static_cast<std::uint64_t>(size);
    if (actual < length)
        throw FileError(
            ContainerText::tr("The file is cut short: it has %1 of its %2 bytes.").arg(actual).arg(length));
    if (actual > length)
        throw FileError(
            ContainerText::tr("The file is damaged: it has %1 bytes instead of %2.").arg(actual).arg(length));
}

std::string Section::contents(std::uint64_t maxBytes) const {
    const bool growsTooMuch = kind == SectionKind::Attachment &&
                              static_cast<std::uint64_t>(compressed.size()) < leastCompressedSize(size);
    if (size > maxBytes || growsTooMuch)
        throw FileError(
            ContainerText::tr("A section of %1 bytes claims to unpack to %2, which is past the limit.")
                .arg(compressed.size())
                .arg(size));
    std::string bytes(size, '\0');
    const std::size_t result = ZSTD_decompress(bytes.data(), size, compressed.data(), compressed.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation)
        throw std::bad_alloc();
    if (result != size)
        failInvalid(tag);
    return bytes;
}

QByteArray packSection(std::string_view tag, SectionKind kind, QByteArrayView contents, Packing packing) {
    if (tag.size() != 4)
        throw std::invalid_argument("a section's tag has four letters");
    QByteArray frames = compress(contents, packing);
    if (kind == SectionKind::Attachment)
        padTo(frames, leastCompressedSize(contents.size()));
    ByteWriter out;
    out.bytes.append(QByteArrayView(tag));
    out.put(static_cast<std::uint8_t>(kind));
    out.put<std::uint64_t>(contents.size());
    out.put<std::uint64_t>(frames.size());
    out.bytes.append(frames);
    return out.bytes;
}

QByteArray joinSections(const std::vector<QByteArray>& packed, std::uint32_t version) {
    qsizetype length = headerBytes + checksumBytes;
    for (const QByteArray& section : packed)
        length += section.size();
    ByteWriter out;
    out.bytes.reserve(length);
    out.bytes.append(QByteArrayView(magic));
    out.put(version);
    out.put<std::uint64_t>(length);
    out.put(checksumOf(out.bytes));
    for (const QByteArray& section : packed)
        out.bytes.append(section);
    out.put(checksumOf(out.bytes));
    return out.bytes;
}

std::vector<Section> splitSections(QByteArrayView file) {
    checkHeader(file, file.size());
    const QByteArrayView checked = file.chopped(checksumBytes);
    if (ByteReader(file.last(checksumBytes)).get<std::uint32_t>() != checksumOf(checked))
        throw FileError(ContainerText::tr("The file is damaged: its contents do not match its checksum."));

    std::vector<Section> sections;
    for (ByteReader in(checked.sliced(headerBytes)); !in.atEnd();) {
        Section& section = sections.emplace_back();
        section.tag = viewOf(in.take(4));
        section.kind = static_cast<SectionKind>(in.get<std::uint8_t>());
        section.size = in.get<std::uint64_t>();
        section.compressed = in.take(in.get<std::uint64_t>());
        if (section.kind > SectionKind::Attachment)
            failNewer();
        if (sections.size() > maxSections)
            failInvalid(section.tag);
    }
    return sections;
}

void failInvalid(std::string_view tag) {
    throw FileError(ContainerText::tr("The file is damaged: its section \"%1\" is missing or not valid.")
                        .arg(QString::fromLatin1(QByteArrayView(tag).toByteArray().toPercentEncoding())));
}

void failNewer() {
    throw FileError(ContainerText::tr("The file was saved by a newer version of Hullwright, and holds "
                                      "something that this one does not know."));
}

} // namespace hw::shipfile
