#pragma once

#include "render/gl/target.h"
#include "render/passes/still_picture.h"

namespace hw {

/// The scene while the camera moves, or until the still picture is done: with no shadows or anti-aliasing,
/// and with cells as coarse as they must be.
class RoughPicture {
public:
    RoughPicture(Gl& gl, FlatPainter& flat, ScenePass& scene) : flat_(flat), scene_(scene), kept_(gl) {}

    /// Draws into `canvas`, with a load of at most `mostLoad` if any roughness gives that. At rest it keeps
    /// the picture, and copies that until `forget` is called.
    FrameStats draw(Target& canvas, const Frame& frame, const RenderView& renderView, double mostLoad,
                    const Deadline& deadline);
    bool isKept() const { return keptStats_.has_value(); }
    void forget() { keptStats_.reset(); }
    /// For a new ship: the coarsest cells are meshed soonest.
    void beginCoarse() { roughness_ = coarsestRoughness; }
    /// Lets the next drag find out anew what finer cells cost.
    void rest() { finerCosts_ = 1; }

private:
    static constexpr int coarsestRoughness = 3;
    /// Roughness 0 draws every block.
    static Detail detailOf(int roughness, const Frame& frame);

    ScenePass::Plan plan(const Frame& frame, const View& view, double mostLoad, const Deadline& deadline);

    FlatPainter& flat_;
    ScenePass& scene_;
    int roughness_ = coarsestRoughness;
    /// The load of the next finer roughness over that of this one, as last seen.
    double finerCosts_ = 1;
    Target kept_;
    std::optional<FrameStats> keptStats_;
};

} // namespace hw
