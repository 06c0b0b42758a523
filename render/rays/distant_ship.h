#pragma once

#include "core/mesh/display/deadline.h"
#include "render/rays/ray_scene.h"
#include "render/scene/view.h"

namespace hw {

/// The samples of one tile. Casting them may take several frames.
struct CastTile {
    View view;
    /// In rows from the bottom, as `Target::write` takes them.
    std::vector<std::uint32_t> colors;
    std::vector<std::uint32_t> depths;
    int rowsDone = 0;
    /// Of the ship that those rows show.
    std::uint64_t revision = 0;
};

/// The edited ship, where it has more faces than the picture has samples. One ray a sample then finds the
/// same picture sooner, at a cost that follows the pixels, and nothing needs meshing.
class DistantShip {
public:
    /// The colour of a sample. It is called on all cores.
    using Shader = std::function<std::uint32_t(const RayScene::Sight&, const Ray&)>;

    explicit DistantShip(const BodyIndex& ship) : ship_(ship) {}

    void markChanged();
    /// Whether to cast a tile of a picture of `samples`: the ship is large enough, and no cell in the tile
    /// spans `largestCell` of its pixels.
    bool suits(const View& tile, const glm::ivec2& samples, double largestCell);
    /// Goes on with the tile until the deadline, or begins it for another view. Returns whether it is done.
    /// Without a shader it makes a shadow map: no colours, and depths that are one pixel's slope deeper.
    bool cast(CastTile& tile, const View& view, const Shader& shader, const Deadline& deadline);

private:
    const BodyIndex& ship_;
    std::uint64_t revision_ = 1;
    std::optional<std::uint64_t> bricks_;
    RayScene::Walkers walkers_;
    std::optional<RayScene> scene_;
};

} // namespace hw
