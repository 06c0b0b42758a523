#include "core/text/encoding.h"

#include "core/platform/code_page.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>

// Qt reads the marks and does all decoding. Files without a mark need two rules of our own, as detectors
// get short ones wrong: uchardet misses UTF-16, ICU takes "Tür" for Shift JIS, and neither reports damage.

namespace hw {
namespace {

/// UTF-16 shows by the zero half of each Latin letter.
std::optional<QStringConverter::Encoding> unmarkedUtf16In(QByteArrayView bytes) {
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 256);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < pairs * 2; ++i)
        zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) * 2 <= pairs)
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// More sound letters beyond ASCII than stray bytes. Reading that as Windows-1252 would garble every name.
bool isMostlyUtf8(const QString& asUtf8) {
    const qsizetype stray = asUtf8.count(QChar::ReplacementCharacter);
    return std::ranges::count_if(asUtf8, [](QChar letter) { return letter.unicode() > 127; }) > 2 * stray;
}

Utf8Text fromUtf16(QStringConverter::Encoding encoding, const QByteArray& bytes) {
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    const qsizetype leftOver = bytes.size() % 2;
    const QString text = decoder(QByteArrayView(bytes).chopped(leftOver));
    return {text.toUtf8(), true, decoder.hasError() || leftOver > 0 ? std::optional(0) : std::nullopt};
}

} // namespace

Utf8Text toUtf8(QByteArray bytes, Unmarked unmarked) {
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    if (!marked && unmarked == Unmarked::Keep)
        return {std::move(bytes)};
    const auto encoding = marked ? marked : unmarkedUtf16In(bytes);
    Utf8Text text = encoding && encoding != QStringConverter::Utf8 ? fromUtf16(*encoding, bytes)
                                                                   : Utf8Text{std::move(bytes)};
    // Each program that saves the file may add a mark.
    while (text.bytes.startsWith("\xEF\xBB\xBF"))
        text.bytes.remove(0, 3);
    if (text.bytes.isValidUtf8())
        return text;

    const QString asUtf8 = QString::fromUtf8(text.bytes);
    if (!marked && !isMostlyUtf8(asUtf8))
        return {platform::fromWindows1252(text.bytes).toUtf8(), true};
    const QStringView sound = QStringView(asUtf8).left(asUtf8.indexOf(QChar::ReplacementCharacter));
    text.damagedLine = 1 + (sound.contains('\n') ? sound.count('\n') : sound.count('\r'));
    return text;
}

} // namespace hw
