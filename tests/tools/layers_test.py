#!/usr/bin/env python3
"""Give .ci/layers small source trees with one include each."""

import subprocess
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / ".ci" / "layers"

ALLOWED = [
    ("core/model/a.cpp", '"core/base/b.h"'),
    ("core/formats/mesh/read/a.cpp", '"core/formats/mesh/b.h"'),
    ("core/formats/new/a.cpp", '"core/formats/format.h"'),
    ("core/platform/a.cpp", "<unistd.h>"),
    ("editor/tools/a.cpp", '"render/scene/b.h"'),
    ("editor/features/new/ui/a.cpp", '"editor/features/new/b.h"'),
    ("editor/features/new/ui/a.cpp", '"editor/shell/b.h"'),
]
REFUSED = [
    ("core/model/a.cpp", '"core/edit/b.h"'),
    ("core/model/a.cpp", "<core/edit/b.h>"),
    ("core/model/a.cpp", '"core/model/../edit/b.h"'),
    ("core/model/a.cpp", '"tests/support/b.h"'),
    ("core/new/a.cpp", "<vector>"),
    ("core/storage/a.cpp", "<sys/stat.h>"),
    ("core/formats/a.cpp", '"core/formats/vox/b.h"'),
    ("core/formats/csv/a.cpp", '"core/formats/vox/b.h"'),
    ("app/cli/a.cpp", '"core/formats/blueprint/b.h"'),
    ("app/new/a.cpp", "<vector>"),
    ("app/window/a.cpp", '"editor/features/hangar/ui/b.h"'),
    ("editor/tools/a.cpp", '"render/gl/b.h"'),
    ("editor/viewport/a.cpp", '"editor/shell/b.h"'),
    ("editor/shell/a.cpp", '"editor/features/hangar/b.h"'),
    ("editor/features/a.cpp", '"editor/features/hangar/b.h"'),
    ("editor/features/parts/a.cpp", '"editor/features/parts/ui/b.h"'),
    ("editor/features/parts/a.cpp", '"editor/shell/b.h"'),
    ("editor/features/parts/ui/a.cpp", '"editor/features/hangar/b.h"'),
]


class LayersTest(unittest.TestCase):
    def check(self, file: str, header: str) -> "subprocess.CompletedProcess[str]":
        with tempfile.TemporaryDirectory() as root:
            (Path(root) / file).parent.mkdir(parents=True)
            (Path(root) / file).write_text(f"#include {header}\n")
            return subprocess.run([CHECK, root], capture_output=True, text=True, check=False)

    def test_allowed(self) -> None:
        for file, header in ALLOWED:
            with self.subTest(file=file, header=header):
                self.assertEqual(self.check(file, header).returncode, 0)

    def test_refused(self) -> None:
        for file, header in REFUSED:
            with self.subTest(file=file, header=header):
                result = self.check(file, header)
                self.assertEqual(result.returncode, 1)
                self.assertIn(file, result.stdout)


if __name__ == "__main__":
    unittest.main()
