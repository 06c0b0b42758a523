"""Follows the tutorial in the real editor, and takes the manual's pictures. Start it through take.sh."""

import sys
import tempfile
from pathlib import Path

from driver import VIEWPORT, Editor, Pixel, pixel_of

ZOOM = 2
MIDDLE = (VIEWPORT[0] + VIEWPORT[2] // 2, VIEWPORT[1] + VIEWPORT[3] // 2)
ASIDE = (700, 40)
TYPES = {"glass": (1240, 165), "cockpit": (1174, 215), "reactor": (1240, 215)}
RED = (1240, 608)
PARTS_TAB, ENGINE_POD, GUN_TURRET = (1160, 104), (1118, 175), (1290, 362)
JOINT_TAB = (122, 583)


def top(x: int, y: int, z: int) -> Pixel:
    return pixel_of((x + 0.5, y + 1, z + 0.5), ZOOM)


def front(x: int, y: int, z: int) -> Pixel:
    return pixel_of((x + 0.5, y + 0.5, z), ZOOM)


def starboard(x: int, y: int, z: int) -> Pixel:
    return pixel_of((x + 1, y + 0.5, z + 0.5), ZOOM)


def draw_solid(editor: Editor, start: Pixel, end: Pixel, height: int) -> None:
    editor.drag(start, end)
    editor.keys(*["Up"] * (height - 1), "Return")


def draft_hull(editor: Editor) -> None:
    editor.keys("ctrl+n")
    editor.click(MIDDLE, button=5, times=ZOOM)
    editor.keys("shift+x", "b")
    editor.drag(top(0, -1, 11), top(2, -1, -5))
    editor.keys("Up", "Up", "Up", "Up")
    editor.picture("tutorial-box")
    editor.keys("Return", "w")
    draw_solid(editor, front(0, 0, -5), front(2, 4, -5), 10)
    draw_solid(editor, starboard(2, 1, 10), starboard(2, 1, -5), 8)
    editor.keys("p")
    editor.click(RED)
    editor.drag(top(1, 4, -3), top(1, 4, 11))
    editor.drag(top(7, 1, 7), top(7, 1, 10))
    editor.move(ASIDE)
    editor.picture("tutorial-hull")


def furnish(editor: Editor) -> None:
    editor.click(TYPES["glass"])
    editor.keys("l", "m", "m", "m")
    editor.drag(starboard(2, 3, -4), starboard(2, 3, 1))
    editor.keys("h")
    editor.keys("1", "Return")
    editor.keys("k", "Next", "a")
    editor.click(TYPES["cockpit"])
    editor.click(top(0, 0, -3))
    editor.click(TYPES["reactor"])
    editor.click(top(0, 0, 4))
    editor.move(ASIDE)
    editor.picture("tutorial-section")
    editor.keys("k")


def fit_engines(editor: Editor) -> None:
    editor.click(PARTS_TAB)
    editor.click(ENGINE_POD)
    editor.click(top(7, 1, 8))
    editor.keys("Escape")
    editor.keys("F7", "F8")
    editor.keys("f")
    editor.move(ASIDE)
    editor.picture("tutorial-engineering")
    editor.keys("ctrl+e")
    editor.picture("tutorial-export", dialog=True)
    editor.keys("Escape")


def show_sample(editor: Editor) -> None:
    editor.picture("welcome")
    editor.command("Freighter")
    editor.keys("shift+x", "F7", "f")
    editor.move(ASIDE)
    editor.picture("editor")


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


def follow_tutorial(editor: Editor) -> None:
    draft_hull(editor)
    furnish(editor)
    fit_engines(editor)


def main() -> None:
    for scene in (show_sample, arm_fighter, compare_solids, follow_tutorial):
        with tempfile.TemporaryDirectory() as home:
            editor = Editor(Path(sys.argv[1]).resolve(), Path(home), Path(__file__).parent)
            try:
                scene(editor)
            finally:
                editor.close()


if __name__ == "__main__":
    main()
