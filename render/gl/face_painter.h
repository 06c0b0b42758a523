#pragma once

#include "render/gl/model_buffers.h"
#include "render/gl/program.h"
#include "render/gl/record_feed.h"
#include "render/shading/lights.h"

namespace hw {

/// One grid, seen one way. The view is in the grid's own space.
struct GridDraw {
    GridBuffers* buffers = nullptr;
    View view;
    DrawList list;
    Placement placement = {};
    Finishes finishes = {};
};

struct ShadowSource {
    GLuint depths = 0;
    View view;
};

struct FaceStyle {
    /// Samples for each logical pixel, or zero for no block edges.
    float edgeScale = 0;
    const ShadowSource* shadows = nullptr;
    /// Gives each face one sheen, and not each pixel its own.
    bool isRough = false;
};

/// Draws face records and models, with the plainest shader that will do: on a software renderer, each line
/// costs.
class FacePainter {
public:
    /// See RecordFeed.
    FacePainter(Gl& gl, std::optional<std::size_t> mostFetched);

    /// For all that is drawn from now on.
    void setLights(const Lights& lights) { lights_ = lights; }
    void drawOpaque(const GridDraw& grid, const FaceStyle& style);
    /// Panes darken what lies behind them, and then all lighten it. Both steps give the same result in any
    /// order, so glass needs no sorting.
    void drawGlass(const std::vector<GridDraw>& grids, const FaceStyle& style);
    void drawDepth(const GridDraw& grid, unsigned buckets, const DrawState& state);
    /// `tint.a` is how much of the tint replaces the blocks' colours.
    void drawSeeThrough(const GridDraw& grid, unsigned buckets, const FaceStyle& style, const glm::vec4& tint,
                        float opacity, const DrawState& state);
    /// The models of the list alone, with their glass seen through.
    void drawGhostModels(const GridDraw& grid, const DrawState& state);

private:
    /// What records and models have in common. Returns the point that places are measured from.
    glm::dvec3 setUp(Program& program, const GridDraw& grid, const FaceStyle& style, std::string defines);
    void setUpRecords(const GridDraw& grid, const FaceStyle& style, std::string defines, bool marked,
                      bool pieces);
    GLuint markingTexture();
    GLuint pieceTexture();

    Gl& gl_;
    Program program_;
    Program modelProgram_;
    ModelBuffers models_;
    RecordFeed feed_;
    GlObject quadBuffer_;
    GlObject quadTexture_;
    Lights lights_;
    std::size_t sentQuads_ = 0;
    std::optional<GlObject> markings_;
};

} // namespace hw
