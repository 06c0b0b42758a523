"""The models of Space Engineers' walkways, beams, walls, doors and conveyors."""

from collections.abc import Callable, Sequence

from game_kit import ALL, BOX, CASING, SCREEN, YELLOW, add_bar, built, disc, drum, ports, slab
from models import BLACK, GUNMETAL, STEEL
from solids import X, Y, Z, Point, Solid, Span, box, octagon, prism, union
from yard import Body

FLOOR: Span = (-12, -11)
PORT_HALF: Span = (-12, 0)


def rail_at_x(x: int, z: Span = ALL) -> Solid:
    ends = box(z=(z[0], z[0] + 1)) | box(z=(z[1] - 1, z[1]))
    return box((x, x + 1), (-12, -2), z) & (ends | box(y=(-3, -2)))


def rail_at_z(z: int) -> Solid:
    return box(ALL, (-12, -2), (z, z + 1)) & (box(x=(11, 12)).both(X) | box(y=(-3, -2)))


PORT_RAIL, STARBOARD_RAIL, FORE_RAIL = rail_at_x(-12), rail_at_x(11), rail_at_z(-12)


def catwalk(*rails: Solid, width: Span = ALL) -> Body:
    return built((union(rails), YELLOW), (box(width, FLOOR, ALL), CASING))


def railing(*rails: Solid) -> Body:
    return built((union(rails), CASING))


def slanted_railing(start: Point, end: Point) -> Body:
    body = built()
    add_bar(body, (start[0], -2.5, start[1]), (end[0], -2.5, end[1]), CASING)
    for x, z in (start, end):
        add_bar(body, (x, -12, z), (x, -3, z), CASING)
    return body


def stairs() -> Body:
    return built((union(box(ALL, (-12, z + 3), (z, z + 3)) for z in range(-12, 12, 3)), CASING))


def ramp() -> Body:
    return built((prism(X, ALL, [(-12, -12), (-12, 12), (12, 12)]), CASING))


def grated_stairs(width: Span) -> Body:
    treads = box(width, (-9, -8), (8, 12)).row(6, y=4, z=-4)
    body = built((treads, CASING))
    for x in (width[0] + 0.55, width[1] - 0.55):
        add_bar(body, (x, -11.5, 11.5), (x, 11, -11), GUNMETAL)
    return body


def ladder() -> Body:
    rungs = box((-4, 4), (-10, -9), (9, 10)).row(4, y=6)
    return built((box((4, 5), ALL, (8, 12)).both(X), CASING), (rungs, STEEL))


EDGE: list[Point] = [(-12, -10), (5, -10), (12, -3), (12, 3), (5, 10), (-12, 10)]
TOP_EDGE, PORT_EDGE = prism(X, ALL, EDGE), prism(Y, ALL, [(-x, z) for x, z in EDGE])
INVERSE_CORNER = slab(Z, (-10, 10)).cut((-1, 1, 1), (-12, 12, 3)).cut((-1, 1, -1), (-12, 12, -3))


def beam(outline: Sequence[Point], web: Solid) -> Body:
    return built((prism(Y, (10, 12), outline).both(Y) | (prism(Y, ALL, outline) & web), CASING))


SQUARE: list[Point] = [(-12, -12), (12, -12), (12, 12), (-12, 12)]
WEB = box(x=(-2, 2))
CORNER_WEB = box(x=(10, 12)) | box(z=(10, 12))


def truss(depth: Span = ALL) -> Body:
    inner = (depth[0] + 2, depth[1] - 2)
    holes = box(y=(-10, 10), z=inner) | box(x=(-10, 10), z=inner) | box((-10, 10), (-10, 10))
    return built((slab(Z, depth), CASING), (holes, None))


def sloped_truss() -> Body:
    body = built((slab(Y, (-12, -10)) | slab(Z, (-12, -10)), CASING))
    body.carve(slab(Y, ALL, 10) | slab(Z, ALL, 10))
    for x in (-11, 11):
        add_bar(body, (x, 10.5, -11), (x, -11, 10.5), CASING, 2)
    return body


def corridor(*openings: Solid) -> Body:
    return built((BOX, CASING), (slab(Z, ALL, 10) | union(openings), None))


def corridor_corner() -> Body:
    return built(
        (BOX, CASING), (box((-10, 10), (-10, 10), (-10, 12)) | box((-12, 0), (-10, 10), (-10, 10)), None)
    )


def door() -> Body:
    body = built((slab(Z, (-3, 3)), GUNMETAL), (box((-7, 7), (-11, 9)), None))
    body.add(box((-7, 7), (-11, 9), (-1, 1)), CASING)
    body.paint(box((-3, 3), (2, 6)), SCREEN)
    return body


def gate() -> Body:
    return built(
        (BOX, CASING), (slab(Z, (3, 12), 10).both(Z), None), (box((-1, 1), (-10, 10), (-3, 3)), YELLOW)
    )


def hangar_door() -> Body:
    leaf = box(ALL, (-10, 4), (-6, 6))
    return built((slab(Y, (4, 12)) | leaf, CASING), (box(ALL, (-12, -10), (-6, 6)), YELLOW))


def junction() -> Body:
    return built((BOX, CASING), (ports(6, X, Y, Z), YELLOW), (ports(5, X, Y, Z), BLACK))


def tube(half: int) -> Body:
    collars = slab(Y, (10, 12), half + 1).both(Y)
    return built((slab(Y, ALL, half), CASING), (collars, GUNMETAL))


def curved_tube(half: int) -> Body:
    """From the bottom to starboard."""
    bend = (box((-half, half), (-12, half), (-half, half)) | box((0, 12), (-half, half), (-half, half))).cut(
        (-1, 1, 0), (-half, 0, 0)
    )
    return built((bend, CASING), (slab(Y, (-12, -10), half + 1) | slab(X, (10, 12), half + 1), GUNMETAL))


def branched_tube(*arms: Solid) -> Body:
    collars = slab(X, (10, 12), 8).both(X) | slab(Y, (-12, -10), 8)
    return built((slab(X, ALL, 7) | slab(Y, (-12, 0), 7) | union(arms), CASING), (collars, GUNMETAL))


STRUCTURES: dict[str, Callable[[], Body]] = {
    "catwalk": catwalk,
    "catwalk-wall": lambda: catwalk(PORT_RAIL),
    "catwalk-straight": lambda: catwalk(PORT_RAIL, STARBOARD_RAIL),
    "catwalk-corner": lambda: catwalk(PORT_RAIL, FORE_RAIL),
    "catwalk-end": lambda: catwalk(PORT_RAIL, STARBOARD_RAIL, FORE_RAIL),
    "catwalk-half": lambda: catwalk(width=PORT_HALF),
    "catwalk-half-outer": lambda: catwalk(PORT_RAIL, width=PORT_HALF),
    "catwalk-half-inner": lambda: catwalk(rail_at_x(-1), width=PORT_HALF),
    "catwalk-half-both": lambda: catwalk(PORT_RAIL, rail_at_x(-1), width=PORT_HALF),
    "railing": lambda: railing(PORT_RAIL),
    "railing-double": lambda: railing(PORT_RAIL, STARBOARD_RAIL),
    "railing-corner": lambda: railing(PORT_RAIL, FORE_RAIL),
    "railing-center": lambda: railing(rail_at_z(0)),
    "railing-half-left": lambda: railing(rail_at_x(-12, (0, 12))),
    "railing-half-right": lambda: railing(rail_at_x(-12, (-12, 0))),
    "railing-diagonal": lambda: slanted_railing((-11.4, 11.4), (11.4, -11.4)),
    "railing-2x1-left": lambda: slanted_railing((-11.4, -11.4), (11.4, 0)),
    "railing-2x1-right": lambda: slanted_railing((-11.4, 0), (11.4, -11.4)),
    "stairs": stairs,
    "ramp": ramp,
    "stairs-grated": lambda: grated_stairs(ALL),
    "stairs-grated-right": lambda: grated_stairs((0, 12)),
    "stairs-grated-left": lambda: grated_stairs(PORT_HALF),
    "ladder": ladder,
    "blast-door": lambda: built((slab(Z, (-10, 10)), CASING)),
    "blast-door-edge": lambda: built((TOP_EDGE, CASING)),
    "blast-door-corner": lambda: built((TOP_EDGE & PORT_EDGE, CASING)),
    "blast-door-inverse-corner": lambda: built((INVERSE_CORNER, CASING)),
    "beam": lambda: beam(SQUARE, WEB),
    "beam-junction": lambda: beam(SQUARE, WEB | box(z=(-2, 2))),
    "beam-half": lambda: beam([(-12, -12), (0, -12), (0, 12), (-12, 12)], box(x=(-12, -10))),
    "beam-slope": lambda: beam([(12, -12), (12, 12), (-12, 12)], CORNER_WEB),
    "beam-round": lambda: beam([(12, -12), (12, 12), (-12, 12), (-12, 2), (2, -12)], CORNER_WEB),
    "beam-half-slope": lambda: beam([(-12, 0), (0, 12), (-12, 12)], box(x=(-12, -10))),
    "beam-2x1-base": lambda: beam([(0, -12), (12, -12), (12, 12), (-12, 12)], box(x=(10, 12))),
    "beam-2x1-tip": lambda: beam([(12, -12), (12, 12), (0, 12)], box(x=(10, 12))),
    "truss": truss,
    "truss-half": lambda: truss((-12, 0)),
    "truss-slope": sloped_truss,
    "frame": lambda: built((slab(X, (10, 12)), CASING), (slab(X, ALL, 10), None)),
    "pillar": lambda: built((slab(Y, ALL, 2), CASING)),
    "column": lambda: built((disc(Y, (-12, 12), (12, 12)), CASING)),
    "cover-wall": lambda: built((box(ALL, (-12, -1), (8, 12)), CASING)),
    "cover-wall-left": lambda: built((box(PORT_HALF, (-12, -1), (8, 12)), CASING)),
    "cover-wall-right": lambda: built((box((0, 12), (-12, -1), (8, 12)), CASING)),
    "corridor": corridor,
    "corridor-corner": corridor_corner,
    "corridor-t": lambda: corridor(slab(X, PORT_HALF, 10)),
    "corridor-x": lambda: corridor(slab(X, ALL, 10)),
    "plate": lambda: built((slab(Z, (11, 12), 9), CASING)),
    "door": door,
    "gate": gate,
    "hangar-door": hangar_door,
    "conveyor": junction,
    "tube": lambda: tube(7),
    "tube-wide": lambda: tube(10),
    "tube-curved": lambda: curved_tube(7),
    "tube-curved-wide": lambda: curved_tube(10),
    "tube-t": branched_tube,
    "tube-x": lambda: branched_tube(slab(Y, ALL, 7)),
    "tube-star": lambda: branched_tube(slab(Y, ALL, 7), slab(Z, ALL, 7)),
    "tube-cap": lambda: built((prism(Y, (-12, -10), octagon((-8, 8), (-8, 8), 4)), CASING)),
    "exhaust": lambda: built((drum(Y, (-12, 4), 5), CASING), (drum(Y, (4, 5), 4), BLACK)),
}
