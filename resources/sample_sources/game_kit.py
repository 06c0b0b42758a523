"""What the models of Space Engineers' blocks are built from.

A block's box is the cube from -12 to 12 on each axis, whatever its size: the program stretches the model.
resources/data/space-engineers-models.tsv says which blocks have which model. A ship has hundreds of them, so
they are kept to few faces.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import atan2, cos, degrees, dist, hypot, sin

from solids import X, Y, Z, Point, Solid, Span, Vector, box, lathe, plus
from yard import Body, Paint

# core/storage/codec/game_models.cpp has the same box and the same colour, which gives way to a block's paint.
ALL: Span = (-12, 12)
CASING = Paint("#808890")

BOX = box(ALL, ALL, ALL)
LAMP = Paint("#fff3d6", "glow")
RUBBER = Paint("#25272b")
YELLOW = Paint("#d9a531")
SCREEN = Paint("#16222e", "gloss")

# A solid without paint is carved out.
Step = tuple[Solid, Paint | None]


def built(*steps: Step, name: str = "Model", size: float = 1) -> Body:
    body = Body(name, size, symmetric=False)
    for solid, paint in steps:
        if paint is None:
            body.carve(solid)
        elif solid.pieces:
            body.add(solid & BOX, paint)
    return body


def drum(axis: int, span: Span, radius: int) -> Solid:
    """With 8 sides."""
    return lathe(axis, [(span[0], radius), (span[1], radius)], max(1, round(radius * 0.41)))


def disc(axis: int, *profile: Point) -> Solid:
    """With 16 sides, for radii from 9 to 12."""
    return lathe(axis, profile, 2, 2)


def slab(axis: int, span: Span, half: float = 12) -> Solid:
    """A square plate across the axis."""
    x, y, z = (span if each == axis else (-half, half) for each in (X, Y, Z))
    return box(x, y, z)


def ports(half: int, *axes: int) -> Solid:
    """The outermost cells in the middle of both sides of each axis."""
    return Solid(tuple(piece for axis in axes for piece in slab(axis, (11, 12), half).both(axis).pieces))


def add_bar(body: Body, start: Vector, end: Vector, paint: Paint, thickness: float = 1) -> None:
    """A square bar in any direction, as a body of its own."""
    length = dist(start, end)
    size = length / max(1, round(length / thickness))
    x, y, z = plus(end, start, -1)
    pitch, yaw = atan2(-y, hypot(x, z)), atan2(x, z)
    across, up = (cos(yaw), 0, -sin(yaw)), (sin(pitch) * sin(yaw), cos(pitch), sin(pitch) * cos(yaw))
    corner = plus(plus(start, across, -size / 2), up, -size / 2)
    bar = Body(f"Bar {len(body.children)}", size, False, corner, (degrees(pitch), degrees(yaw), 0))
    bar.add(box((0, size), (0, size), (0, length)), paint)
    body.attach(bar)


@dataclass
class WholeBlock(Body):
    """One block of any shape, as large as the box."""

    size: float = 24
    position: Vector = (-12, -12, -12)
    shape: str = "cube"
    coat: Paint = CASING

    def blocks(self) -> Iterator[tuple[object, ...]]:
        yield (0, 0, 0, self.coat.type, self.shape, "fore", "up", self.coat.color, self.coat.finish)
