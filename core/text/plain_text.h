#pragma once

#include <QString>

#include <string>

namespace hw {

enum class LineEnds {
    LineFeeds,
    /// For a file that is written back byte for byte, which only one in UTF-8 can be.
    KeptInUtf8
};

/// For `readFile`: refuses what is plainly no text.
void checkTextStart(QByteArrayView start, qint64 size);

/// A text file as people save it, as UTF-8. Throws FileError for bytes that are not text, or are damaged.
QByteArray decodeText(QByteArray bytes, LineEnds lineEnds = LineEnds::LineFeeds);

/// Without blanks at either end, no-break spaces among them.
std::string_view trimmed(std::string_view text);

/// The form in which names are compared: lower case, without spaces, hyphens and underscores, and with the
/// British "colour" and "armour" respelled.
std::string foldedName(std::string_view name);

/// A user's text, cut to a length that fits a message.
QString excerptOf(std::string_view text);
/// Throws a FileError whose cause starts with the line's number.
[[noreturn]] void failOnLine(qint64 line, const QString& cause);

} // namespace hw
