#include "editor/features/drawing/fitted_preview.h"

#include "core/fit/fit_solid.h"

namespace hw {

void FittedPreview::request(const SolidToFit& solid) {
    if (wanted_ == solid)
        return;
    wanted_ = solid;
    jobs_.cancel(job_);
    job_ = jobs_.start(
        Jobs::Kind::Quiet, {}, this,
        [solid](Progress progress) { return fittedSolid(solid.spec, solid.block, solid.set, progress); },
        [this](Octree blocks) {
            blocks_ = std::move(blocks);
            arrived_();
        });
    jobs_.finishWithin(job_, std::chrono::milliseconds(25));
}

void FittedPreview::clear() {
    jobs_.cancel(job_);
    wanted_.reset();
    blocks_ = {};
}

} // namespace hw
