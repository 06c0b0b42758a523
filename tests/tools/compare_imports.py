"""Compare the bounds of Hullwright's mesh imports with Blender's. `check_meshes.py` calls this."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

LENGTH = 64
# Blender has no importer for 3DS, 3MF or OFF.
EXTENSIONS = {".dae", ".fbx", ".glb", ".gltf", ".obj", ".ply", ".stl"}
DAMAGED_FOLDER = re.compile("invalid|fuzz", re.IGNORECASE)
SILENT = "differ in silence"

# Prints the size of all faces that have an area, as posed, in the ship's axes.
MEASURE = """
import bpy, json, numpy, sys
from io_scene_gltf2.blender.imp.gltf2_blender_scene import BlenderScene
BlenderScene.create_animations = staticmethod(lambda gltf: None)  # An import takes the pose at rest.
numpy.bool = bool  # Blender 3.4's glTF importer predates this NumPy.
file = sys.argv[-1]
bpy.ops.wm.read_factory_settings(use_empty=True)
extension = file.rsplit(".", 1)[1].lower()
{"dae": bpy.ops.wm.collada_import, "fbx": bpy.ops.import_scene.fbx, "obj": bpy.ops.wm.obj_import,
 "ply": bpy.ops.import_mesh.ply, "stl": bpy.ops.import_mesh.stl}.get(extension, bpy.ops.import_scene.gltf)(
    filepath=file, **({"use_anim": False} if extension == "fbx" else {}))
points = []
for instance in bpy.context.evaluated_depsgraph_get().object_instances:
    if instance.object.type == "MESH":
        mesh = instance.object.data
        used = {vertex for face in mesh.polygons if face.area > 0 for vertex in face.vertices}
        points += [instance.matrix_world @ mesh.vertices[vertex].co for vertex in used]
print("RESULT", json.dumps([float(size) for size in numpy.ptp(numpy.array(points), axis=0)[[0, 2, 1]]]))
"""


def in_blender(script: str, file: Path) -> str | None:
    """Return what the script prints after RESULT."""
    # Debian's Blender takes the libraries of the first Python on the path, which must be the system's.
    blender = ["env", f"PATH={os.defpath}", str(shutil.which("blender")), "--background"]
    try:
        report = subprocess.run([*blender, "--python-expr", script, "--", str(file)], capture_output=True,
                                text=True, errors="replace", timeout=120, check=False).stdout
    except subprocess.TimeoutExpired:
        return None
    found = re.search("RESULT (.*)", report)
    return found[1] if found else None


def verdict_on(program: str, model: Path, ship: Path) -> tuple[str, str]:
    """Return the kind of outcome, and its particulars."""
    measured = in_blender(MEASURE, model)
    theirs: list[float] = json.loads(measured) if measured else [0]
    if not max(theirs) > 0:
        return "do not open in Blender, or have no faces there", ""
    convert = subprocess.run([program, "convert", model, ship, "--length", str(LENGTH)], capture_output=True,
                             text=True, check=False)
    messages = convert.stderr.replace(f"{model}: ", "").strip()
    if convert.returncode != 0:
        return "are refused, with the cause", messages
    info = subprocess.run([program, "info", ship, "--json"], capture_output=True, check=True).stdout
    ours: list[int] = json.loads(info)["size"]
    wanted = [round(size * LENGTH / max(theirs), 1) for size in theirs]
    if all(abs(our - their) <= 1 for our, their in zip(ours, wanted)):
        return "agree within a block", ""
    # That a mesh is open says nothing of its bounds.
    warned = any("mesh is open" not in line for line in messages.splitlines())
    return "differ, with a warning" if warned else SILENT, f"{ours} against {wanted}. {messages}"


def compare_imports(program: str, folder: Path) -> bool:
    """Print the counts, and return whether some models were compared and none differs in silence."""
    models = [file for file in sorted(folder.rglob("*"))
              if file.suffix.lower() in EXTENSIONS and not DAMAGED_FOLDER.search(str(file.parent.relative_to(folder)))]
    counts: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for model in models:
            verdict, particulars = verdict_on(program, model, Path(scratch, "model.ship"))
            counts[verdict] += 1
            if particulars:
                print(f"{model.relative_to(folder)}: {particulars}", flush=True)
    for verdict, count in counts.most_common():
        print(f"{count} of {len(models)} models {verdict}")
    return counts["agree within a block"] > 0 and counts[SILENT] == 0
