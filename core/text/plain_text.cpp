#include "core/text/plain_text.h"

#include "core/storage/failure.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace hw {
namespace {

struct PlainText {
    Q_DECLARE_TR_FUNCTIONS(PlainText)
};

std::optional<QStringConverter::Encoding> wideEncodingOf(QByteArrayView bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked)
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    // Without a mark, UTF-16 shows by the zero half of each Latin letter.
    const qsizetype pairs = std::min<qsizetype>(bytes.size() / 2, 256);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < pairs * 2; ++i)
        zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) * 2 <= pairs)
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

QByteArray fromWindows1252(const QByteArray& bytes) {
    // Where it differs from Latin-1: the codes 128 to 159.
    constexpr std::u16string_view differing = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text)
        if (letter.unicode() >= 128 && letter.unicode() < 160)
            letter = differing[letter.unicode() - 128];
    return text.toUtf8();
}

/// Text with a UTF-8 mark, or with more letters of several bytes than stray bytes, is UTF-8 that was damaged.
/// Reading it as Windows-1252 would garble every name.
void refuseDamagedUtf8(const QByteArray& bytes, bool marked) {
    const QString text = QString::fromUtf8(bytes);
    const qsizetype stray = text.count(QChar::ReplacementCharacter);
    const qsizetype wide = std::ranges::count_if(text, [](QChar letter) { return letter.unicode() > 127; });
    if (marked || wide - stray > stray)
        failOnLine(QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1,
                   PlainText::tr("The text is cut short or damaged."));
}

} // namespace

QByteArray decodeText(QByteArray bytes) {
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw FileError(
            PlainText::tr("This is a workbook or an archive, not text. Save it as plain text or CSV."));
    if (const auto encoding = wideEncodingOf(bytes)) {
        QStringDecoder decoder(*encoding, QStringConverter::Flag::Stateless);
        const QString text = decoder(bytes);
        if (decoder.hasError() || bytes.size() % 2 != 0)
            throw FileError(PlainText::tr("The text is cut short or damaged."));
        bytes = text.toUtf8();
    }
    const bool markedUtf8 = bytes.startsWith("\xEF\xBB\xBF");
    while (bytes.startsWith("\xEF\xBB\xBF"))
        bytes.remove(0, 3);
    // DOS ends a text with Ctrl-Z.
    if (bytes.endsWith('\x1A'))
        bytes.chop(1);
    if (bytes.contains('\0'))
        throw FileError(PlainText::tr("This is not a text file."));
    if (bytes.contains('\r'))
        bytes.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    if (bytes.isValidUtf8())
        return bytes;
    refuseDamagedUtf8(bytes, markedUtf8);
    return fromWindows1252(bytes);
}

std::string_view trimmed(std::string_view text) {
    const auto isPlain = [](char letter) { return letter > ' ' && letter < 127; };
    if (text.empty() || (isPlain(text.front()) && isPlain(text.back())))
        return text;
    constexpr std::array<std::string_view, 6> blanks{" ", "\t", "\n", "\u00A0", "\u200B", "\uFEFF"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            if (text.starts_with(blank))
                text.remove_prefix(blank.size());
            if (text.ends_with(blank))
                text.remove_suffix(blank.size());
        }
    }
    return text;
}

std::string foldedName(std::string_view name) {
    QString folded =
        QString::fromUtf8(trimmed(name)).normalized(QString::NormalizationForm_KC).toCaseFolded();
    folded.removeIf([](QChar letter) { return letter.isSpace() || letter == '-' || letter == '_'; });
    return folded.replace("colour", "color").replace("armour", "armor").toStdString();
}

QString excerptOf(std::string_view text) {
    constexpr std::size_t maxBytes = 60;
    QString excerpt = QString::fromUtf8(text.substr(0, maxBytes));
    for (QChar& letter : excerpt)
        if (letter.category() == QChar::Other_Control)
            letter = ' ';
    return text.size() > maxBytes ? excerpt + "…" : excerpt;
}

void failOnLine(qint64 line, const QString& cause) {
    throw FileError(PlainText::tr("Line %1: %2").arg(QString::number(line), cause));
}

} // namespace hw
