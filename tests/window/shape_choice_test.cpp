#include "core/edit/replace.h"
#include "core/model/octree_algebra.h"
#include "core/report/display_names.h"
#include "editor/tools/tool_box.h"
#include "tests/support/ships.h"
#include "tests/window/editor_driver.h"

#include <QApplication>
#include <QListWidget>
#include <QSettings>
#include <QTest>
#include <QToolButton>

#include <set>

using namespace hw;
using namespace hw::test;

class ShapeChoiceTest : public QObject {
    Q_OBJECT

    static Shape named(const char* name) { return shapeNamed(name).value(); }
    static Shape chosen(const EditorDriver& editor) {
        return editor.workbench().tools().settings().options().block.shape();
    }
    static bool isLimited(const EditorDriver& editor) {
        return editor.workbench().actions().find("ship.limitShapes")->isChecked();
    }

    static QStringList buttonsOf(const EditorDriver& editor) {
        QStringList names;
        for (int slot = 0; slot < 4; ++slot)
            names << editor.widget<QToolButton>(QString("recentShape%1").arg(slot)).text();
        return names;
    }

    static void closePalette() {
        if (QWidget* const popup = QApplication::activePopupWidget())
            popup->close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static void chooseInPalette(const EditorDriver& editor, Shape shape) {
        editor.keys("Q");
        editor.clickItem("blocks", "shapeFamilies", displayName(familyOf(shape)));
        editor.clickItem("blocks", "shapes", displayName(shape));
        QVERIFY(!QApplication::activePopupWidget());
        closePalette();
    }

    static std::set<QString> namesInPalette(const EditorDriver& editor) {
        editor.keys("Q");
        auto& families = editor.widget<QListWidget>("shapeFamilies");
        const auto& shapes = editor.widget<QListWidget>("shapes");
        std::set<QString> names;
        for (int family = 0; family < families.count(); ++family) {
            families.setCurrentRow(family);
            for (int row = 0; row < shapes.count(); ++row)
                names.insert(shapes.item(row)->toolTip());
        }
        closePalette();
        return names;
    }

    static std::set<QString> namesReachedByKeys(const EditorDriver& editor) {
        std::set<QString> names;
        editor.keys("1");
        while (!names.contains(displayName(chosen(editor)))) {
            while (names.insert(displayName(chosen(editor))).second)
                editor.keys(".");
            editor.keys("Shift+.");
        }
        return names;
    }

    static std::set<QString> namesOf(ShapeSet set) {
        std::set<QString> names;
        for (const Shape shape : shapesOf(set))
            names.insert(displayName(shape));
        return names;
    }

    static Ship shipWithShallowSlopes() {
        return shipOf(filledBox({Cell(0), {2, 0, 0}}, blockOf("hull", named("slope-4x1-3"))));
    }

private slots:
    void thePaletteAndTheKeysOfferTheShipsShapes() {
        EditorDriver editor;
        for (const ShapeSet set : {ShapeSet::All, ShapeSet::SpaceEngineers}) {
            QVERIFY(namesReachedByKeys(editor) == namesOf(set));
            QVERIFY(namesInPalette(editor) == namesOf(set));
            editor.trigger("ship.limitShapes");
        }
    }

    void keysStepBackAndNeedATypeWithShapes() {
        EditorDriver editor;
        chooseInPalette(editor, named("slope-4x1-1"));
        editor.keys(",");
        QCOMPARE(chosen(editor), named("slope-4x1-4"));
        editor.keys("Shift+.");
        editor.keys("Shift+,");
        QCOMPARE(chosen(editor), named("slope-4x1-1"));
        editor.keys("3");
        QCOMPARE(chosen(editor), Shape::Corner);
        editor.clickItem("blocks", "blockTypes", "Gun");
        for (const char* id : {"shape.slope", "shape.next", "shape.nextFamily", "shape.palette"})
            QVERIFY2(!editor.workbench().actions().find(id)->isEnabled(), id);
    }

    void thePaletteWorksByKeyboard() {
        EditorDriver editor;
        editor.keys("Q");
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(&editor.widget<QListWidget>("shapes"), key);
        QCOMPARE(chosen(editor), named("half-slope"));
        QVERIFY(!QApplication::activePopupWidget());
    }

    void recentShapesKeepTheirButtonsAndAreRemembered() {
        {
            EditorDriver editor;
            QCOMPARE(buttonsOf(editor), (QStringList{"Cube", "Slope", "Corner", "Inverse corner"}));
            chooseInPalette(editor, named("round-slope"));
            chooseInPalette(editor, named("slope-4x1-1"));
            editor.keys("2");
            QTest::mouseClick(&editor.widget<QToolButton>("recentShape2"), Qt::LeftButton);
            QCOMPARE(chosen(editor), named("slope-4x1-1"));
            QCOMPARE(buttonsOf(editor), (QStringList{"Cube", "Slope", "Slope 4×1, piece 1", "Round slope"}));
            // The shapes that the keys only pass push nothing out.
            for (int step = 0; step < 3; ++step)
                editor.keys(".");
            QCOMPARE(buttonsOf(editor),
                     (QStringList{"Cube", "Slope", "Slope 4×1, piece 1", "Slope 4×1, piece 4"}));
        }
        {
            const EditorDriver editor(EditorDriver::Settings::Kept);
            QCOMPARE(buttonsOf(editor),
                     (QStringList{"Cube", "Slope", "Slope 4×1, piece 4", "Slope 4×1, piece 1"}));
        }
        QSettings().setValue("blocks/recentShapes", QStringList{"no such shape", "cube", "panel", "panel"});
        const EditorDriver editor(EditorDriver::Settings::Kept);
        QCOMPARE(buttonsOf(editor), (QStringList{"Cube", "Slope", "Corner", "Panel"}));
    }

    void aDragLaysTheChosenSlope() {
        EditorDriver editor;
        chooseInPalette(editor, named("slope-3x1-3"));
        editor.drag(editor.pixelOfGround(0, -3), editor.pixelOfGround(1, 2));
        QVERIFY(editor.blocks().bounds() == Box({{0, 0, -3}, {1, 1, 2}}));
        QCOMPARE(editor.blocks().get({1, 1, 0}).shape(), named("slope-3x1-1"));
        QCOMPARE(editor.document().history().count(), 1);
    }

    void aWedgeOfCubesIsFittedByOneKey() {
        EditorDriver editor;
        const Octree stairs = cubesOf(SolidKind::Wedge, {{0, 0, 0}, {5, 7, 31}});
        editor.load(shipOf(stairs));
        editor.keys("Shift+J");
        editor.settle();
        for (int z = 0; z < 32; ++z)
            QCOMPARE(familyOf(editor.blocks().get({2, (z + 2) / 4, z}).shape()), ShapeFamily::Slope4x1);
        editor.keys("Ctrl+Z");
        QVERIFY(editor.blocks() == stairs);
    }

    void limitingOffersToReplaceOtherShapesInOneStep() {
        EditorDriver editor;
        const Ship ship = shipWithShallowSlopes();
        editor.load(ship);
        editor.answerWithButton("Cancel");
        editor.trigger("ship.limitShapes");
        QVERIFY(editor.lastMessage().contains("3 block"));
        QVERIFY(!isLimited(editor) && editor.document().ship() == ship);

        chooseInPalette(editor, named("slope-3x1-1"));
        editor.answerWithButton("Replace");
        editor.trigger("ship.limitShapes");
        QVERIFY(isLimited(editor) && isIn(ShapeSet::SpaceEngineers, chosen(editor)));
        QVERIFY(editor.blocks() == withShapesOf(ShapeSet::SpaceEngineers, ship.blocks));
        editor.keys("Ctrl+Z");
        QVERIFY(!isLimited(editor) && editor.document().ship() == ship);
    }

    void aLimitedShipPicksAndPastesTheNearestShapes() {
        EditorDriver editor;
        const Ship ship = shipWithShallowSlopes();
        const Octree nearest = withShapesOf(ShapeSet::SpaceEngineers, ship.blocks);
        editor.load(ship);
        editor.answerWithButton("Keep");
        editor.trigger("ship.limitShapes");
        QVERIFY(isLimited(editor) && editor.blocks() == ship.blocks);
        editor.click(editor.pixelOf(glm::dvec3(1.5, 0.5, 0.5)), Qt::AltModifier);
        QVERIFY(editor.workbench().tools().settings().options().block == nearest.get(Cell(0)));
        for (const char* key : {"Ctrl+A", "Ctrl+X", "Ctrl+Shift+V", "Return"})
            editor.keys(key);
        QVERIFY(editor.blocks() == nearest);
    }

    void theClipboardCarriesEveryShape() {
        EditorDriver editor;
        Ship ship = shipOf();
        for (const Shape shape : allShapes()) {
            const int index = indexOf(shape);
            ship.blocks.set({index % 12, 0, index / 12},
                            blockOf("hull", shape, Orientation::fromIndex(index % Orientation::count)));
        }
        editor.load(ship);
        editor.keys("Ctrl+A");
        editor.keys("Ctrl+C");
        editor.load(shipOf());
        editor.keys("Ctrl+Shift+V");
        editor.keys("Return");
        QVERIFY(editor.blocks() == ship.blocks);
    }
};

HULLWRIGHT_WINDOW_TEST_MAIN(ShapeChoiceTest)
#include "shape_choice_test.moc"
