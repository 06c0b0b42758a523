"""Finishes and fittings that the sample ships share."""

from solids import Frame, loft
from yard import Finish, Yard, cells

GRAPHITE = Finish("hull", "#4d5665")
STEEL = Finish("hull", "#8b95a3")
FLOOR = Finish("hull", "#59626e")
GLASS = Finish("glass", "#4fb8ec")
LAMP = Finish("light", "#ffe9a8")
GLOW = Finish("light", "#5fdcff")
BEACON = Finish("light", "#ff5a48")
DOOR = Finish("door", "#d8a23c")
COCKPIT = Finish("cockpit", "#4a78b8")
REACTOR = Finish("reactor", "#4f9a6a")
LARGE_REACTOR = Finish("large-reactor", "#4f9a6a")
THRUSTER = Finish("thruster", "#404850")
LARGE_THRUSTER = Finish("large-thruster", "#404850")
GUN = Finish("gun", "#4a515c")


def nozzle(yard: Yard, row: int, level: int, end: int) -> None:
    """A large thruster in a glowing collar, centred on x = `row` and y = `level`, up to z = `end`."""
    frames = [Frame(z, 3, level - 2, level + 3, 1, 1) for z in (end - 3, end + 1)]
    collar = yard.add(loft(frames, row), GRAPHITE)
    yard.paint(collar, GLOW, lambda x, y, z: z == end)
    yard.clear(cells((row - 1, row + 1), (level - 1, level + 1), end))
    yard.device((row - 1, level - 1, end - 3), LARGE_THRUSTER, "aft")
