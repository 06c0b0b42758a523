"""A container carrier. A corridor leads from the crew's two decks, past the racks, to hold and reactor."""

from fittings import (
    BEACON,
    COCKPIT,
    DOOR,
    FLOOR,
    GLASS,
    GLOW,
    GRAPHITE,
    LAMP,
    LARGE_REACTOR,
    STEEL,
    THRUSTER,
    nozzle,
)
from shapes import Point
from solids import Frame, fin, loft, plate
from yard import Finish, Yard, cells

CREAM = Finish("hull", "#e8e4d8")
TEAL = Finish("hull", "#1f8a8c")
YELLOW = Finish("hull", "#f2b431")
CRATE = Finish("cargo", "#a8825a")
CONTAINER_COLORS = ["#f0703c", "#4a94e0", "#ffc440", "#f0f2f4", "#52b884"]


def paint_livery(yard: Yard, hull: set[Point]) -> None:
    yard.paint(hull, TEAL, lambda x, y, z: y <= 6)
    yard.paint(hull, GRAPHITE, lambda x, y, z: y <= 4)
    yard.paint(hull, YELLOW, lambda x, y, z: y == 9)


def add_bow(yard: Yard) -> None:
    bow = yard.add(
        loft(
            [
                Frame(0, 4, 6, 9),
                Frame(1, 5, 5, 10, 1, 1),
                Frame(2, 6, 4, 10, 1, 2),
                Frame(4, 6, 4, 10, 1, 2),
                Frame(5, 7, 3, 11, 2, 3),
                Frame(8, 7, 3, 14, 2, 3),
                Frame(12, 7, 3, 14, 2, 3),
                Frame(13, 8, 2, 15, 3, 4),
                Frame(14, 9, 2, 15, 3, 4),
                Frame(23, 9, 2, 15, 3, 4),
                Frame(25, 7, 4, 13, 1, 2),
            ]
        ),
        CREAM,
    )
    paint_livery(yard, bow)
    yard.paint(bow, TEAL, lambda x, y, z: x <= 1 and y >= 13)
    yard.room(cells((0, 7), (10, 12), (6, 13)), FLOOR)
    yard.room(cells((0, 7), (6, 8), (2, 9)), FLOOR)
    yard.paint(
        bow, GLASS, lambda x, y, z: 10 <= y <= 13 and 4 <= z <= (8 if y == 13 else 11) and (x != 2 or z > 8)
    )
    yard.paint(bow, GLASS, lambda x, y, z: y == 7 and z <= 1 and x <= 3)
    yard.paint(yard.skin(cells(4, 7, 0), "fore"), LAMP)
    for x, z in ((0, 8), (3, 9)):
        yard.device((x, 10, z), COCKPIT)
    yard.fill(cells((0, 1), 6, (5, 6)), YELLOW)
    for deck, first in ((6, 11), (6, 17), (10, 15)):
        add_cabin(yard, deck, first)
    yard.room(cells((0, 1), (10, 12), (15, 22)), FLOOR)
    add_door(yard, 10, 14)
    yard.add(
        loft([Frame(14, 2, 14, 15), Frame(15, 2, 14, 16, 1), Frame(21, 2, 14, 16, 1), Frame(22, 2, 14, 15)]),
        STEEL,
    )
    yard.add(fin([(16, 17), (19, 20), (19, 21), (16, 20)], 0), GRAPHITE)
    yard.paint(cells(0, 18, 20), BEACON)


def add_cabin(yard: Yard, deck: int, first: int) -> None:
    yard.room(cells((3, 7), (deck, deck + 2), (first, first + 4)), FLOOR)
    for cell in cells(2, (deck, deck + 1), first + 1):
        yard.device(cell, DOOR, "starboard")
    yard.fill(cells((4, 5), deck, first + 4), TEAL)
    yard.paint(yard.skin(cells(0, deck + 1, (first + 2, first + 3)), "starboard"), GLASS)
    yard.paint(cells(4, deck + 3, first + 2), LAMP)


def add_door(yard: Yard, deck: int, z: int) -> None:
    yard.fill(cells((0, 1), (deck, deck + 2), z), STEEL)
    for cell in cells(0, (deck, deck + 1), z):
        yard.device(cell, DOOR)


def add_racks(yard: Yard) -> None:
    yard.add(loft([Frame(24, 4, 4, 12, 2, 2), Frame(60, 4, 4, 12, 2, 2)]), GRAPHITE)
    ridge = yard.add(loft([Frame(22, 2, 11, 14, 1), Frame(62, 2, 11, 14, 1)]), CREAM)
    yard.paint(ridge, TEAL, lambda x, y, z: x == 0 and y == 13)
    for bay, z in enumerate(range(26, 59, 8)):
        rib = yard.add(loft([Frame(z, 12, 3, 14, 2, 2), Frame(z + 1, 12, 3, 14, 2, 2)]), STEEL)
        yard.paint(rib, YELLOW, lambda x, y, z: x >= 10 and y >= 12)
        yard.paint(cells(11, 8, z), LAMP)
        for slot, (x, y) in enumerate(((4, 4), (8, 4), (4, 9), (8, 9)) if bay < 4 else ()):
            color = CONTAINER_COLORS[(bay * 3 + slot) % len(CONTAINER_COLORS)]
            yard.fill(cells((x, x + 2), (y, y + 3), (z + 1, z + 7)), Finish("cargo", color))


def add_stern(yard: Yard) -> None:
    yard.add(plate([(8, 66), (14, 72), (14, 78), (8, 78)], 7, 10, 1, 1), STEEL)
    stern = yard.add(
        loft(
            [
                Frame(59, 8, 5, 13, 1, 1),
                Frame(61, 10, 3, 15, 3, 3),
                Frame(79, 10, 3, 15, 3, 3),
                Frame(81, 8, 5, 13, 1, 1),
            ]
        ),
        CREAM,
    )
    paint_livery(yard, stern)
    yard.paint(stern, TEAL, lambda x, y, z: x <= 1 and y >= 13)
    pod = yard.add(
        loft(
            [
                Frame(66, 3, 6, 11, 1, 1),
                Frame(67, 4, 5, 12, 2, 2),
                Frame(81, 4, 5, 12, 2, 2),
                Frame(82, 3, 6, 11, 1, 1),
            ],
            16,
        ),
        CREAM,
    )
    yard.paint(pod, TEAL, lambda x, y, z: z in (70, 71, 72, 74))
    yard.paint(pod, GRAPHITE, lambda x, y, z: z < 67 or z > 80)
    yard.clear(cells((15, 17), (7, 9), 66))
    yard.mount(cells((15, 17), (7, 9), 67), THRUSTER, "fore")
    tail = yard.add(fin([(14, 68), (21, 75), (21, 80), (18, 80), (14, 76)], 5), TEAL)
    yard.paint(tail, YELLOW, lambda x, y, z: y == 18)
    yard.paint(cells(5, 20, 79), BEACON)
    yard.paint(cells((0, 2), 14, (71, 76)), GLASS)
    nozzle(yard, 16, 8, 84)
    nozzle(yard, 3, 8, 83)

    yard.room(cells((0, 8), (6, 13), (61, 68)), FLOOR)
    for x, height, z in ((3, 2, 62), (6, 3, 62), (3, 1, 66), (6, 2, 67)):
        yard.fill(cells((x, x + 1), (6, 5 + height), (z, z + 1)), CRATE)
    yard.paint(cells(4, 14, (64, 65)), LAMP)
    for cell in cells(9, (6, 8), (63, 65)):
        yard.device(cell, DOOR, "starboard")
    yard.room(cells((0, 7), (6, 13), (70, 78)), FLOOR)
    yard.paint(cells((0, 2), 5, (72, 76)), GLOW)
    yard.device((-1, 6, 73), LARGE_REACTOR)


def add_corridor(yard: Yard) -> None:
    yard.room(cells((0, 1), (6, 8), (10, 69)), FLOOR)
    yard.paint(cells((0, 1), 5, (24, 59)), CREAM)
    yard.paint(cells(0, 5, (11, 68)), YELLOW)
    for z in range(12, 60, 4):
        yard.paint(cells(0, 9, z), LAMP)
    for z in (10, 23, 42, 60, 69):
        add_door(yard, 6, z)
    # A shaft between the decks.
    yard.room(cells(0, 9, (21, 22)), FLOOR)


def add_legs(yard: Yard) -> None:
    for z in (16, 70):
        yard.add(fin([(1, z), (1, z + 2), (4, z + 5), (4, z - 3)], 5), STEEL)
        yard.add(plate([(4, z - 2), (7, z - 2), (7, z + 4), (4, z + 4)], 0, 1, 1), GRAPHITE)


def add_steering(yard: Yard) -> None:
    """The thrusters of each side are balanced about the centre of mass, near y = 8 and z = 47."""
    for side in ("up", "down"):
        yard.mount([*cells(3, 0, (16, 17)), *cells(16, 0, (77, 78))], THRUSTER, side)
    yard.mount([*cells(0, 8, (15, 16)), *cells(0, 8, (78, 79))], THRUSTER, "starboard")


def build() -> Yard:
    yard = Yard()
    add_legs(yard)
    add_racks(yard)
    add_bow(yard)
    add_stern(yard)
    add_corridor(yard)
    add_steering(yard)
    return yard
