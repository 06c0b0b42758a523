#include "core/edit/halves.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "editor/features/selection/selection_commands.h"
#include "editor/features/shaping/shaping_commands.h"
#include "editor/tools/paste_tool.h"
#include "tests/editor/tools/tool_rig.h"

#include <QTest>

using namespace hw;
using namespace hw::test;

namespace {

/// Uses every tool and command in any order, also in the middle of a drag.
class RestlessUser {
public:
    RestlessUser(ToolRig& rig, unsigned seed) : rig_(rig), dice_(seed) {}

    void act() {
        const int choice = dice_.between(0, 19);
        if (choice < 3)
            chooseTool();
        else if (choice < 12)
            usePointer();
        else if (choice < 15)
            pressKey();
        else if (choice < 17)
            runCommand();
        else
            changeView();
        rig_.jobs.finishAll();
    }

private:
    template <class List>
    auto anyOf(const List& list) {
        return list[dice_.between(0, static_cast<int>(list.size()) - 1)];
    }
    glm::dvec3 anyPoint() { return {dice_.real(-6, 6), dice_.real(0, 4), dice_.real(-6, 6)}; }

    void chooseTool() {
        const ToolInfo tool = anyOf(standardTools());
        if (tool.id == "paste")
            floatBlocks(rig_.tools,
                        {rig_.document.selectedBlocks(), "Paste", dice_.chance(0.5), dice_.chance(0.5)});
        else if (tool.group != UnlistedTools)
            rig_.tools.activate(dice_.chance(0.2) ? "select" : tool.id);
        if (const auto choices = static_cast<int>(rig_.tools.currentInfo().choices.size()); choices > 0)
            rig_.tools.choose(dice_.between(0, choices - 1));
        Block block =
            dice_.chance(0.2) ? blockOf(anyOf(std::array{"turret", "large-thruster"})) : dice_.block();
        if (block.shape() != Shape::Cube && dice_.chance(0.7))
            block = block.withShape(anyOf(allShapes()));
        rig_.choose(block, static_cast<DrawMode>(std::max(0, dice_.between(-2, 3))));
        rig_.tools.settings().update([&](ToolOptions& options) {
            options.hollow = dice_.chance(0.3);
            options.selectBy = static_cast<SelectBy>(dice_.between(0, 4));
        });
    }

    void usePointer() {
        const Qt::KeyboardModifiers modifiers =
            dice_.chance(0.8) ? Qt::NoModifier
                              : anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
        if (dice_.chance(0.8))
            rig_.press(anyPoint(), modifiers);
        const glm::dvec3 end = anyPoint();
        rig_.hover(end, modifiers);
        if (dice_.chance(0.15))
            rig_.type(anyOf(std::array{"3", "0\t2\t1\n", "-2.5\n", "\t4", "1m\n"}));
        if (dice_.chance(0.8))
            rig_.release(end, modifiers);
    }

    void pressKey() {
        if (dice_.chance(0.2))
            rig_.tools.cancel();
        else if (dice_.chance(0.2))
            rig_.undo();
        else if (dice_.chance(0.3))
            rig_.tools.turn(dice_.chance(0.3) ? AxisMap::mirror(dice_.between(0, 2))
                                              : AxisMap::quarterTurns(dice_.between(0, 2), 1));
        else
            rig_.key(
                anyOf(std::array{Qt::Key_Return, Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Space}));
    }

    void runCommand() {
        SelectionCommands commands(rig_.document, rig_.tools);
        ShapingCommands shaping(rig_.tools);
        const std::vector<std::function<void()>> all{
            [&] { shaping.smooth(); },
            [&] { shaping.hollow(1); },
            [&] { shaping.fillInside(); },
            [&] { commands.invertSelection(); },
            [&] { commands.paintSelection(); },
            [&] { commands.eraseSelection("Delete"); },
            [&] { shaping.replaceType(blockOf("hull").type(), blockOf("cargo").type()); },
            [&] { commands.repeat(anyOf(allDirections), 1, 0); },
        };
        anyOf(all)();
    }

    void changeView() {
        rig_.lookAlong({dice_.real(-1, 1), dice_.real(-1, -0.3), dice_.real(-1, 1)});
        if (dice_.chance(0.2))
            rig_.draftFrom(anyOf(allDirections), anyPoint());
        rig_.document.setSection({dice_.chance(0.3), anyOf(allDirections), dice_.between(-2, 3)});
    }

    ToolRig& rig_;
    Dice dice_;
};

/// Devices as plain cubes: one that lies on a plane keeps its turn, so its turn is not compared.
Ship withPlainDevices(Ship ship) {
    ship.blocks = withBlocksChanged(ship.blocks, [&](Block block) {
        return ship.typeOf(block).isDirectional() ? blockOf("hull").withColor(block.color()) : block;
    });
    return ship;
}

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

private slots:
    void nothingBreaksTheShipsRulesOrItsHistory() {
        int steps = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            ToolRig rig(boxOf({-4, 0, -4}, {4 - static_cast<int>(seed % 2), 2, 4}));
            rig.mirrorIn(0, 1 - static_cast<int>(seed % 2));
            const Ship start = rig.document.ship();
            RestlessUser user(rig, seed);
            for (int action = 0; action < 120; ++action) {
                user.act();
                const Ship& ship = rig.document.ship();
                const QByteArray where =
                    QString("seed %1, action %2, %3, %4")
                        .arg(seed)
                        .arg(action)
                        .arg(rig.tools.currentInfo().id, rig.document.history().undoText())
                        .toUtf8();
                QVERIFY2(withoutPieces(ship.blocks, *ship.catalog) == ship.blocks, where);
                QVERIFY2(withBlocksChanged(ship.blocks,
                                           [&](Block block) { return ship.catalog->normalized(block); }) ==
                             ship.blocks,
                         where);
                QVERIFY2(asymmetricBlocks(withPlainDevices(ship)).empty(), where);
                QVERIFY2(without(rig.selection(), rig.document.committedGrid().blocks).empty(), where);
            }
            rig.tools.cancel();
            const Ship end = rig.document.ship();
            const int index = rig.steps();
            steps += index;
            rig.document.history().setIndex(0);
            QVERIFY(rig.document.ship() == start);
            rig.document.history().setIndex(index);
            QVERIFY(rig.document.ship() == end);
        }
        QVERIFY(steps > 400);
    }
};

QTEST_GUILESS_MAIN(RandomUseTest)
#include "random_use_test.moc"
