#!/usr/bin/env python3
"""Bring the .ts files up to date with the source, and list what is left to translate.

Usage: translations/update.py [--check]

With --check, no file is changed. The exit status is 1 while a string is missing or unfinished, or a
translation has other placeholders than its source.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
# The command line speaks English in every locale, as scripts read it.
FOLDERS = ["app/window", "core", "editor", "render"]
PLACEHOLDER = re.compile(r"%L?(\d+|n)")


def update(file: Path) -> None:
    # English is the source language, and needs a file for its plural forms alone.
    only = ["-pluralonly"] if file.stem.endswith("_en") else []
    options = ["-silent", "-no-obsolete", "-locations", "none", "-extensions", "cpp,h", "-I", ".", *only]
    command = [LUPDATE, *options, *FOLDERS, "-ts", str(file)]
    # It is shown only on failure: lupdate remarks on each use of a namespace whose header it did not read.
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(result.stderr)


def faults(file: Path) -> Iterator[str]:
    for context in ElementTree.parse(file).iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            translation = message.find("translation")
            assert translation is not None
            texts = [form.text or "" for form in translation.findall("numerusform") or [translation]]
            where = f"{file.name}: {context.findtext('name')}: {source!r}"
            if translation.get("type") == "unfinished" or not all(texts):
                yield f"{where} is not translated"
            elif any(set(PLACEHOLDER.findall(text)) != set(PLACEHOLDER.findall(source)) for text in texts):
                yield f"{where} has other placeholders in its translation"


def main() -> int:
    if sys.argv[1:] not in ([], ["--check"]):
        sys.exit(__doc__)
    found: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        for original in sorted((ROOT / "translations").glob("*.ts")):
            file = Path(shutil.copy(original, scratch)) if sys.argv[1:] else original
            update(file)
            found += faults(file)
    print("\n".join(found) or "Every string is translated.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
