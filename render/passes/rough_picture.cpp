#include "render/passes/rough_picture.h"

namespace hw {
namespace {

/// Finer cells must fit with this much to spare, or a turn of the camera would flicker between two levels.
constexpr double loadMargin = 1.2;

double loadOf(const ScenePass::Plan& plan) {
    return std::max(static_cast<double>(plan.stats.load()), 1.0);
}

} // namespace

Detail RoughPicture::detailOf(int roughness, const Frame& frame) {
    constexpr std::array<Detail, coarsestRoughness + 1> details{
        {finishedDetail, {1.5, true, 24}, {3, true, 48}, {6, true, 192}}};
    return detailIn(frame, details[frame.options.shortcuts ? roughness : 0]);
}

ScenePass::Plan RoughPicture::plan(const Frame& frame, const View& view, double mostLoad,
                                   const Deadline& deadline) {
    const auto planFor = [&](int roughness) {
        return scene_.plan(view, detailOf(roughness, frame), deadline);
    };
    if (std::isinf(mostLoad))
        return planFor(roughness_ = 0);
    ScenePass::Plan plan = planFor(roughness_);
    // A ship that is not meshed yet, or a far view of a huge one, would keep the picture empty for long.
    while ((loadOf(plan) > mostLoad || !plan.isComplete()) && roughness_ < coarsestRoughness) {
        const double finerLoad = loadOf(plan);
        plan = planFor(++roughness_);
        finerCosts_ = std::max(finerLoad / loadOf(plan), 1.0);
    }
    while (roughness_ > 0 && plan.isComplete() && loadOf(plan) * finerCosts_ * loadMargin <= mostLoad) {
        ScenePass::Plan finer = planFor(roughness_ - 1);
        if (!finer.isComplete() || loadOf(finer) > mostLoad) {
            // Half the side makes four times the cells on a surface.
            finerCosts_ = finer.isComplete() ? loadOf(finer) / loadOf(plan) : 4;
            return planFor(roughness_);
        }
        plan = std::move(finer);
        --roughness_;
        finerCosts_ = 1;
    }
    return plan;
}

FrameStats RoughPicture::draw(Target& canvas, const Frame& frame, const RenderView& renderView,
                              double mostLoad, const Deadline& deadline) {
    if (keptStats_) {
        kept_.copyTo(canvas.framebuffer(), GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        canvas.bind();
        return *keptStats_;
    }
    ScenePass::Plan plan = this->plan(frame, renderView.view(), mostLoad, deadline);
    plan.stats.isFinished = false;
    plan.stats.coarsestPixels = detailOf(roughness_, frame).coarsestPixels;
    canvas.bind();
    canvas.clear();
    flat_.drawBackdrop(frame, renderView.window);
    scene_.draw(plan,
                {frame.options.blockEdges ? static_cast<float>(frame.devicePixelRatio) : 0, nullptr, true});
    if (!frame.moving && plan.isComplete()) {
        kept_.resize(canvas.size());
        canvas.copyTo(kept_.framebuffer(), GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        canvas.bind();
        keptStats_ = plan.stats;
    }
    return plan.stats;
}

} // namespace hw
