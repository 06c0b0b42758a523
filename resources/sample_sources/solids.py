"""Solids, as sets of the grid's corner points. Slopes appear where a cell has only some of its corners.

Only the starboard half is described. The middle row of cells lies between x = 0 and x = 1.
"""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from shapes import Point

Solid = set[Point]
Outline = list[tuple[int, int]]


class Frame(NamedTuple):
    """A cross-section at `z`: a rectangle that reaches to `side`, with its corners cut off."""

    z: int
    side: int
    bottom: int
    top: int
    upper_cut: int = 0
    lower_cut: int = 0

    def reaches(self) -> list[int]:
        """Return how far it reaches sideways, up, down, and along the two diagonals."""
        upper = self.side + self.top - self.upper_cut
        return [self.side, self.top, -self.bottom, upper, self.side - self.bottom - self.lower_cut]


def stepped_reaches(frames: list[Frame]) -> Iterator[list[int]]:
    """Yield the reaches at each z. All sides step together, which keeps a taper tidy."""
    for fore, aft in pairwise(frames):
        pairs = list(zip(fore.reaches(), aft.reaches()))
        steps = max(1, *(abs(a - b) for a, b in pairs[:3]))
        length = aft.z - fore.z
        for along in range(length):
            share = -(-along * steps // length) / steps
            yield [int((a + (b - a) * share + 0.5) // 1) for a, b in pairs]
    yield frames[-1].reaches()


def loft(frames: list[Frame], row: int = 0) -> Solid:
    """Join frames from fore to aft, centred on the row of cells at x = `row`."""
    reaches = list(stepped_reaches(frames))
    # No shape is steeper than 45°, so a reach may change by only one from cell to cell.
    for last, this in [*pairwise(reaches), *pairwise(reversed(reaches))]:
        this[:] = [min(reach, before + 1) for before, reach in zip(last, this)]
    solid: Solid = set()
    for z, (side, top, depth, upper, lower) in enumerate(reaches, frames[0].z):
        for x, y in product(range(1, side + 1), range(-depth, top + 1)):
            if x + y <= upper and x - y <= lower:
                solid |= {(row + x, y, z), (row + 1 - x, y, z)}
    return solid


def points_within(outline: Outline) -> set[tuple[int, int]]:
    """Return the points in a convex outline, and on it."""
    edges = list(pairwise(outline + outline[:1]))
    us, vs = zip(*outline)
    inside = set()
    for u, v in product(range(min(us), max(us) + 1), range(min(vs), max(vs) + 1)):
        sides = [(u1 - u0) * (v - v0) - (v1 - v0) * (u - u0) for (u0, v0), (u1, v1) in edges]
        if min(sides) >= 0 or max(sides) <= 0:
            inside.add((u, v))
    return inside


def plate(outline: Outline, bottom: int, top: int, upper_bevel: int = 0, lower_bevel: int = 0) -> Solid:
    """A level slab with a convex outline of (x, z). One that starts at x = 0 goes on to port."""
    insets = [points_within(outline)]
    for _ in range(max(upper_bevel, lower_bevel)):
        last = insets[-1]
        insets.append(
            {(x, z) for x, z in last if {(abs(x - 1), z), (x + 1, z), (x, z - 1), (x, z + 1)} <= last}
        )
    return {
        (x, y, z)
        for y in range(bottom, top + 1)
        for x, z in insets[max(0, y - top + upper_bevel, bottom + lower_bevel - y)]
    }


def fin(outline: Outline, row: int) -> Solid:
    """An upright slab, one cell thick, with a convex outline of (y, z)."""
    return {(x, y, z) for y, z in points_within(outline) for x in (row, row + 1)}
