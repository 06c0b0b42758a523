#pragma once

#include "render/backdrop.h"
#include "render/scene/camera.h"
#include "render/scene/scene_object.h"
#include "render/scene/sketch.h"

namespace hw {

/// Cells drawn over the ship. They are meshed once, and kept while `cells` is the same tree.
struct Overlay {
    enum class Style : std::uint8_t { Ghost, Tint };

    /// Blocks of the ship's catalogue.
    Octree cells;
    /// A ghost has its blocks' own colours and markings; a tint has `color`.
    Style style = Style::Ghost;
    Color color = 0xFF9A2E;
    float opacity = 0.55F;
    glm::ivec3 offset{0};
    /// Whether the parts that the ship hides show faintly through it.
    bool showsThrough = false;
    /// From its cells, after the offset, to the ship's.
    Placement placement = {};
};

struct ViewOptions {
    Backdrop backdrop = Backdrop::Studio;
    Theme theme = Theme::Dark;
    /// On the ground, with an arrow and a word at the nose's end, or else on the work plane.
    bool grid = true;
    bool blockEdges = true;
    /// Off draws every device as its marked box.
    bool deviceModels = true;
    /// In the bottom left corner, with its letters.
    bool axisGizmo = true;
    bool octreeCubes = false;
    /// These three are drawn at rest. While the camera moves, a slow renderer drops them.
    bool antiAliasing = true;
    bool ambientOcclusion = true;
    bool shadows = true;
    /// Off draws every record of every chunk, for checking that the shortcuts change nothing.
    bool shortcuts = true;

    friend bool operator==(const ViewOptions&, const ViewOptions&) = default;
};

/// All that one picture shows. It is cheap to copy.
struct Frame {
    Ship ship;
    /// The section view. Cut faces are capped.
    Box shown = Box::world();
    Camera camera;
    std::vector<Overlay> overlays;
    Sketch sketch;
    SceneObjects objects;
    ViewOptions options;
    /// For a drafting view, whose camera looks along an axis: where its work plane crosses that axis. The
    /// light then comes from the eye, and casts no shadows.
    std::optional<double> workPlane;

    /// It needs a colour attachment alone: no depth, and no multisampling.
    unsigned framebuffer = 0;
    /// Of the picture's bottom left corner in the framebuffer.
    glm::ivec2 deviceOrigin{0};
    glm::ivec2 deviceSize{1280, 720};
    double devicePixelRatio = 1;
    /// Of several panes, the one that the user is working in.
    bool isActive = false;
    /// Set while the camera, the section or a stroke is being dragged: quality may drop.
    bool moving = false;
    /// Does all meshing and refining before it returns, however long that takes: for saved pictures.
    bool finish = false;
    /// What a moving frame may take. Cells are merged only as far as it needs.
    double frameSeconds = 1.0 / 30;
};

struct FrameStats {
    /// Draw again soon, even if nothing changed: meshing or refining is not finished.
    bool wantsAnotherFrame = false;
    /// Whether it is the still picture, and not a rough frame.
    bool isFinished = true;
    /// Below 1 while parts of a ship are still missing from the picture.
    double meshingProgress = 1;
    std::uint64_t recordsDrawn = 0;
    std::uint64_t modelsDrawn = 0;
    std::uint64_t raysCast = 0;
    std::uint64_t chunksDrawn = 0;
    std::uint64_t chunksCulled = 0;
    /// Bodies other than the main one count too.
    std::uint64_t objectsDrawn = 0;
    /// Boxes tested against the frustum.
    std::uint64_t boxTests = 0;
    std::uint64_t bytesUploaded = 0;
    /// The most pixels that a coarse cell spans. Zero where every block is drawn.
    double coarsestPixels = 0;

    FrameStats& operator+=(const FrameStats& other) {
        wantsAnotherFrame = wantsAnotherFrame || other.wantsAnotherFrame;
        isFinished = isFinished && other.isFinished;
        meshingProgress = std::min(meshingProgress, other.meshingProgress);
        coarsestPixels = std::max(coarsestPixels, other.coarsestPixels);
        for (const auto count :
             {&FrameStats::recordsDrawn, &FrameStats::modelsDrawn, &FrameStats::raysCast,
              &FrameStats::chunksDrawn, &FrameStats::chunksCulled, &FrameStats::objectsDrawn,
              &FrameStats::boxTests, &FrameStats::bytesUploaded})
            this->*count += other.*count;
        return *this;
    }

    /// What drawing costs, in records. A usual model has a few hundred faces.
    std::uint64_t load() const { return recordsDrawn + 300 * modelsDrawn; }
};

} // namespace hw
