#pragma once

#include <QByteArray>

#include <optional>

namespace hw {

/// What to do with bytes that have no byte-order mark.
enum class Unmarked {
    /// They are text in UTF-8, UTF-16 or Windows-1252.
    Decode,
    /// They may be binary, or declare their own encoding, as mesh files do.
    Keep
};

struct Utf8Text {
    /// Without a byte-order mark.
    QByteArray bytes;
    /// They were in another encoding.
    bool wasConverted = false;
    /// The first line with a damaged character, or zero where that is not known. Nothing for sound text.
    std::optional<qint64> damagedLine = {};
};

/// The one place that decides a file's encoding.
Utf8Text toUtf8(QByteArray bytes, Unmarked unmarked);

} // namespace hw
