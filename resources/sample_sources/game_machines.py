"""The models of Space Engineers' machines. Exhausts, muzzles and lenses face fore."""

from collections.abc import Callable

from game_kit import ALL, BOX, CASING, LAMP, RUBBER, SCREEN, YELLOW, Step, built, disc, drum, ports, slab
from models import AMBER, BLACK, COPPER, CORE, GLASS, GUNMETAL, PALE, PLASMA, STEEL
from solids import X, Y, Z, Solid, bevelled, box, lathe, octagon, prism
from yard import Body, Paint

CELLS = Paint("#1d3566", "gloss")


def ion_thruster() -> Body:
    return built(
        (prism(Z, (-1, 12), octagon(ALL, ALL, 3)), CASING),
        (drum(Z, (-4, -1), 8), COPPER),
        (drum(Z, (-12, -4), 11), GUNMETAL),
        (drum(Z, (-12, -10), 9), None),
        (drum(Z, (-10, -9), 9), PLASMA),
    )


def hydrogen_thruster() -> Body:
    return built(
        (slab(Z, (6, 12)), CASING),
        (drum(Z, (1, 6), 7), COPPER),
        (lathe(Z, [(-12, 11), (-7, 11), (1, 7)], 4), GUNMETAL),
        (drum(Z, (-12, -8), 9), None),
        (drum(Z, (-9, -8), 6), AMBER),
    )


def fan(front: int, back: int) -> list[Step]:
    """Hollows both ends of a duct."""
    return [
        (drum(Z, (front, front + 2), 10) | drum(Z, (back - 2, back), 10), None),
        (drum(Z, (front + 2, back - 2), 10), BLACK),
        (slab(Z, (front, back), 2), STEEL),
    ]


def atmospheric_thruster() -> Body:
    return built(
        (drum(Z, ALL, 11), GUNMETAL),
        (drum(Z, (-4, 12), 12), CASING),
        (drum(Z, (-12, -10), 9) | drum(Z, (10, 12), 10), None),
        (drum(Z, (-10, -9), 9) | drum(Z, (9, 10), 10), BLACK),
        (slab(Z, ALL, 2), STEEL),
    )


def flat_thruster(outline: Solid) -> Body:
    return built((outline & slab(Z, (0, 12)), CASING), *fan(0, 12))


def wheel() -> Body:
    return built(
        (disc(Y, (-10, 12), (10, 12)), RUBBER),
        (drum(Y, (7, 10), 7).both(Y), None),
        (drum(Y, (6, 7), 7).both(Y), CASING),
        (slab(Y, ALL, 2), STEEL),
    )


def suspension() -> Body:
    arms = box((-6, 6), (-4, 6), (4, 7)).both(Z)
    return built((slab(Y, (-12, -4)), CASING), (arms, GUNMETAL), (slab(Y, (-4, 8), 2), YELLOW))


def tank() -> Body:
    shell = lathe(Y, [(-11, 8), (-7, 12), (7, 12), (11, 8)], 5)
    return built((shell, CASING), (drum(Y, (-1, 1), 12), YELLOW), (slab(Y, (11, 12), 4).both(Y), GUNMETAL))


def turret(*weapon: Step) -> Body:
    return built(
        (drum(Y, (-12, -10), 9), CASING),
        (drum(Y, (-10, -8), 6), BLACK),
        (prism(X, (-5, 5), [(-8, -4), (-8, 6), (0, 6), (2, 4), (2, -2), (0, -4)]), CASING),
        *weapon,
    )


def gatling_turret() -> Body:
    return turret((drum(Z, (-7, -4), 2).moved(y=-3), GUNMETAL), (box((-1, 1), (-4, -2), (-12, -7)), STEEL))


def missile_turret() -> Body:
    pods = box((5, 9), (-6, 1), (-6, 5)).both(X)
    return turret((pods, GUNMETAL), (box((6, 8), (-5, 0), (-6, -5)).both(X), AMBER))


def cannon_turret() -> Body:
    return turret(
        (box((-4, 4), (-5, -1), (-6, -4)), GUNMETAL), (box((1, 3), (-4, -2), (-12, -6)).both(X), STEEL)
    )


def gun() -> Body:
    return built(
        (prism(Z, (2, 12), octagon(ALL, ALL, 3)), CASING),
        (drum(Z, (-10, 2), 5), STEEL),
        (drum(Z, (-12, -10), 7), GUNMETAL),
        (slab(Z, (-12, -11), 3), BLACK),
    )


def launcher() -> Body:
    tubes = box((2, 8), (2, 8), (-12, -11)).both(X).both(Y)
    return built((slab(Z, (0, 12)), CASING), (slab(Z, (-12, 0), 10), GUNMETAL), (tubes, BLACK))


def railgun() -> Body:
    rails = (box((-6, 6), (6, 10), (-12, 2)) | box((-6, 6), (-2, 2), (-12, 2)), GUNMETAL)
    return built(
        (box(ALL, (-5, 12), (2, 12)) | box(ALL, ALL, (4, 9)), CASING),
        rails,
        (box((-2, 2), (2, 6), (-4, 2)), PLASMA),
    )


def seat(floor: int) -> list[Step]:
    chair = box((-4, 4), (floor, floor + 3), (-1, 6)) | box((-4, 4), (floor, floor + 11), (5, 7))
    return [(chair, BLACK), (box((-6, 6), (floor, floor + 4), (-8, -5)), PALE)]


def cockpit(nose: int) -> Body:
    """`nose` is where the canopy begins."""
    canopy = prism(X, (-10, 10), [(-4, nose), (-4, 8), (10, 8), (10, nose + 14)])
    body = built((slab(Y, (-12, -4)) | slab(Z, (8, 12)), CASING), (canopy, GLASS))
    body.add(box((-4, 4), (-4, -2), (0, 7)) | box((-4, 4), (-4, 6), (5, 8)), BLACK)
    return body


def open_cockpit() -> Body:
    return built((slab(Y, (-12, -10), 10), CASING), *seat(-10), (box((-5, 5), (-6, -3), (-8, -7)), PLASMA))


def lamp(casing: Solid, lens: Solid) -> Body:
    return built((casing, CASING), (lens, LAMP))


STRIP = box((-10, 10), (-12, -10), (10, 12))


def strip_light(strip: Solid) -> Body:
    return lamp(strip, strip & box(x=(-9, 9)))


def neon(tube: Solid) -> Body:
    return built((tube & box(y=(-12, -10)), CASING._replace(finish="glow")))


def stator() -> Body:
    return built((drum(Y, (-12, -5), 12), CASING), (drum(Y, (-5, -3), 9), GUNMETAL))


def rotor_head() -> Body:
    return built((drum(Y, (9, 12), 11), CASING), (drum(Y, (-3, 9), 5), STEEL))


def piston(top: int) -> Body:
    return built((drum(Y, (-12, top), 12), CASING), (drum(Y, (top, top + 1), 9), YELLOW))


def piston_head() -> Body:
    return built((drum(Y, (8, 12), 12), CASING), (drum(Y, (-12, 8), 7), STEEL))


def hinge() -> Body:
    cheeks = (drum(Y, (6, 10), 7) | box((0, 9), (6, 10), (-7, 7))).both(Y)
    return built((slab(X, (9, 12), 10) | cheeks, CASING), (slab(Y, (10, 11), 2).both(Y), YELLOW))


def hinge_head() -> Body:
    knuckle = drum(Y, (-6, 6), 6) | box((-9, 0), (-6, 6), (-4, 4))
    return built((slab(X, (-12, -9), 10), CASING), (knuckle, STEEL))


def solar_panel(z: int, outline: Solid = BOX) -> Body:
    body = built((slab(Z, (z, z + 2)) & outline, CASING))
    body.paint(box((-11, 11), (-11, 11)), CELLS)
    return body


def gyroscope() -> Body:
    ball = lathe(Y, [(-8, 5), (-4, 9), (4, 9), (8, 5)], 3)
    return built(
        (slab(Y, (-12, -9)) | box((9, 11), (-9, 3), (-3, 3)).both(X), CASING),
        (ball, STEEL),
        (slab(Y, (-9, -8), 3), BLACK),
    )


def battery() -> Body:
    body = built((BOX, CASING), (box(ALL, (-8, 8), (11, 12)).both(Z) & box(x=(-9, 9)), BLACK))
    body.paint(box((-6, 6), (2, 5), (11, 12)).both(Z), CORE)
    return body


def reactor() -> Body:
    posts = box((8, 12), ALL, (8, 12)).both(X).both(Z)
    return built(
        (slab(Y, (8, 12)).both(Y) | posts, CASING),
        (drum(Y, (-8, 8), 9), GUNMETAL),
        (drum(Y, (-2, 2), 9), CORE),
        (ports(4, Y), BLACK),
    )


def container() -> Body:
    return built((bevelled(ALL, ALL, ALL, 2), CASING), (ports(4, X, Y, Z), YELLOW))


def landing_gear() -> Body:
    foot = prism(X, ALL, [(-12, -12), (-10, -12), (-7, -6), (-7, 6), (-10, 12), (-12, 12)])
    return built((box(ALL, (6, 12), (-4, 4)) | foot, CASING), (box((-5, 5), (-7, 6), (-2, 2)), STEEL))


def connector() -> Body:
    return built(
        (drum(Z, (-6, 12), 12), CASING), (drum(Z, (-12, -6), 9), YELLOW), (slab(Z, (-12, -11), 5), BLACK)
    )


def antenna() -> Body:
    mast = slab(Y, (-8, 3), 3) | slab(Y, (3, 12), 1)
    return built((slab(Y, (-12, -8)), CASING), (mast, STEEL), (box((-1, 1), (0, 1), (-9, 9)), GUNMETAL))


def beacon() -> Body:
    return built(
        (drum(Y, (-12, -2), 12), CASING), (drum(Y, (-2, 9), 6), GUNMETAL), (drum(Y, (9, 12), 9), LAMP)
    )


def dish() -> Body:
    bowl = lathe(Y, [(2, 4), (6, 12), (7, 12)], 4)
    return built(
        (drum(Y, (-12, -9), 7), CASING),
        (slab(Y, (-9, 2), 2), GUNMETAL),
        (bowl, PALE),
        (slab(Y, (7, 12), 1), STEEL),
    )


def wind_turbine() -> Body:
    blades = box((-11, 11), (0, 1), (-1, 1)).row(2, y=10) | box((10, 11), (0, 11), (-3, 3)).both(X)
    return built((slab(Y, (-12, -9), 4), CASING), (slab(Y, (-9, 11), 1), STEEL), (blades, PALE))


def tool(head: Solid) -> Body:
    return built(
        (prism(Z, (2, 12), octagon(ALL, ALL, 3)), CASING), (drum(Z, (-3, 2), 6), BLACK), (head, STEEL)
    )


def gravity_generator() -> Body:
    return built(
        (drum(Y, (7, 12), 11).both(Y), CASING), (drum(Y, (-7, 7), 7), GUNMETAL), (drum(Y, (-1, 1), 9), PLASMA)
    )


MACHINES: dict[str, Callable[[], Body]] = {
    "thruster-ion": ion_thruster,
    "thruster-hydrogen": hydrogen_thruster,
    "thruster-atmospheric": atmospheric_thruster,
    "thruster-flat": lambda: flat_thruster(BOX),
    "thruster-flat-d": lambda: flat_thruster(drum(Z, ALL, 12) | box(y=(-12, 0))),
    "wheel": wheel,
    "suspension": suspension,
    "tank": tank,
    "turret-gatling": gatling_turret,
    "turret-missile": missile_turret,
    "turret-cannon": cannon_turret,
    "gun": gun,
    "launcher": launcher,
    "railgun": railgun,
    "cockpit": lambda: cockpit(-12),
    "cockpit-long": lambda: cockpit(-8),
    "cockpit-open": open_cockpit,
    "lamp": lambda: lamp(box((-3, 3), (-2, 2), (11, 12)), box((-2, 2), (-1, 1), (10, 11))),
    "lamp-strip": lambda: strip_light(STRIP),
    "lamp-strips": lambda: strip_light(STRIP.both(Y)),
    "lamp-panel": lambda: lamp(slab(Z, (11, 12)), slab(Z, (11, 12), 11)),
    "lamp-inset": lambda: lamp(BOX, slab(Z, (-12, -11), 8)),
    "spotlight": lambda: lamp(drum(Z, (1, 12), 9), drum(Z, (0, 1), 7)),
    "floodlight": lambda: lamp(box(ALL, (-4, 4), (7, 12)), box((-10, 10), (-3, 3), (7, 8))),
    "neon": lambda: neon(box(z=(-1, 1))),
    "neon-corner": lambda: neon(box((-1, 12), z=(-1, 1)) | box((-1, 1), z=(-12, 1))),
    "stator": stator,
    "rotor-head": rotor_head,
    "piston": lambda: piston(2),
    "piston-short": lambda: piston(8),
    "piston-head": piston_head,
    "hinge": hinge,
    "hinge-head": hinge_head,
    "solar-panel": lambda: solar_panel(-12),
    "solar-panel-aft": lambda: solar_panel(5),
    "solar-panel-left": lambda: solar_panel(5, BOX.cut((1, 1, 0), (0, 0, 0))),
    "solar-panel-right": lambda: solar_panel(5, BOX.cut((-1, 1, 0), (0, 0, 0))),
    "gyroscope": gyroscope,
    "battery": battery,
    "reactor": reactor,
    "container": container,
    "landing-gear": landing_gear,
    "magnetic-plate": lambda: built((slab(Y, (8, 12), 11), CASING), (slab(Y, (6, 8), 9), YELLOW)),
    "connector": connector,
    "antenna": antenna,
    "beacon": beacon,
    "dish": dish,
    "wind-turbine": wind_turbine,
    "drill": lambda: tool(lathe(Z, [(-12, 4), (-8, 12), (-3, 12)], 4)),
    "tool": lambda: tool(box((3, 7), (-3, 3), (-12, -3)).both(X)),
    "gravity-generator": gravity_generator,
    "vent": lambda: built((slab(Z, (0, 12)), CASING), (box((-8, 8), (-8, -5), (0, 1)).row(3, y=6), BLACK)),
    "screen": lambda: built((slab(Z, (-12, -10)), CASING), (slab(Z, (-11, -10), 11), SCREEN)),
    "sensor": lambda: built((slab(Z, (9, 12), 4), CASING), (slab(Z, (8, 9), 2), SCREEN)),
}
