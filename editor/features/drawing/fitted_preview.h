#pragma once

#include "core/edit/solids.h"
#include "editor/document/jobs.h"

namespace hw {

struct SolidToFit {
    SolidSpec spec;
    Block block;
    ShapeSet set = ShapeSet::All;

    friend bool operator==(const SolidToFit&, const SolidToFit&) = default;
};

/// Fits the solid that is being drawn on another thread, so that the drag stays fluid.
class FittedPreview : public QObject {
public:
    /// `arrived` is called when blocks come that were not ready at once.
    FittedPreview(Jobs& jobs, std::function<void()> arrived) : jobs_(jobs), arrived_(std::move(arrived)) {}

    /// Starts on this solid, unless that was done already, and waits a moment for it.
    void request(const SolidToFit& solid);
    void clear();

    /// Those of an earlier request stand in until the last one's are ready.
    const Octree& blocks() const { return blocks_; }

private:
    Jobs& jobs_;
    std::function<void()> arrived_;
    std::optional<SolidToFit> wanted_;
    Jobs::Id job_ = 0;
    Octree blocks_;
};

} // namespace hw
