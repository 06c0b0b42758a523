#include "tests/core/file_checks.h"
#include "tests/core/mesh/import/mesh_folder.h"
#include "tests/support/paths.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

QString casePath(const QString& name) {
    return sourcePath("tests/core/mesh/import/cases/" + name);
}

QString sortedWords(const QString& text) {
    QStringList words = text.split(' ');
    words.sort();
    return words.join(' ');
}

} // namespace

/// Each row of `expected.tsv` is a file and what it gives. An empty field is not checked, except that a file
/// with nothing under `says` must give no message.
class MeshCasesTest : public QObject {
    Q_OBJECT

    MeshFolder folder_;

private slots:
    void givesWhatAViewerShows_data() {
        QTest::addColumn<QStringList>("row");
        for (const QString& line :
             QString(contentsOf(casePath("expected.tsv"))).split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }
    void givesWhatAViewerShows() {
        QFETCH(QStringList, row);
        QCOMPARE(row.size(), 7);
        const Imported result = imported(casePath(row[0]), {.length = row[1].toInt()});
        const QStringList found{QString::number(result.blocks.blockCount()), result.size, result.colors,
                                result.types};
        const QStringList wanted{row[2], row[3], sortedWords(row[4]), sortedWords(row[5])};
        for (qsizetype i = 0; i < wanted.size(); ++i)
            if (!wanted[i].isEmpty())
                QCOMPARE(found[i], wanted[i]);
        if (row[6].isEmpty())
            QCOMPARE(result.said, "");
        else
            VERIFY_CONTAINS(result.said, row[6]);
    }
};

QTEST_GUILESS_MAIN(MeshCasesTest)
#include "mesh_cases_test.moc"
