#include "core/formats/mesh/read/assimp/assimp_scene.h"

#include "core/formats/mesh/read/mesh_note.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/scene.h>

namespace hw {
namespace {

/// What Assimp reads through: the checked bytes of the mesh, and the files that it names.
class MeshFileSystem : public Assimp::IOSystem {
public:
    explicit MeshFileSystem(const MeshFile& file) : file_(file) {}

    QString meshName() const { return "mesh." + file_.extension; }

    bool Exists(const char* name) const override {
        return isMesh(name) || !findCompanion(file_.folder, name).isEmpty();
    }

    Assimp::IOStream* Open(const char* name, const char* mode) override {
        if (isMesh(name))
            return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(file_.bytes.constData()),
                                              file_.bytes.size());
        const QString path = findCompanion(file_.folder, name);
        if (path.isEmpty())
            missing << QDir::cleanPath(name);
        return path.isEmpty() ? nullptr : disk_.Open(QFile::encodeName(path), mode);
    }

    void Close(Assimp::IOStream* stream) override { delete stream; }
    char getOsSeparator() const override { return disk_.getOsSeparator(); }

    QStringList missing;

private:
    bool isMesh(const QString& name) const { return name == meshName() || name == "./" + meshName(); }

    const MeshFile& file_;
    Assimp::DefaultIOSystem disk_;
};

} // namespace

const aiScene& importWithAssimp(const MeshFile& file) {
    Assimp::Importer importer;
    auto* const files = new MeshFileSystem(file);
    importer.SetIOHandler(files);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_IGNORE_UP_DIRECTION, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    const aiScene* const scene = importer.ReadFile(files->meshName().toStdString(), 0);
    if (scene && scene->mRootNode)
        return *importer.GetOrphanedScene();

    const QString words = importer.GetErrorString();
    if (words.contains("bad_alloc") || words.contains("bad_array_new_length"))
        throw MeshNote(MeshNote::Kind::OutOfMemory);
    if (!files->missing.isEmpty())
        throw MeshNote(MeshNote::Kind::MissingPart, files->missing.front());
    throw MeshNote(MeshNote::Kind::Unreadable, words.simplified().left(300));
}

} // namespace hw
