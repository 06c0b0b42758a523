#include "core/text/encoding.h"
#include "core/text/plain_text.h"
#include "tests/core/file_checks.h"

#include <QStringEncoder>
#include <QTest>

using namespace hw;

namespace {

QByteArray encodedAs(QStringEncoder::Encoding encoding, const QString& text) {
    return QStringEncoder(encoding)(text);
}

} // namespace

class EncodingTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryUnicodeEncoding() {
        const QString text = "一号船\nx,y,z,type\n0,0,0,Tür\n";
        const QString marked = QChar(QChar::ByteOrderMark) + text;
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            QCOMPARE(decodeText(encodedAs(encoding, text)), text.toUtf8());
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
                                    QStringEncoder::Utf32LE, QStringEncoder::Utf32BE}) {
            QCOMPARE(decodeText(encodedAs(encoding, marked)), text.toUtf8());
            QCOMPARE(decodeText(encodedAs(encoding, marked.front() + marked)), text.toUtf8());
            QCOMPARE(toUtf8(encodedAs(encoding, marked), Unmarked::Keep).bytes, text.toUtf8());
        }
    }

    void windows1252IsNotLatin1() {
        QCOMPARE(decodeText("5 \x80 \x96 \x8Cuvre \x93\xFC\x94"), "5 € – Œuvre “ü”");
    }

    void aMeshFileKeepsItsOwnBytes() {
        const QByteArray binary("\x01\0\x02\0\xFC\0", 6);
        QCOMPARE(toUtf8(binary, Unmarked::Keep).bytes, binary);
        const QByteArray wide =
            encodedAs(QStringEncoder::Utf16LE, QChar(QChar::ByteOrderMark) + QString("endsolid"));
        QCOMPARE(toUtf8(wide + '\n', Unmarked::Keep).bytes, "endsolid");
        QCOMPARE(toUtf8("\xEF\xBB\xBFusemtl T\xFCr", Unmarked::Keep).bytes, "usemtl T\xFCr");
    }

    void lineEndsChangeOnlyWhereAsked() {
        QCOMPARE(decodeText("a\r\nb\rc\r\r\n"), "a\nb\nc\n");
        QCOMPARE(decodeText("a\r\nb\rc", LineEnds::KeptInUtf8), "a\r\nb\rc");
        QCOMPARE(decodeText("\xFC\r\n", LineEnds::KeptInUtf8), "ü\n");
    }

    void damageIsRefused() {
        QVERIFY_FAILS_WITH("cut short", decodeText(encodedAs(QStringEncoder::Utf16LE, "x,y,z").chopped(1)));
        QVERIFY_FAILS_WITH("Line 3", decodeText("Tür\rÖl\rH\xC3"));
        QVERIFY_FAILS_WITH("Line 3", decodeText("Tür\r\nÖl\r\nH\xC3"));
        QVERIFY_FAILS_WITH("not a text file", decodeText(QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16)));
    }
};

QTEST_GUILESS_MAIN(EncodingTest)
#include "encoding_test.moc"
