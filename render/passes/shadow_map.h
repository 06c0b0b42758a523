#pragma once

#include "render/gl/target.h"
#include "render/passes/scene_pass.h"
#include "render/scene/stale_tiles.h"

namespace hw {

/// The ships' depths as the key light sees them. It outlasts the camera's turns, and an edit
/// redraws only the tiles that it touched.
class ShadowMap {
public:
    ShadowMap(Gl& gl, FacePainter& faces, ScenePass& scene);

    /// Covers all ships, or the part around the target where they reach far beyond what the camera sees.
    void fit(const Camera& camera);
    void markChanged(const Bounds& bounds) { stale_.mark(source_.view.rectAround(bounds).grown(1)); }
    void markAllChanged() { source_.view = {}; }

    bool isFresh() const { return !stale_.any(); }
    /// Returns whether it is up to date.
    bool refine(const Detail& detail, const Deadline& deadline);
    const ShadowSource& source() const { return source_; }
    /// A copy for rays, in rows from the bottom.
    std::span<const std::uint32_t> depths();

private:
    Gl& gl_;
    FacePainter& faces_;
    ScenePass& scene_;
    Target target_;
    ShadowSource source_;
    StaleTiles stale_;
    CastTile cast_;
    std::vector<std::uint32_t> copy_;
    /// Where the copy is behind.
    StaleTiles uncopied_;
};

} // namespace hw
