"""A battle carrier: a forked prow around a spinal gun, flight pods on its flanks, and a raked tower."""

from fittings import (
    BEACON,
    COCKPIT,
    FLOOR,
    GLASS,
    GLOW,
    GRAPHITE,
    GUN,
    LAMP,
    LARGE_REACTOR,
    STEEL,
    THRUSTER,
    nozzle,
)
from shapes import CUBE, Point
from solids import Frame, fin, loft, plate
from yard import Finish, Yard, cells

PALE = Finish("hull", "#d3d9e0")
PLATING = Finish("hull", "#bcc4ce")
NAVY = Finish("hull", "#35548c")
BELT = Finish("armor", "#35548c")
CRIMSON = Finish("hull", "#c2352f")
TURRET = Finish("turret", "#56606d")


def add_plating(yard: Yard, hull: set[Point]) -> None:
    """Break a wide surface up into staggered panels."""
    yard.paint(hull, PLATING, lambda x, y, z: ((z + x // 4 * 5) // 9 * 7 + x // 4 * 3) % 5 < 2)


def add_core(yard: Yard) -> None:
    core = yard.add(
        loft(
            [
                Frame(40, 4, 12, 17),
                Frame(50, 8, 12, 17),
                Frame(150, 23, 12, 17),
                Frame(206, 23, 12, 17),
            ]
        ),
        GRAPHITE,
    )
    for cell in yard.skin(cells(0, 14, (60, 200)), "starboard"):
        yard.paint([cell], LAMP, lambda x, y, z: z % 7 < 4 and z % 28 > 3)
    keel = yard.add(
        loft(
            [
                Frame(52, 9, 9, 12, 0, 2),
                Frame(110, 19, 4, 12, 0, 7),
                Frame(150, 25, 4, 12, 0, 7),
                Frame(196, 25, 4, 12, 0, 7),
                Frame(202, 22, 8, 12, 0, 3),
            ]
        ),
        STEEL,
    )
    yard.paint(keel, BELT, lambda x, y, z: y >= 10)
    yard.add(
        loft([Frame(96, 2, 5, 8), Frame(120, 4, 0, 8, 0, 2), Frame(176, 4, 0, 8, 0, 2), Frame(186, 2, 5, 8)]),
        NAVY,
    )
    deck = yard.add(
        loft(
            [
                Frame(46, 6, 17, 18, 1),
                Frame(50, 10, 17, 21, 3),
                Frame(150, 25, 17, 24, 6),
                Frame(194, 25, 17, 24, 6),
                Frame(202, 22, 17, 21, 3),
            ]
        ),
        PALE,
    )
    add_plating(yard, deck)
    yard.paint(deck, NAVY, lambda x, y, z: y == 17)
    yard.paint(deck, CRIMSON, lambda x, y, z: y > 17 and z in (80, 81, 82, 83, 84, 87, 88))
    # The spinal gun.
    barrel = yard.add(
        loft(
            [
                Frame(14, 2, 13, 16, 1, 1),
                Frame(28, 2, 13, 16, 1, 1),
                Frame(29, 3, 12, 17, 1, 1),
                Frame(44, 3, 12, 17, 1, 1),
            ]
        ),
        GRAPHITE,
    )
    yard.paint(barrel, GLOW, lambda x, y, z: z % 4 == 3 and z < 42)
    yard.device((0, 14, 14), GUN)


def add_prow(yard: Yard) -> None:
    outline = [(5, 0), (8, 0), (18, 40), (18, 58), (10, 66), (5, 66)]
    yard.add(plate([(6, 4), (8, 4), (16, 40), (16, 58), (6, 66)], 12, 17), GRAPHITE)
    yard.paint(cells(6, 14, (6, 40)), GLOW)
    upper = yard.add(plate(outline, 16, 20, 3), PALE)
    upper |= yard.add(plate([(7, 24), (10, 24), (14, 42), (14, 56), (7, 62)], 19, 22, 2), PALE)
    add_plating(yard, upper)
    yard.paint(upper, NAVY, lambda x, y, z: y == 16)
    yard.paint(upper, CRIMSON, lambda x, y, z: y > 16 and z in (16, 17, 18, 19, 20, 23, 24))
    lower = yard.add(plate([(5, 6), (8, 6), (18, 42), (18, 58), (10, 66), (5, 66)], 8, 13, 0, 4), STEEL)
    yard.paint(lower, NAVY, lambda x, y, z: y >= 11)
    yard.paint(yard.skin(cells(0, 14, (10, 56)), "starboard"), LAMP, lambda x, y, z: z % 4 == 0)


def add_flight_pods(yard: Yard) -> None:
    for z in (112, 142):
        yard.add(plate([(16, z - 6), (32, z + 8), (32, z + 18), (16, z + 18)], 12, 17, 2, 2), STEEL)
    pod = yard.add(
        loft(
            [
                Frame(100, 5, 10, 18, 2, 2),
                Frame(101, 6, 9, 19, 2, 2),
                Frame(110, 6, 9, 19, 2, 2),
                Frame(111, 7, 8, 20, 3, 3),
                Frame(172, 7, 8, 20, 3, 3),
                Frame(180, 4, 11, 18, 2, 2),
            ],
            35,
        ),
        PALE,
    )
    add_plating(yard, pod)
    yard.paint(pod, STEEL, lambda x, y, z: y < 12)
    yard.paint(pod, NAVY, lambda x, y, z: 12 <= y <= 16 or z < 102)
    yard.paint(pod, CRIMSON, lambda x, y, z: z in (113, 114, 115, 116, 119, 120) and y > 16)
    yard.paint(pod, GRAPHITE, lambda x, y, z: abs(x - 35) <= 2 and y == 19 and 124 <= z < 170)
    yard.paint(pod, LAMP, lambda x, y, z: x == 35 and y == 19 and 126 <= z < 168 and z % 4 < 2)
    yard.paint(cells((32, 38), 11, (101, 122)), GLOW, lambda x, y, z: x in (32, 38))
    yard.paint(cells((32, 38), (12, 15), 108), GLOW)
    yard.clear(cells((32, 38), (12, 15), (100, 107)))
    for z in range(124, 168, 9):
        yard.paint(cells(40, (13, 15), (z, z + 5)), LAMP)
        yard.clear(cells(41, (13, 15), (z, z + 5)))
    nozzle(yard, 35, 14, 182)


def add_tower(yard: Yard) -> None:
    spine = yard.add(
        loft([Frame(60, 2, 19, 22, 1), Frame(124, 5, 19, 27, 2), Frame(130, 5, 19, 27, 2)]), STEEL
    )
    yard.paint(spine, GRAPHITE, lambda x, y, z: z % 12 == 0)
    for frames, windows in (
        (
            [
                Frame(124, 7, 22, 24, 2),
                Frame(129, 10, 22, 29, 3),
                Frame(150, 14, 22, 29, 3),
                Frame(186, 14, 22, 29, 3),
                Frame(192, 10, 22, 24, 2),
            ],
            25,
        ),
        (
            [
                Frame(142, 4, 28, 29, 1),
                Frame(147, 6, 28, 34, 2),
                Frame(158, 9, 28, 34, 2),
                Frame(180, 9, 28, 34, 2),
                Frame(185, 6, 28, 29, 1),
            ],
            30,
        ),
    ):
        tier = yard.add(loft(frames), PALE)
        add_plating(yard, tier)
        yard.paint(tier, NAVY, lambda x, y, z: y == windows)
        walls = [cell for cell in tier if yard.blocks[cell].corners == CUBE and not yard.is_buried(cell)]
        yard.paint(walls, LAMP, lambda x, y, z: y == windows and z % 3 == 0)
    yard.add(
        loft(
            [
                Frame(156, 2, 33, 34, 1),
                Frame(162, 3, 33, 40, 1),
                Frame(172, 3, 33, 40, 1),
                Frame(178, 2, 33, 34, 1),
            ]
        ),
        NAVY,
    )
    bridge = yard.add(
        plate([(0, 156), (5, 156), (12, 163), (12, 168), (8, 172), (0, 172)], 38, 44, 2, 2), PALE
    )
    yard.room(cells((0, 10), (40, 41), (157, 168)), FLOOR)
    yard.paint(bridge, GLASS, lambda x, y, z: y in (40, 41) and z < 167)
    yard.paint(bridge, CRIMSON, lambda x, y, z: y > 41 and x in (2, 3))
    for x, z in ((0, 159), (3, 159), (6, 162)):
        yard.device((x, 40, z), COCKPIT)
    yard.paint(cells((0, 4), 42, 163), LAMP)
    yard.add(fin([(44, 164), (50, 170), (50, 171), (44, 171)], 0), GRAPHITE)
    yard.paint(cells(0, 49, 170), BEACON)


def add_engines(yard: Yard) -> None:
    wing = yard.add(plate([(22, 184), (40, 202), (40, 214), (34, 214), (22, 202)], 13, 16, 1, 1), PALE)
    yard.paint(wing, CRIMSON, lambda x, y, z: x in (33, 35, 36, 37))
    tip = yard.add(fin([(7, 205), (14, 198), (27, 211), (27, 216), (7, 216)], 40), NAVY)
    yard.paint(tip, PALE, lambda x, y, z: y in (20, 22, 23))
    yard.paint(tip, BEACON, lambda x, y, z: y == 26 and z > 213)
    for row in (0, 16):
        housing = yard.add(
            loft(
                [
                    Frame(186, 4, 10, 19, 2, 2),
                    Frame(190, 8, 6, 23, 4, 4),
                    Frame(212, 8, 6, 23, 4, 4),
                    Frame(214, 7, 7, 22, 3, 3),
                ],
                row,
            ),
            STEEL,
        )
        yard.paint(housing, NAVY, lambda x, y, z: 204 <= z < 210)
        yard.paint(housing, GLOW, lambda x, y, z: z == 211)
        for x, y in ((3, 11), (3, 17), (-3, 11), (-3, 17)):
            if row + x > 0:
                nozzle(yard, row + x, y, 216)


def add_decks(yard: Yard) -> None:
    for deck in (8, 12, 16):
        for z in range(72, 180, 12):
            yard.room(cells((0, min(18, z // 8)), (deck, deck + 2), (z, z + 10)), FLOOR)
    for x, z in ((3, 170), (3, 175), (9, 170), (9, 175)):
        yard.device((x, 12, z), LARGE_REACTOR)


def add_turrets(yard: Yard) -> None:
    for x, z in ((8, 98), (10, 112), (16, 156), (16, 168), (16, 180), (9, 48)):
        level = max(y for _, y, _ in yard.skin(cells((x, x + 2), 0, (z, z + 2)), "up")) + 1
        yard.add(
            plate([(x - 1, z - 1), (x + 4, z - 1), (x + 4, z + 4), (x - 1, z + 4)], level - 3, level + 1, 1),
            GRAPHITE,
        )
        yard.device((x, level + 1, z), TURRET, "starboard")


def add_steering(yard: Yard) -> None:
    """The thrusters of each side are balanced about the centre of mass, near y = 14 and z = 139."""
    for z in (107, 170):
        for side in ("up", "down"):
            yard.mount(cells((34, 36), 0, (z, z + 1)), THRUSTER, side)
        yard.mount(cells(0, (13, 15), (z, z + 1)), THRUSTER, "starboard")
    yard.mount(cells(3, (13, 15), 0), THRUSTER, "fore")


def build() -> Yard:
    yard = Yard()
    add_core(yard)
    add_prow(yard)
    add_flight_pods(yard)
    add_engines(yard)
    add_tower(yard)
    add_decks(yard)
    add_turrets(yard)
    add_steering(yard)
    return yard
