#include "core/catalog/game_armor.h"
#include "core/model/octree_algebra.h"
#include "editor/tools/tool_box.h"
#include "render/picture.h"
#include "tests/core/file_checks.h"
#include "tests/window/editor_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>
#include <QTreeWidget>

using namespace hw;
using namespace hw::test;

namespace {

QStringList listedIn(const EditorDriver& editor) {
    QStringList texts;
    for (QTreeWidgetItemIterator item(&editor.widget<QTreeWidget>("gameBlockList"),
                                      QTreeWidgetItemIterator::NotHidden);
         *item; ++item)
        texts << (*item)->text(0).replace(QChar::LineSeparator, '|');
    return texts;
}

void searchFor(const EditorDriver& editor, const QString& keys) {
    editor.trigger("blueprint.findBlock");
    editor.type(keys);
}

Block placeOnGround(EditorDriver& editor) {
    editor.settle();
    editor.click(editor.pixelOfGround(0, 0));
    return editor.blocks().get(editor.blocks().bounds().min);
}

/// A long red deck under a layer of the game's blocks, so that each cell is a few pixels in a framed view.
Ship deckUnder(const GameId& id) {
    const auto catalog = std::make_shared<Catalog>(*builtInCatalog());
    blueprint::addGameType(*catalog, id);
    const Block cover =
        catalog->block(id.typeId()).withOrientation(Orientation::facing(Direction::Up)).withColor(0x0000FF);
    return Ship(catalog, overlaid(filledBox({Cell(0), {19, 0, 99}}, blockOf("hull").withColor(0xFF0000)),
                                  filledBox({{0, 1, 0}, {19, 1, 99}}, cover)));
}

} // namespace

class GameBlocksWindowTest : public QObject {
    Q_OBJECT

private slots:
    void findsABlockByItsNameAndPlacesIt() {
        EditorDriver editor;
        QVERIFY(!editor.widget<QDockWidget>("gameBlocks").isVisible());
        searchFor(editor, "large hydrogen thruster");
        QCOMPARE(listedIn(editor), QStringList({"Industrial Large Hydrogen Thruster|Paid: Heavy Industry",
                                                "Large Hydrogen Thruster"}));
        QVERIFY(editor.window().minimumSizeHint().width() <= 1280);
        QVERIFY(editor.window().minimumSizeHint().height() <= 720);
        editor.type("\n");
        QCOMPARE(editor.widget<QListWidget>("blockTypes").currentItem()->text(), "Large Hydrogen Thruster");
        searchFor(editor, "industrial large hydrogen thruster\n");
        const Block placed = placeOnGround(editor);
        QCOMPARE(editor.document().ship().typeOf(placed).id,
                 "se:Thrust/LargeBlockLargeHydrogenThrustIndustrial");
        QCOMPARE(placed.orientation().forward(), Direction::Aft);
        QVERIFY(editor.widget<QListWidget>("blockTypes")
                    .currentItem()
                    ->toolTip()
                    .contains("paid pack Heavy Industry"));
    }

    void armourIsHullOrArmorInItsShape() {
        EditorDriver editor;
        const std::size_t types = editor.document().ship().catalog->types().size();
        searchFor(editor, "LargeHeavyBlockArmorSlope2Tip\n");
        const Block placed = placeOnGround(editor);
        QCOMPARE(editor.document().ship().typeOf(placed).id, "armor");
        QCOMPARE(nameOf(placed.shape()), "slope-2x1-tip");
        QCOMPARE(editor.document().ship().catalog->types().size(), types);
    }

    void listsEveryPublicBlockUnderItsGridAndCategory() {
        EditorDriver editor;
        editor.trigger("panel.gameBlocks");
        auto& grid = editor.widget<QComboBox>("gameBlockGrid");
        const qsizetype large = listedIn(editor).size();
        grid.setCurrentIndex(1);
        QCOMPARE(large + listedIn(editor).size(), std::ranges::count_if(gameBlocks(), [](const auto& entry) {
                     return entry.second.isPublic || entry.first.type == "Wheel";
                 }));
        QVERIFY(editor.widget<QLabel>("gameBlockNote").text().contains("0.5 m"));

        editor.widget<QComboBox>("gameBlockCategory").setCurrentText("Gyroscopes");
        QCOMPARE(listedIn(editor), QStringList({"Gyroscope", "Prototech Gyroscope"}));
    }

    void theGridSizeFollowsTheBody() {
        EditorDriver editor;
        Ship small = shipOf(filledBox(Box::of(Cell(0)), blockOf("hull")));
        small.blockSizeM = 0.5;
        editor.load(small);
        searchFor(editor, "gyroscope\n");
        QCOMPARE(editor.document().ship().typeOf(editor.workbench().tools().settings().options().block).id,
                 "se:Gyro/SmallBlockGyro");
        QVERIFY(!editor.widget<QLabel>("gameBlockNote").isVisible());
    }

    void paidPacksStayHidden() {
        {
            EditorDriver editor;
            editor.trigger("panel.gameBlocks");
            QVERIFY(listedIn(editor).filter("Paid: Sparks of the Future").size() > 10);
            editor.widget<QCheckBox>("hidePaidPacks").click();
        }
        EditorDriver editor(EditorDriver::Settings::Kept);
        editor.trigger("blueprint.findBlock");
        QVERIFY(listedIn(editor).size() > 300);
        QCOMPARE(listedIn(editor).filter("Paid"), QStringList());
    }

    void windowsAndLampsAreNoBoxesFromAfar_data() {
        QTest::addColumn<QString>("id");
        QTest::newRow("window") << "se:CubeBlock/Window1x1Slope";
        QTest::newRow("lamp") << "se:InteriorLight/SmallLight";
    }

    void windowsAndLampsAreNoBoxesFromAfar() {
        QFETCH(QString, id);
        const Ship ship = deckUnder(GameId::ofTypeId(id.toStdString()).value());
        EditorDriver editor;
        editor.load(ship);
        editor.settle();
        for (const QImage& picture : {editor.picture(), renderPicture(ship, {.size = {640, 360}})}) {
            int redder = 0;
            for (int i = 0; i < 400; ++i) {
                const QColor color =
                    picture.pixelColor(picture.rect().center() + QPoint(i % 20 - 10, i / 20 - 10));
                redder += color.red() > color.blue() ? 1 : 0;
            }
            QVERIFY2(redder > 150, qPrintable(QString::number(redder)));
        }
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(GameBlocksWindowTest)
#include "game_blocks_window_test.moc"
