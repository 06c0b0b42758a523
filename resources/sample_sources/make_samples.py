#!/usr/bin/env python3
"""Make the device models in resources/data/models, and the sample ships in resources/data/samples.

Usage: resources/sample_sources/make_samples.py build/release/hullwright [PATTERN]

A pattern such as "models/game/*" makes only the files whose paths below resources/data fit it.
"""

import csv
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from fnmatch import fnmatch
from pathlib import Path

import capital_ship
import fighter
import freighter
from game_machines import MACHINES
from game_structures import STRUCTURES
from game_windows import WINDOWS
from models import MODELS
from yard import Body, Json

DATA = Path(__file__).resolve().parent.parent / "data"
SAMPLES = {
    "fighter": (fighter.build, fighter.LOOK),
    "freighter": (freighter.build, freighter.LOOK),
    "capital-ship": (capital_ship.build, capital_ship.LOOK),
}


def convert(program: str, ship: Body, look: Json | None, out: Path) -> None:
    out.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        blocks = Path(scratch) / "blocks.csv"
        with blocks.open("w", newline="") as file:
            csv.writer(file).writerows(ship.block_list())
        command: list[str | Path] = [program, "convert", blocks, out]
        if ship.symmetric:
            command += ["--mirror", "x"]
        for option, value in (("bodies", ship.body_list()), ("look", look)):
            if value:
                path = Path(scratch) / f"{option}.json"
                path.write_text(json.dumps(value))
                command += [f"--{option}", path]
        subprocess.run(command, check=True)


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    program, pattern = (*sys.argv[1:], "*")[:2]
    models = MODELS | {f"game/{name}": build for name, build in (WINDOWS | STRUCTURES | MACHINES).items()}
    files: list[tuple[str, Callable[[], Body], Json | None]]
    files = [(f"models/{name}.ship", build, None) for name, build in models.items()]
    files += [(f"samples/{name}.ship", build, look) for name, (build, look) in SAMPLES.items()]
    for path, build, look in files:
        if fnmatch(path, pattern):
            convert(program, build(), look, DATA / path)


if __name__ == "__main__":
    main()
