#pragma once

#include "core/model/block.h"
#include "core/storage/input_file.h"

#include <QStringList>

/// A MagicaVoxel file, in its own Z-up axes.
namespace hw::vox {

inline constexpr int maxModelSide = 256;
inline constexpr int bytesPerVoxel = 4;
inline constexpr std::size_t maxInstances = 1'000'000;

/// The finishes, in their order, and then two types.
enum class Material : std::uint8_t { Matte, Gloss, Metal, Glow, Glass, Light };
/// The block type that stands for each material.
inline constexpr std::array typeOfMaterial{"hull", "hull", "hull", "hull", "glass", "light"};
constexpr Finish finishOf(Material material) {
    return material > Material::Glow ? Finish::Matte : static_cast<Finish>(material);
}
/// A glow's strength is `_emit` times this to the power of `_flux`.
inline constexpr double fluxStep = 4;

struct Model {
    glm::ivec3 size{0};
    /// Where the voxels start in the file. Each is x, y, z and a colour index.
    qint64 offset = 0;
    qint64 voxelCount = 0;
};

/// A voxel v of the model lies in the cell `rotation.mapCell(v - size / 2) + translation`.
struct Instance {
    std::size_t model = 0;
    AxisMap rotation;
    glm::ivec3 translation{0};
    /// The innermost of `Scene::objects` that it is in, or -1.
    int object = -1;
};

/// A transform that has a name.
struct Object {
    /// Points into `Scene::nodeChunks`.
    std::string_view name;
    /// The place of an earlier one, or -1.
    int parent = -1;
};

struct Scene {
    std::vector<Model> models;
    /// Those that show in the first frame. Where they overlap, the later one wins.
    std::vector<Instance> instances;
    std::vector<Object> objects;
    std::vector<QByteArray> nodeChunks;
    /// By colour index; 0 is an empty cell.
    std::array<Color, 256> palette{};
    std::array<Material, 256> materials{};
    /// The roughness or strength of the material's finish, where the file gives it.
    std::array<std::optional<double>, 256> figures{};
    QStringList warnings;
};

/// Reads all but the voxels. Throws FileError.
Scene parseScene(InputPieces& input);

} // namespace hw::vox
