#pragma once

#include "render/frame.h"
#include "render/guides/flat_batch.h"

namespace hw {

/// The ground grid: it lies under the ship, with a margin, and its lines are never closer than is legible.
class GroundGrid {
public:
    /// `drawn` is around what is drawn of the ship.
    GroundGrid(const Frame& frame, const Bounds& drawn);

    /// The lines, the two axes and an arrow at the nose's end.
    void addTo(FlatBatch& batch) const;
    /// Of an image four times as wide as high, beside the arrow, that is upright for the camera.
    Placement labelPlacement() const;
    const Ink& labelInk() const { return ink_; }
    Bounds bounds() const;

private:
    glm::dvec3 pointAt(int axis, double across, double along) const;
    double arrowSize() const;

    Bounds area_;
    int step_ = 1;
    /// How plainly the finest lines show, from 0 to 1.
    float fineness_ = 1;
    bool seenFromFore_;
    bool seenFromAbove_;
    Ink ink_;
};

/// It fills the picture of a drafting view.
void addWorkPlaneGrid(FlatBatch& batch, const Frame& frame);
void addAxisGizmo(FlatBatch& batch, const Camera& camera);
void addBoundsOutline(Sketch& sketch, const Bounds& bounds, const Ink& ink);

} // namespace hw
