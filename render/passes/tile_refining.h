#pragma once

#include "render/passes/scene_pass.h"
#include "render/scene/stale_tiles.h"

namespace hw {

/// How a kept picture is drawn in tiles.
struct Tiling {
    /// The most pixels to a tile's side.
    int longest;
    /// For `DistantShip::suits`.
    glm::ivec2 samples;
    double largestCastCell;
    std::function<View(const PixelRect&)> viewOf;
    /// Where `isCast`, the plan leaves the edited ship to rays. Returns false if they met the deadline.
    std::function<bool(const PixelRect&, const ScenePass::Plan&, bool isCast)> draw;
};

/// Draws stale tiles until the deadline. It halves those that hold much, so that none takes long.
void refineTiles(Gl& gl, ScenePass& scene, StaleTiles& stale, const Tiling& tiling, const Detail& detail,
                 const Deadline& deadline);

} // namespace hw
