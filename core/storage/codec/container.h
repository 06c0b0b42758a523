#pragma once

#include <QByteArray>

#include <string>
#include <vector>

/// The outer layer of a `.ship`: a header, compressed sections and a checksum. See docs/file-format.md.
namespace hw::shipfile {

inline constexpr std::uint32_t currentVersion = 5;
inline constexpr std::uint64_t maxAttachments = 256;
inline constexpr std::uint64_t maxAttachmentBytes = std::uint64_t{2} << 30;

enum class SectionKind : std::uint8_t {
    /// A reader that does not know the tag must refuse the file.
    Core,
    /// A reader that does not know the tag keeps the bytes.
    Attachment
};

/// Any reader takes both.
enum class Packing { Small, Quick };

/// Points into the file's bytes.
struct Section {
    std::string tag;
    SectionKind kind = SectionKind::Core;
    std::uint64_t size = 0;
    QByteArrayView compressed;

    /// Refuses more than `maxBytes` before it allocates.
    std::string contents(std::uint64_t maxBytes) const;
};

/// A section as it stands in the file.
QByteArray packSection(std::string_view tag, SectionKind kind, QByteArrayView contents,
                       Packing packing = Packing::Small);
QByteArray joinSections(const std::vector<QByteArray>& packed, std::uint32_t version = currentVersion);
/// Checks the first bytes of a file of `size`.
void checkHeader(QByteArrayView start, qint64 size);
/// Checks the header, the version and the checksum.
std::vector<Section> splitSections(QByteArrayView file);

/// For contents that no version of Hullwright writes, under a checksum that is right.
[[noreturn]] void failInvalid(std::string_view tag);
[[noreturn]] void failNewer();

} // namespace hw::shipfile
