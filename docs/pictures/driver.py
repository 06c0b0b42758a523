"""Runs the real editor on a display of its own, and works it with xdotool."""

import math
import os
import subprocess
import time
from pathlib import Path

Point = tuple[float, float, float]
Pixel = tuple[int, int]

# Left, top, width and height of the viewport in the default layout, on a 1366 x 768 screen.
VIEWPORT = (38, 91, 1026, 620)


def dot(a: Point, b: Point) -> float:
    return sum(p * q for p, q in zip(a, b))


def pixel_of(point: Point, zoom_notches: int) -> Pixel:
    """Return where a point appears in a new ship's view, once the wheel has zoomed out at its middle."""
    left, top, width, height = VIEWPORT
    side, rise, level = math.sqrt(0.5), 0.5, math.sqrt(0.75)
    right = (-side, 0.0, -side)
    up = (-side * rise, level, side * rise)
    forward = (-side * level, -rise, side * level)
    tangent = math.tan(math.radians(20))
    nearest_corner = (8.0, -1.0, -8.0)
    framed = -dot(nearest_corner, up) / (0.9 * tangent) - dot(nearest_corner, forward)
    scale = height / 2 / tangent / (framed * 1.2**zoom_notches + dot(point, forward))
    return round(left + width / 2 + dot(point, right) * scale), round(top + height / 2 - dot(point, up) * scale)


def drafting_pixel(pane: str, point: Point) -> Pixel:
    """Return where a point appears in the "top", "side" or "aft" one of a new ship's four views."""
    left, top, width, height = VIEWPORT
    wide, upper = width * 11 // 20, (height - 2) // 2
    lower = height - upper - 2
    x, y, z = point[0] - 0.5, point[1] - 4, point[2]
    if pane == "aft":
        narrow = width - wide - 2
        scale = min(narrow / 49, lower / 24) * 0.9 / 1.1
        return round(left + wide + 2 + narrow / 2 + x * scale), round(top + upper + 2 + lower / 2 - y * scale)
    scale = min(wide / 80, upper / 49) * 0.9 / 1.1
    down = upper / 2 + x * scale if pane == "top" else upper + 2 + lower / 2 - y * scale
    return round(left + wide / 2 - z * scale), round(top + down)


class Editor:
    def __init__(self, program: Path, home: Path, pictures: Path) -> None:
        folders = {f"XDG_{name}_HOME": str(home / name) for name in ("CONFIG", "DATA", "CACHE")}
        environment = os.environ | folders | {"LC_ALL": "C.UTF-8", "XDG_RUNTIME_DIR": str(home)}
        self.pictures = pictures
        self.process = subprocess.Popen([program], env=environment, cwd=home)
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(self.process.pid)]
        self.window = subprocess.check_output(search, text=True).split()[0]
        self.rest()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()

    def rest(self) -> None:
        """Wait until the editor has stopped using the processor."""
        ticks: list[str] = []
        while ticks != (ticks := Path(f"/proc/{self.process.pid}/stat").read_text().split()[13:15]):
            time.sleep(0.45)

    def send(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], check=True)
        time.sleep(0.15)

    def keys(self, *keys: str) -> None:
        self.send("key", "--delay", 80, *keys)
        self.rest()

    def move(self, pixel: Pixel) -> None:
        # A jump into a widget only enters it, so a second move follows.
        for aside in (1, 0):
            self.send("mousemove", "--window", self.window, pixel[0] + aside, pixel[1])

    def click(self, pixel: Pixel, button: int = 1, times: int = 1) -> None:
        self.move(pixel)
        self.send("click", "--repeat", times, button)
        self.rest()

    def drag(self, start: Pixel, end: Pixel, button: int = 1) -> None:
        self.move(start)
        self.send("mousedown", button)
        self.move(end)
        self.send("mouseup", button)
        self.rest()

    def drag_and_type(self, start: Pixel, end: Pixel, *values: float) -> None:
        self.move(start)
        self.send("mousedown", 1)
        self.move(end)
        self.enter("\t".join(map(str, values)))
        self.send("mouseup", 1)

    def enter(self, text: str) -> None:
        self.send("type", "--delay", 60, "--", text)
        self.keys("Return")

    def command(self, words: str) -> None:
        self.keys("ctrl+k")
        self.enter(words)

    def picture(self, name: str) -> None:
        self.rest()
        file = self.pictures / f"{name}.png"
        subprocess.run(["import", "-silent", "-window", self.window, "-strip", f"PNG24:{file}"], check=True)
