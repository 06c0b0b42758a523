"""Follows the tutorial in the real editor, and takes the manual's pictures. Start it through take.sh."""

import sys
import tempfile
from pathlib import Path

from driver import VIEWPORT, Editor, Pixel, Point, drafting_pixel, pixel_of

MIDDLE = (VIEWPORT[0] + VIEWPORT[2] // 2, VIEWPORT[1] + VIEWPORT[3] // 2)
ASIDE = (700, 40)
HULL, GLASS, LIGHT = (1107, 182), (1235, 182), (1299, 182)
COCKPIT, LARGE_THRUSTER, LARGE_REACTOR = (1171, 230), (1235, 280), (1299, 280)
LIGHT_GREY, MIDDLE_GREY, RED, BLUE = (1150, 581), (1210, 581), (1240, 611), (1300, 641)
TOP_PLANE, SIDE_PLANE, DECAL_TEXT = (560, 382), (560, 694), (270, 73)
PARTS_TAB, GUN_TURRET = (1160, 104), (1290, 352)
NACELLE_FROM_AFT, STERN_FROM_AFT = (773, 470), (553, 470)
JOINT_TAB = (122, 583)


def top(x: float, z: float) -> Pixel:
    return drafting_pixel("top", (x, 0, z))


def side(y: float, z: float) -> Pixel:
    return drafting_pixel("side", (0, y, z))


def aft(point: Point) -> Pixel:
    return drafting_pixel("aft", point)


def draw_solid(editor: Editor, start: Pixel, end: Pixel, height: int) -> None:
    editor.drag(start, end)
    editor.enter(str(height))


def outline(editor: Editor, *corners: Pixel) -> None:
    for corner in corners:
        editor.click(corner)
    editor.keys("Return")


def fill(editor: Editor, field: Pixel, text: str) -> None:
    editor.click(field)
    editor.enter(text)


def loft_hull(editor: Editor) -> None:
    editor.keys("ctrl+n", "shift+x", "alt+4", "shift+l")
    editor.command("Curved")
    editor.drag_and_type(top(0.5, 34), top(7, -30), 13, 10, 72)
    editor.drag_and_type(side(2.5, -38), side(0, -38), 1, 1)
    editor.drag_and_type(side(0, -9), side(0, -6), 5)
    editor.move(ASIDE)
    editor.picture("tutorial-loft")
    editor.keys("shift+e")
    editor.drag_and_type(top(0.5, 33.7), top(0.5, 31), 2)


def add_outlines(editor: Editor) -> None:
    editor.command("Revolve")
    editor.click(MIDDLE_GREY)
    outline(editor, top(13, 7), top(16, 7), top(17, 10), top(17, 32), top(16, 35), top(13, 35))
    editor.picture("tutorial-nacelle")
    editor.keys("Return")
    fill(editor, TOP_PLANE, "4")
    editor.click(GLASS)
    outline(editor, top(0.5, -14), top(3, -9), top(4, -3), top(0.5, 11))
    editor.keys("Return")
    editor.click(HULL)
    editor.command("Extrude")
    editor.click(LIGHT_GREY)
    fill(editor, TOP_PLANE, "-1")
    outline(editor, top(5, 1), top(28, 24), top(28, 32), top(12, 24), top(5, 24))
    editor.send("type", "0.5")
    editor.picture("tutorial-wing")
    editor.keys("Return")
    fill(editor, SIDE_PLANE, "3")
    outline(editor, side(4, 13), side(13, 31), side(13, 35), side(4, 32))
    editor.enter("1")


def decorate(editor: Editor) -> None:
    editor.keys("m", "m")
    editor.click(RED)
    outline(editor, top(22, 10), top(22, 34), top(25, 34), top(25, 10))
    editor.keys("Return")
    outline(editor, side(10, 20), side(10, 40), side(20, 36))
    editor.keys("Return")
    editor.command("Raised")
    fill(editor, DECAL_TEXT, "K-17")
    editor.drag_and_type(side(0.4, -2.5), side(2, -2.5), 3)
    editor.move(ASIDE)
    editor.picture("tutorial-number")
    editor.move(aft((0, 12, 0)))
    editor.keys("ctrl+2", "u", "m")
    editor.click(LIGHT)
    editor.click(BLUE)
    editor.click(aft((13.5, 0.5, 0)))
    editor.click(aft((0.5, 0.5, 0)))


def equip(editor: Editor) -> None:
    editor.keys("shift+x", "alt+4")
    editor.click(COCKPIT)
    editor.click(top(0.5, 10))
    editor.click(LARGE_REACTOR)
    editor.click(top(0.5, 22))
    editor.move(ASIDE)
    editor.keys("alt+1", "ctrl+2", "f")
    editor.click(LARGE_THRUSTER)
    editor.click(NACELLE_FROM_AFT)
    editor.click(STERN_FROM_AFT)
    editor.keys("shift+x", "ctrl+0")


def follow_tutorial(editor: Editor) -> None:
    loft_hull(editor)
    add_outlines(editor)
    decorate(editor)
    editor.move(ASIDE)
    editor.keys("alt+1", "shift+x", "a", "f")
    editor.picture("tutorial-corvette")
    equip(editor)
    editor.keys("F7", "F8")
    editor.drag((600, 200), (790, 190), button=3)
    editor.keys("f")
    editor.move(ASIDE)
    editor.picture("tutorial-engineering")


def show_sample(editor: Editor) -> None:
    editor.picture("welcome")
    editor.command("Freighter")
    editor.keys("shift+x", "F7", "f")
    editor.move(ASIDE)
    editor.picture("editor")


def trace_capital_ship(editor: Editor) -> None:
    editor.command("Capital ship")
    editor.keys("shift+x", "shift+F12", "f")
    editor.move(ASIDE)
    editor.picture("picture-panel")


def arm_fighter(editor: Editor) -> None:
    editor.command("Fighter")
    editor.keys("F6")
    editor.click(PARTS_TAB)
    editor.keys("f")
    editor.click(GUN_TURRET)
    editor.click((500, 392))
    editor.keys("Escape", "shift+v")
    editor.click(JOINT_TAB)
    editor.click((560, 380), button=4, times=2)
    editor.move(ASIDE)
    editor.picture("bodies")


def compare_solids(editor: Editor) -> None:
    zoom = 6
    editor.keys("ctrl+n")
    editor.click(MIDDLE, button=5, times=zoom)
    # The far row first, so that no solid hides the ground for the next.
    for row in (-12, 12):
        editor.command("Plain Cubes")
        solids = [("shift+c", 14, 14, 21), ("c", 12, 12, 12), ("shift+b", 14, 20, 12), ("w", 8, 24, 6)]
        for along, (key, width, length, height) in zip((24, 11, -3, -18), solids):
            x, z = along + row - width // 2 + 0.5, along - row + length // 2 - 0.5
            editor.keys(key)
            draw_solid(editor, pixel_of((x, 0, z), zoom), pixel_of((x + width - 1, 0, z - length + 1), zoom), height)
    editor.move(ASIDE)
    editor.picture("fitting")


def main() -> None:
    for scene in (show_sample, trace_capital_ship, arm_fighter, compare_solids, follow_tutorial):
        with tempfile.TemporaryDirectory() as home:
            editor = Editor(Path(sys.argv[1]).resolve(), Path(home), Path(__file__).parent)
            try:
                scene(editor)
            finally:
                editor.close()


if __name__ == "__main__":
    main()
