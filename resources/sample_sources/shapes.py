"""The block shapes, each known by which corners of its cell are solid."""

from functools import cache
from itertools import product
from typing import NamedTuple

Point = tuple[int, int, int]

DIRECTIONS: dict[str, Point] = {
    "fore": (0, 0, -1),
    "up": (0, 1, 0),
    "aft": (0, 0, 1),
    "down": (0, -1, 0),
    "starboard": (1, 0, 0),
    "port": (-1, 0, 0),
}
# A set of corners is a mask, with bit x + 2y + 4z for the corner (x, y, z).
CORNERS: list[Point] = [(bit & 1, bit >> 1 & 1, bit >> 2) for bit in range(8)]
CUBE = 0xFF
UNTURNED = {"cube": CUBE, "slope": 0x3F, "corner": 0x2B, "inverse-corner": 0xFD}


class Pose(NamedTuple):
    shape: str
    forward: str
    up: str


def turned(mask: int, f: Point, u: Point) -> int:
    right = (f[1] * u[2] - f[2] * u[1], f[2] * u[0] - f[0] * u[2], f[0] * u[1] - f[1] * u[0])
    result = 0
    for bit, corner in enumerate(CORNERS):
        x, y, z = (2 * value - 1 for value in corner)
        if mask >> bit & 1:
            result |= 1 << sum((x * right[i] + y * u[i] - z * f[i] > 0) << i for i in range(3))
    return result


def all_poses() -> dict[int, Pose]:
    poses: dict[int, Pose] = {}
    for (shape, mask), (forward, f), (up, u) in product(
        UNTURNED.items(), DIRECTIONS.items(), DIRECTIONS.items()
    ):
        if sum(a * b for a, b in zip(f, u)) == 0:
            poses.setdefault(turned(mask, f, u), Pose(shape, forward, up))
    return poses


POSES = all_poses()


def mirrored(mask: int) -> int:
    """Return the corners with port and starboard swapped."""
    return (mask & 0x55) << 1 | (mask & 0xAA) >> 1


@cache
def fitted(mask: int) -> int:
    """Return the smallest shape with all these corners, or 0 where they enclose nothing."""
    if not any(shape & mask == shape for shape in POSES):
        return 0
    # Of two slopes that fit, the one that runs fore and aft keeps the ship's lines unbroken.
    return min(
        (shape for shape in POSES if shape & mask == mask),
        key=lambda shape: (shape.bit_count(), shape >> 4 != shape & 15, shape != mirrored(shape)),
    )
