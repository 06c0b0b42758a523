"""Builds the starboard half of a ship, and writes both halves as a CSV block list."""

import csv
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

from shapes import CORNERS, CUBE, DIRECTIONS, POSES, Point, fitted, mirrored
from solids import Solid

Span = int | tuple[int, int]
Where = Callable[[int, int, int], bool]

LARGE = {"large-thruster": (3, 3, 4), "large-reactor": (3, 3, 3), "turret": (3, 2, 3)}


class Finish(NamedTuple):
    type: str
    color: str


class Block(NamedTuple):
    finish: Finish
    corners: int = CUBE
    # Of a device.
    forward: str | None = None


def cells(x: Span, y: Span, z: Span) -> Iterator[Point]:
    """Yield the cells of a box. A span includes both its ends."""
    xs, ys, zs = (range(s, s + 1) if isinstance(s, int) else range(s[0], s[1] + 1) for s in (x, y, z))
    return product(xs, ys, zs)


def moved(cell: Point, step: Point, times: int = 1) -> Point:
    return (cell[0] + step[0] * times, cell[1] + step[1] * times, cell[2] + step[2] * times)


def extent(kind: str, forward: str) -> Point:
    x, y, z = LARGE.get(kind, (1, 1, 1))
    return (z, y, x) if DIRECTIONS[forward][0] else (x, z, y) if DIRECTIONS[forward][1] else (x, y, z)


class Yard:
    def __init__(self) -> None:
        self.blocks: dict[Point, Block] = {}
        self.air: set[Point] = set()

    def add(self, solid: Solid, finish: Finish) -> set[Point]:
        """Merge a solid into the ship, and return the cells that took its finish."""
        masks: dict[Point, int] = {}
        for x, y, z in solid:
            for bit, (dx, dy, dz) in enumerate(CORNERS):
                cell = (x - dx, y - dy, z - dz)
                masks[cell] = masks.get(cell, 0) | 1 << bit
        taken = set()
        for cell, mask in masks.items():
            if cell[0] < 0 or not fitted(mask):
                continue
            old = self.blocks.get(cell, Block(finish, 0))
            corners = mask | old.corners
            if fitted(mask).bit_count() >= old.corners.bit_count():
                taken.add(cell)
            corners = fitted(corners | mirrored(corners) if cell[0] == 0 else corners)
            self.blocks[cell] = Block(finish if cell in taken else old.finish, corners)
        return taken

    def fill(self, region: Iterable[Point], finish: Finish) -> None:
        self.blocks.update((cell, Block(finish)) for cell in region)

    def clear(self, region: Iterable[Point]) -> None:
        for cell in region:
            self.blocks.pop(cell, None)

    def paint(self, region: Iterable[Point], finish: Finish, where: Where = lambda x, y, z: True) -> None:
        """Give blocks another finish, keeping their shapes. Devices stay as they are."""
        for cell in region:
            if cell in self.blocks and not self.blocks[cell].forward and where(*cell):
                self.blocks[cell] = self.blocks[cell]._replace(finish=finish)

    def is_buried(self, cell: Point) -> bool:
        """Whether emptying the cell would leave the ship airtight."""
        around = [(abs(x), y, z) for x, y, z in (moved(cell, step) for step in DIRECTIONS.values())]
        return all(
            c in self.air or (c in self.blocks and self.blocks[c].corners == CUBE) for c in [cell, *around]
        )

    def room(self, region: Iterable[Point], floor: Finish) -> None:
        """Empty as much of the region as lies within the skin."""
        inside = [cell for cell in region if self.is_buried(cell)]
        self.air.update(inside)
        self.clear(inside)
        self.paint([(x, y - 1, z) for x, y, z in inside], floor, lambda x, y, z: self.is_buried((x, y, z)))

    def device(self, lowest: Point, finish: Finish, forward: str = "fore") -> None:
        x, y, z = lowest
        width, height, length = extent(finish.type, forward)
        self.clear(cells((x, x + width - 1), (y, y + height - 1), (z, z + length - 1)))
        self.blocks[lowest] = Block(finish, CUBE, forward)

    def surface(self, through: Point, side: str) -> Point:
        """Return the outermost block on that side, in line with a cell."""
        line = (moved(through, DIRECTIONS[side], distance) for distance in range(300, -300, -1))
        return next(cell for cell in line if cell in self.blocks)

    def skin(self, region: Iterable[Point], side: str) -> list[Point]:
        return [self.surface(cell, side) for cell in region]

    def mount(self, region: Iterable[Point], finish: Finish, side: str) -> None:
        """Sink devices into the skin, facing out."""
        for cell in self.skin(region, side):
            self.device(cell, finish, side)

    def rows(self) -> Iterator[tuple[int, int, int, str, str, str, str, str]]:
        middle = max(z for _, _, z in self.blocks) // 2
        for (x, y, z), (finish, corners, forward) in self.blocks.items():
            image = 1 - x - extent(finish.type, forward or "fore")[0]
            other = {"starboard": "port", "port": "starboard"}.get(forward or "", forward)
            for row, (mask, facing) in {image: (mirrored(corners), other), x: (corners, forward)}.items():
                pose = ("cube", facing, "aft" if DIRECTIONS[facing][1] else "up") if facing else POSES[mask]
                yield (row, y, z - middle, finish.type, pose[0], pose[1], pose[2], finish.color)

    def write(self, path: Path) -> None:
        with path.open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["x", "y", "z", "type", "shape", "forward", "up", "color"])
            writer.writerows(sorted(self.rows()))
