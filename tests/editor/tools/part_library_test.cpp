#include "core/catalog/catalog_file.h"
#include "core/edit/bodies/branches.h"
#include "core/edit/selection.h"
#include "core/model/transform.h"
#include "core/storage/failure.h"
#include "core/storage/output_file.h"
#include "editor/features/parts/part_library.h"
#include "tests/support/ships.h"

#include <QTemporaryDir>
#include <QTest>

using namespace hw;
using namespace hw::test;

class PartLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void everyBuiltInPartIsListedAndHoldsTogether() {
        const QTemporaryDir folder;
        const std::vector<Part> parts = PartLibrary(folder.path()).parts();
        QCOMPARE(std::ssize(parts), QDir(":/data/parts").count());
        QVERIFY(parts.size() >= 8);
        for (const Part& part : parts) {
            const Ship ship = PartLibrary::load(part, builtInCatalog());
            for (const Body& body : ship.bodies().branch(topOfPiece(ship))) {
                const Octree& blocks = ship.blocksOf(body.id);
                const Octree joined =
                    connectedBlocks(blocks, toMap(blocks).begin()->first, [](Block) { return true; });
                QVERIFY2(joined == blocks, qPrintable(part.name));
            }
        }
    }

    void aSavedPartComesBackWithoutTheRestOfItsShip() {
        const QTemporaryDir folder;
        const PartLibrary library(folder.filePath("not/yet/there"));
        Ship ship = shipOf(Dice(1).blocksIn({Cell(100), Cell(110)}, 0.9));
        ship.attachments["NOTE"] = std::make_shared<const std::string>("private");
        const Ship piece(pieceOf(ship, Dice(2).blocksIn({Cell(100), Cell(104)}, 1)));
        library.save("Pod & [v1.2] é", piece);

        QCOMPARE(library.parts()[0].name, QString("Pod & [v1.2] é"));
        const Ship loaded = PartLibrary::load(library.parts()[0], builtInCatalog());
        QVERIFY(loaded.blocks == translated(piece.blocks, {-102, -100, -102}));
        QVERIFY(loaded.attachments.empty());
    }

    void aNameCannotLeadOutOfTheFolder() {
        const QTemporaryDir folder;
        const PartLibrary library(folder.filePath("parts"));
        for (const QString& name :
             QStringList{"", " ", "../pod", "a/b", ".hidden", "a\nb", QString(300, 'x')})
            QVERIFY_THROWS_EXCEPTION(FileError, library.save(name, shipOf()));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aNameIsRefusedWhereTheSystemForbidsIt() {
        for (const char* name : {"Pod: long", "con"})
            QCOMPARE(PartLibrary::faultInName(name).isEmpty(), QSysInfo::kernelType() != "winnt");
    }

    void aDamagedPartIsReported() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("bad.ship"), "not a ship");
        QVERIFY_THROWS_EXCEPTION(FileError,
                                 PartLibrary::load(PartLibrary(folder.path()).parts()[0], builtInCatalog()));
    }
};

QTEST_GUILESS_MAIN(PartLibraryTest)
#include "part_library_test.moc"
