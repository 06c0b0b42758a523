"""The models of Space Engineers' windows. Their planes follow from where the game's table lets them mount."""

from collections.abc import Callable
from itertools import pairwise

from game_kit import ALL, BOX, CASING, WholeBlock, add_bar, built, slab
from models import GLASS
from solids import X, Y, Z, Point, Solid, Vector, box, placed, prism
from yard import Body

# The corners of a round panel's facets, half a bar's thickness within its outer skin.
ARC: list[Point] = [(11.4, -11.5), (9.5, -3.2), (4.6, 4.6), (-3.2, 9.5), (-11.5, 11.4)]


def glazed(sheet: Solid, pane: Solid, size: float = 1) -> Body:
    """The sheet is frame, but for the part of it in `pane`."""
    body = built((sheet, CASING), name="Sheet", size=size)
    body.paint(pane, GLASS)
    if size == 1:
        return body
    holder = built()
    holder.attach(body)
    return holder


def flat(rim: float) -> Body:
    return glazed(slab(X, (11, 12)), slab(X, ALL, 12 - rim), rim)


def half() -> Body:
    return glazed(slab(X, (11, 12)), box(y=(-2, 11), z=(-11, 11)))


def half_corner() -> Body:
    sheets = slab(X, (11, 12)) | slab(Z, (-12, -11))
    return glazed(sheets, box((11, 12), (-2, 11), (-11, 11)) | box((-11, 11), (-2, 11), (-12, -11)))


def slope() -> Body:
    sheet = prism(X, ALL, [(-13, -12), (-12, -13), (13, 12), (12, 13)])
    return glazed(sheet, box((-11, 11), (-11, 11), (-11, 11)))


def face() -> Body:
    sheet = BOX.cut((1, 1, 1), (-11, 0, 0)).cut((-1, -1, -1), (-13, 0, 0))
    return glazed(sheet, box((-11, 12), (-11, 12), (-11, 12)))


def side() -> Body:
    sheet = prism(X, (-12, -11), [(-12, -12), (-12, 12), (12, 12)])
    body = glazed(sheet, box(y=(-11, 12), z=(-12, 11)))
    add_bar(body, (-11.45, -11.4, -11), (-11.45, 11, 11.4), CASING, 1.1)
    return body


def rounded(shape: str, *edges: list[Vector]) -> Body:
    body = built()
    body.attach(WholeBlock("Pane", shape=shape, coat=GLASS))
    for edge in edges:
        for start, end in pairwise(edge):
            add_bar(body, start, end, CASING, 1.2)
    return body


def arc(axis: int, along: float, mirrored: bool = False) -> list[Vector]:
    """About the lowest corner of a side, or the one beside it along X."""
    return [placed(axis, along, (-u if mirrored else u, v)) for u, v in ARC]


def round_slope() -> Body:
    fore, aft = arc(Z, -11.45, True), arc(Z, 11.45, True)
    return rounded("panel-round", fore, aft, [fore[0], aft[0]], [fore[-1], aft[-1]])


def round_corner() -> Body:
    return rounded("panel-round-corner", arc(X, 11.45), arc(Y, -11.45, True), arc(Z, -11.45, True))


def round_inwards() -> Body:
    return rounded("panel-round-inverted-corner", arc(X, -11.45), arc(Y, 11.45, True), arc(Z, 11.45, True))


def round_face() -> Body:
    edge = arc(X, -11.45)
    return rounded("panel-round-face", edge, [edge[-1], (-11.45, -11.45, -11.45), edge[0]])


def wall(depth: int, low: int, high: int) -> Body:
    """A thick wall on the fore side, with a strip of glass."""
    strip = box(y=(low, high))
    return built((slab(Z, (-12, depth)), CASING), (strip, None), (strip & slab(Z, (-12, -11)), GLASS))


# A bay's section, as heights and distances from the side that it stands on.
BAY: list[Point] = [(-12, -12), (-12, -11), (-6, -5), (6, -5), (12, -11), (12, -12)]
BAY_ROOM: list[Point] = [(-11, -12), (-11, -11), (-6, -6), (6, -6), (11, -11), (11, -12)]


def bay(room_of: Callable[[list[Point]], Solid]) -> Body:
    body = built((room_of(BAY), CASING), (room_of(BAY_ROOM), None))
    body.paint(box((-11, 11), (-11, 11), (-12, 11)), GLASS)
    return body


def on_fore(section: list[Point]) -> Solid:
    return prism(X, ALL, section)


def on_side(section: list[Point], sign: int) -> Solid:
    """On the port side for 1, and to starboard for -1."""
    return prism(Z, ALL, [(sign * depth, y) for y, depth in section])


def closed_bay(section: list[Point], *signs: int) -> Solid:
    """It slopes down to the sides of these signs along X too."""
    solid = on_fore(section)
    for sign in signs:
        solid = solid.cut((sign, 0, 1), (sign * section[-1][0], 0, -11))
    return solid


def diagonal_bay() -> Body:
    def within(reach: int) -> Solid:
        upright = BOX.cut((1, 0, 1), (6 + reach, 0, 0))
        return upright.cut((1, 1, 1), (12 + reach, 0, 0)).cut((1, -1, 1), (12 + reach, 0, 0))

    body = built((within(1), CASING), (within(-1), None))
    body.paint(box((-12, 11), (-11, 11), (-12, 11)), GLASS)
    return body


def corridor(*panes: Solid) -> Body:
    body = built((BOX, CASING), (slab(Z, ALL, 11), None))
    for pane in panes:
        body.paint(pane, GLASS)
    return body


SIDE_PANE = box((11, 12), (-6, 8), (-10, 10))

WINDOWS: dict[str, Callable[[], Body]] = {
    "window-flat": lambda: flat(1),
    "window-wide": lambda: flat(0.5),
    "window-half": half,
    "window-half-corner": half_corner,
    "window-slope": slope,
    "window-face": face,
    "window-side": side,
    "window-round": round_slope,
    "window-round-corner": round_corner,
    "window-round-inwards": round_inwards,
    "window-round-face": round_face,
    "window-wall": lambda: wall(2, -5, 5),
    "window-viewport": lambda: wall(0, -4, 9),
    "window-bay": lambda: bay(on_fore),
    "window-bay-end": lambda: bay(lambda section: closed_bay(section, -1)),
    "window-bay-dome": lambda: bay(lambda section: closed_bay(section, -1, 1)),
    "window-bay-diagonal": diagonal_bay,
    "window-bay-corner": lambda: bay(lambda section: on_fore(section) & on_side(section, -1)),
    "window-bay-inner": lambda: bay(lambda section: on_fore(section) | on_side(section, 1)),
    "window-corridor": lambda: corridor(SIDE_PANE),
    "window-corridor-double": lambda: corridor(SIDE_PANE.both(X)),
    "window-corridor-roof": lambda: corridor(slab(Y, (11, 12), 9)),
}
