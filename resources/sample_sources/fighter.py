"""A twin-engined interceptor with swept wings and canards."""

from fittings import (
    BEACON,
    COCKPIT,
    FLOOR,
    GLASS,
    GLOW,
    GRAPHITE,
    GUN,
    LARGE_REACTOR,
    STEEL,
    THRUSTER,
    nozzle,
)
from solids import Frame, fin, loft, plate
from yard import Finish, Yard, cells

WHITE = Finish("hull", "#e9edf1")
ORANGE = Finish("hull", "#f0621e")


def add_fuselage(yard: Yard) -> None:
    canopy = [
        Frame(9, 1, 4, 5),
        Frame(10, 2, 4, 6, 1),
        Frame(12, 2, 4, 6, 1),
        Frame(13, 2, 4, 7, 1),
        Frame(14, 2, 4, 8, 1),
        Frame(19, 2, 4, 8, 1),
    ]
    yard.add(loft(canopy), GLASS)
    body = yard.add(
        loft(
            [
                Frame(0, 1, 4, 4),
                Frame(1, 1, 3, 4),
                Frame(2, 1, 3, 4),
                Frame(3, 2, 3, 5, 1, 0),
                Frame(7, 2, 3, 5, 1, 0),
                Frame(8, 3, 2, 5, 1, 1),
                Frame(12, 3, 2, 5, 1, 1),
                Frame(13, 4, 2, 6, 2, 2),
                Frame(33, 4, 2, 6, 2, 2),
                Frame(35, 2, 3, 6, 1, 1),
                Frame(38, 2, 3, 6, 1, 1),
                Frame(39, 1, 4, 5),
            ]
        ),
        WHITE,
    )
    body |= yard.add(
        loft(
            [
                Frame(19, 2, 4, 8, 1),
                Frame(25, 2, 4, 8, 1),
                Frame(26, 2, 4, 7, 1),
                Frame(33, 2, 4, 7, 1),
                Frame(34, 1, 4, 6),
            ]
        ),
        WHITE,
    )
    yard.paint(body, ORANGE, lambda x, y, z: x == 0 and y >= 4 and (z < 10 or z > 19))
    yard.paint(body, GRAPHITE, lambda x, y, z: y < 3 or z < 3 or z > 35)
    yard.room(cells(0, 6, (15, 17)), FLOOR)
    yard.device((0, 6, 16), COCKPIT)
    yard.device((-1, 3, 22), LARGE_REACTOR)


def add_wings(yard: Yard) -> None:
    canard = yard.add(plate([(2, 7), (7, 12), (7, 15), (6, 15), (2, 11)], 3, 4), WHITE)
    yard.paint(canard, ORANGE, lambda x, y, z: x >= 5)
    wing = yard.add(plate([(3, 17), (16, 30), (16, 32), (3, 32)], 3, 4), WHITE)
    wing |= yard.add(plate([(10, 32), (16, 32), (16, 36), (14, 36)], 3, 4), WHITE)
    wing |= yard.add(plate([(3, 19), (11, 27), (11, 31), (10, 32), (3, 32)], 3, 5, 1), WHITE)
    yard.paint(wing, ORANGE, lambda x, y, z: x in (12, 14, 15))
    yard.add(fin([(3, 27), (4, 28), (4, 37), (3, 36)], 16), GRAPHITE)
    yard.add(fin([(4, 32), (7, 35), (7, 38), (4, 35)], 16), ORANGE)
    yard.paint(cells(16, 3, 36), BEACON)
    yard.fill(cells(11, 2, (21, 24)), STEEL)
    yard.add(fin([(2, 25), (3, 24), (3, 31), (2, 30)], 11), GRAPHITE)
    yard.device((11, 2, 20), GUN)


def add_engines(yard: Yard) -> None:
    pod = yard.add(loft([Frame(20, 3, 2, 7, 1, 1), Frame(34, 3, 2, 7, 1, 1)], 5), WHITE)
    yard.paint(pod, GRAPHITE, lambda x, y, z: z == 20 or y < 3)
    yard.paint(pod, ORANGE, lambda x, y, z: z == 22 and y >= 3)
    yard.clear(cells((4, 6), (4, 5), 20))
    yard.paint(cells((4, 6), (4, 5), 21), GLOW)
    tail = yard.add(fin([(7, 27), (12, 32), (12, 35), (10, 35), (7, 32)], 5), WHITE)
    yard.paint(tail, ORANGE, lambda x, y, z: y >= 10)
    nozzle(yard, 5, 4, 36)


def add_skids(yard: Yard) -> None:
    for row, z in ((0, 11), (5, 28)):
        yard.fill(cells(row, 1, z), STEEL)
        yard.add(fin([(0, z - 2), (1, z - 1), (1, z + 2), (0, z + 3)], row), GRAPHITE)


def add_steering(yard: Yard) -> None:
    """The thrusters of each side are balanced about the centre of mass, near y = 4 and z = 25."""
    for side in ("up", "down"):
        yard.mount(cells(5, 0, 25), THRUSTER, side)
    yard.mount([(0, 4, 17), (0, 4, 33)], THRUSTER, "starboard")
    yard.mount(cells((4, 6), 4, 0), THRUSTER, "fore")


def build() -> Yard:
    yard = Yard()
    add_wings(yard)
    add_fuselage(yard)
    add_engines(yard)
    add_skids(yard)
    add_steering(yard)
    return yard
