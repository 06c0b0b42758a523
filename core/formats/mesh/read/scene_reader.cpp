#include "core/formats/mesh/read/scene_reader.h"

#include "core/formats/mesh/read/assimp/assimp_reader.h"
#include "core/formats/mesh/read/binary_stl_reader.h"
#include "core/formats/mesh/read/content_check.h"
#include "core/formats/mesh/read/gltf/gltf_reader.h"
#include "core/formats/mesh/read/obj/obj_reader.h"
#include "core/formats/mesh/read/polygon_lists/polygon_lists.h"
#include "core/formats/mesh/read/three_mf/three_mf_reader.h"

#include <map>

namespace hw {

void readScene(const QString& path, SceneBuilder& scene) {
    using Reader = void (*)(MeshFile&, SceneBuilder&);
    // Assimp misreads these formats, or drops part of them.
    const std::map<QString, Reader> readers{{"gltf", readGltf}, {"glb", readGltf}, {"3mf", readThreeMf},
                                            {"obj", readObj},   {"ply", readPly},  {"off", readOff}};
    MeshFile file = checkedMeshFile(path);
    const auto reader = readers.find(file.extension);
    if (file.isBinaryStl)
        readBinaryStl(file, scene);
    else
        (reader == readers.end() ? readWithAssimp : reader->second)(file, scene);
    scene.finish();
}

} // namespace hw
