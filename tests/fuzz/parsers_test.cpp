#include "tests/core/file_checks.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QTest>

using namespace hw::test;

/// What the fuzzer does, briefly and from a fixed seed, in every build. A fault shows as an exception that is
/// no refusal, or as a sanitizer's report.
class ParsersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("number");
        int number = 0;
        for (const FuzzedParser& parser : fuzzedParsers())
            QTest::newRow(parser.name) << number++;
    }

    void acceptsItsSeedsAndSurvivesTheirMutations() {
        QFETCH_GLOBAL(const int, number);
        const FuzzedParser parser = fuzzedParsers()[number];
        Dice dice(1);
        int refused = 0;
        for (const QByteArray& seed : parser.seeds()) {
            QCOMPARE(failureOf([&] { parser.parse(seed); }), QString());
            for (int round = 0; round < 200; ++round) {
                QByteArray input = seed;
                const auto anywhere = [&] { return dice.between(0, static_cast<int>(seed.size()) - 1); };
                for (int changes = dice.between(1, 3); changes > 0; --changes)
                    input[anywhere()] =
                        dice.chance(0.5) ? seed[anywhere()] : static_cast<char>(dice.between(0, 255));
                if (dice.chance(0.2))
                    input.truncate(anywhere());
                QVERIFY_THROWS_NO_EXCEPTION(refused += parser.accepts(input) ? 0 : 1);
            }
        }
        QVERIFY(refused > 0);
        for (const QFileInfo& kept :
             QDir(sourcePath("tests/fuzz/cases")).entryInfoList({parser.name + QString("-*")}))
            QVERIFY_THROWS_NO_EXCEPTION(parser.accepts(contentsOf(kept.filePath())));
    }
};

QTEST_GUILESS_MAIN(ParsersTest)
#include "parsers_test.moc"
