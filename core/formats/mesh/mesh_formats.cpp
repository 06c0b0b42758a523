#include "core/formats/mesh/mesh_formats.h"

#include "core/formats/mesh/mesh_export.h"
#include "core/formats/mesh/mesh_import.h"

#include <QCoreApplication>

namespace hw {
namespace {

struct MeshFormatText {
    Q_DECLARE_TR_FUNCTIONS(MeshFormatText)
};

} // namespace

std::vector<Format> meshFormats() {
    return {
        {"glb", MeshFormatText::tr("glTF binary"), true, importMesh, exportMesh},
        {"gltf", MeshFormatText::tr("glTF"), true, importMesh, exportMesh},
        {"obj", MeshFormatText::tr("Wavefront OBJ"), true, importMesh, exportMesh},
        {"stl", MeshFormatText::tr("STL"), true, importMesh, exportMesh},
        {"3mf", MeshFormatText::tr("3D Manufacturing Format"), true, importMesh, exportMesh},
        {"ply", MeshFormatText::tr("Stanford PLY"), true, importMesh, exportMesh},
        {"dae", MeshFormatText::tr("Collada"), true, importMesh, exportMesh},
        {"fbx", MeshFormatText::tr("Autodesk FBX"), true, importMesh, nullptr},
        {"3ds", MeshFormatText::tr("3D Studio"), true, importMesh, nullptr},
        {"off", MeshFormatText::tr("Object File Format"), true, importMesh, nullptr},
    };
}

} // namespace hw
