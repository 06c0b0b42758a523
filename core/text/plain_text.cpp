#include "core/text/plain_text.h"

#include "core/storage/failure.h"
#include "core/text/encoding.h"

#include <QCoreApplication>

namespace hw {
namespace {

struct PlainText {
    Q_DECLARE_TR_FUNCTIONS(PlainText)
};

} // namespace

void checkTextStart(QByteArrayView start, qint64 /*size*/) {
    if (start.startsWith("PK\x03\x04") || start.startsWith("\xD0\xCF\x11\xE0"))
        throw FileError(
            PlainText::tr("This is a workbook or an archive, not text. Save it as plain text or CSV."));
    // No encoding spells a letter so.
    if (start.contains(QByteArray(16, '\0')))
        throw FileError(PlainText::tr("This is not a text file."));
}

QByteArray decodeText(QByteArray bytes, LineEnds lineEnds) {
    checkTextStart(QByteArrayView(bytes).first(std::min<qsizetype>(bytes.size(), 4096)), bytes.size());
    auto [text, wasConverted, damagedLine] = toUtf8(std::move(bytes), Unmarked::Decode);
    if (damagedLine == 0)
        throw FileError(PlainText::tr("The text is cut short or damaged."));
    if (text.contains('\0'))
        throw FileError(PlainText::tr("This is not a text file."));
    if (damagedLine)
        failOnLine(*damagedLine, PlainText::tr("The text is cut short or damaged."));
    // DOS ends a text with Ctrl-Z.
    if (text.endsWith('\x1A'))
        text.chop(1);
    if ((lineEnds == LineEnds::LineFeeds || wasConverted) && text.contains('\r'))
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    return std::move(text);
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
