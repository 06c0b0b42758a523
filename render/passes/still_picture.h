#pragma once

#include "render/gl/flat_painter.h"
#include "render/gl/target.h"
#include "render/passes/shadow_map.h"

namespace hw {

/// What a frame draws: all of its picture, or one window of a picture that is too large to draw at once.
struct RenderView {
    /// Of the whole picture.
    View whole;
    DepthRange depths;
    PixelRect window;

    View view() const { return whole.cropped(window); }
    friend bool operator==(const RenderView&, const RenderView&) = default;
};

/// What the still pictures of all panes share.
struct StillResources {
    StillResources(Gl& gl, FacePainter& faces, ScenePass& scene);

    ShadowMap shadows;
    Program resolve;
    GlObject noVertices;
    Target tile;
};

/// The scene at full quality, in colour and depth, kept while the camera rests. It is drawn in tiles: a
/// large ship then leaves the window time to answer, and an edit redraws only what it and its shadow cover.
class StillPicture {
public:
    StillPicture(Gl& gl, StillResources& shared, FlatPainter& flat, ScenePass& scene);

    /// Finds what differs from the last frame. Returns whether the whole picture must be drawn anew.
    /// The shadows are fitted to the `lead` camera.
    bool update(const Frame& frame, const RenderView& renderView, const BodyIndex::Changes& changes,
                const Camera& lead);
    /// Draws stale tiles until the deadline.
    void refine(const Deadline& deadline);

    bool isComplete() const { return !allStale_ && !stale_.any(); }
    /// Whether the last whole picture took so little time that every frame can be one.
    bool isQuick() const { return isQuick_; }
    /// What it holds. It is a pass over all bodies in view.
    FrameStats count();
    Target& target() { return target_; }

private:
    bool markEdits(const BodyIndex::Changes& changes);
    void markWithShadow(const Bounds& changed);
    float leastOcclusion() const;
    /// More than ambient occlusion looks in this view, and so how much is drawn around a tile.
    int margin() const;
    void begin();
    bool castTile(const View& view, const Deadline& deadline);
    void drawTile(const PixelRect& rect, const ScenePass::Plan& plan, bool isCast);
    bool hasShadows() const { return last_.options.shadows && !last_.workPlane; }
    int samples() const { return last_.options.antiAliasing ? 2 : 1; }

    Gl& gl_;
    FlatPainter& flat_;
    ScenePass& scene_;
    StillResources& shared_;
    Target target_;

    Frame last_;
    RenderView renderView_;
    bool allStale_ = true;
    bool isQuick_ = false;
    StaleTiles stale_;
    CastTile cast_;
    /// The sum over the tiles that were drawn since it was begun.
    FrameStats tileStats_;
};

} // namespace hw
