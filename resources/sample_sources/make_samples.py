#!/usr/bin/env python3
"""Make the sample ships in resources/data/samples.

Usage: resources/sample_sources/make_samples.py build/release/hullwright
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import capital_ship
import fighter
import freighter

SAMPLES = Path(__file__).resolve().parent.parent / "data" / "samples"
BUILDERS = {"fighter": fighter.build, "freighter": freighter.build, "capital-ship": capital_ship.build}


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    SAMPLES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name, build in BUILDERS.items():
            blocks = Path(scratch) / f"{name}.csv"
            build().write(blocks)
            subprocess.run(
                [sys.argv[1], "convert", blocks, SAMPLES / f"{name}.ship", "--mirror", "x"], check=True
            )


if __name__ == "__main__":
    main()
