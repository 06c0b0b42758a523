#include "render/passes/overlay_pass.h"

#include "core/model/bodies/posed.h"
#include "render/shading/lighting.h"

namespace hw {
namespace {

/// Overlays are drawn on every hover, so beyond this they take a level of detail even at rest.
constexpr std::uint64_t mostExactCells = 2'000'000;
constexpr std::uint64_t mostExactBricks = 20'000;
constexpr double hugeCellPixels = 3;
/// The still picture's depths are those of one sample, up to half a pixel away.
constexpr float overlayLift = 1.5F;
constexpr float hiddenShare = 0.3F;
constexpr std::uint64_t mostModelledCells = 4096;
/// Of a ghost's opacity, for a box that has its model inside.
constexpr float shareAroundModel = 0.35F;

/// The marking on a box does not tell how a window or a catwalk is turned.
bool holdsOnlyFramedModels(const DrawList& list, const Catalog& catalog) {
    return !list.devices.empty() && list.recordCount() == 0 &&
           std::ranges::all_of(list.devices, [&](const Device& device) {
               return catalog[device.block.type()].model->isFramed;
           });
}

} // namespace

/// An overlay keeps the buffers of the same tree; the others take those left over, and mesh the difference.
void OverlayPass::matchBuffers(const std::vector<Overlay>& overlays) {
    std::vector<std::unique_ptr<GridBuffers>> spare = std::exchange(buffers_, {});
    buffers_.resize(overlays.size());
    for (const bool needsSameTree : {true, false}) {
        for (std::size_t i = 0; i < overlays.size(); ++i) {
            const auto fits = [&](const std::unique_ptr<GridBuffers>& old) {
                return old && (!needsSameTree || old->mesh().blocks().isSameTree(overlays[i].cells));
            };
            if (const auto found = std::find_if(spare.begin(), spare.end(), fits);
                !buffers_[i] && found != spare.end())
                buffers_[i] = std::move(*found);
            else if (!buffers_[i] && !needsSameTree)
                buffers_[i] = std::make_unique<GridBuffers>(gl_);
        }
    }
}

void OverlayPass::draw(const Frame& frame, const View& view, const Detail& detail, const Deadline& deadline,
                       FrameStats& stats) {
    matchBuffers(frame.overlays);
    const FaceStyle style{frame.options.blockEdges ? static_cast<float>(frame.devicePixelRatio) : 0};
    for (std::size_t i = 0; i < frame.overlays.size(); ++i) {
        const Overlay& overlay = frame.overlays[i];
        GridBuffers& buffers = *buffers_[i];
        const bool isTint = overlay.style == Overlay::Style::Tint;
        const Placement placement = overlay.placement * Placement{overlay.offset};
        const View local = view.within(placement);
        const bool isCut = isTint && frame.shown != Box::world();
        buffers.mesh().setBlocks(overlay.cells, frame.ship.catalog,
                                 isCut ? shownIn(placement, overlay.cells.bounds(), frame.shown)
                                       : Box::world());
        // A parallel view leaves the eye to the pane that has one.
        if (!local.isOrthographic())
            buffers.mesh().setEye(glm::dvec3(local.eye));

        const bool isHuge =
            (overlay.cells.cellCount() > mostExactCells || overlay.cells.brickCount() > mostExactBricks) &&
            !frame.finish;
        // A box shows the room that a device takes.
        const Detail chosen{std::max(detail.coarsestPixels,
                                     isHuge && detail.culls ? hugeCellPixels * frame.devicePixelRatio : 0),
                            detail.culls};
        const GridDraw draw{&buffers, local, buffers.chunks().choose(local, chosen, deadline), placement};
        stats.meshingProgress = std::min(stats.meshingProgress, draw.list.progress);
        stats.recordsDrawn += draw.list.recordCount();
        stats.bytesUploaded += buffers.upload();

        const glm::vec4 tint(channelsOf(overlay.color), isTint ? 1 : 0);
        if (overlay.showsThrough)
            faces_.drawSeeThrough(draw, allBuckets, {}, tint, overlay.opacity * hiddenShare,
                                  {DrawState::Blend::Over, GL_GREATER, false, true, overlayLift});
        float opacity = overlay.opacity;
        if (!isTint && frame.options.deviceModels && overlay.cells.cellCount() <= mostModelledCells) {
            const GridDraw models{&buffers, local, buffers.chunks().choose(local, {0, false, 0}, deadline),
                                  placement};
            stats.bytesUploaded += buffers.upload();
            if (holdsOnlyFramedModels(models.list, *frame.ship.catalog)) {
                faces_.drawGhostModels(models,
                                       {DrawState::Blend::Over, GL_LEQUAL, true, true, overlayLift / 2});
                opacity *= shareAroundModel;
            }
        }
        // Only the nearest face is blended, so that an overlay reads as one body.
        faces_.drawDepth(draw, allBuckets, {DrawState::Blend::DepthOnly, GL_LEQUAL, true, true, overlayLift});
        faces_.drawSeeThrough(draw, allBuckets, style, tint, opacity,
                              {DrawState::Blend::Over, GL_LEQUAL, false, true, overlayLift});
    }
}

} // namespace hw
