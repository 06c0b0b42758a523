#pragma once

#include "editor/viewport/panes.h"
#include "render/scene/sketch.h"

namespace hw {

class Document;

/// One plane across each axis, on which the view along that axis draws. They are in ship's cells.
class WorkPlanes {
public:
    explicit WorkPlanes(const Document& document) : document_(document) {}

    /// Until it is moved, it lies in the ship's mirror plane if that is on, and otherwise at zero.
    double position(int axis) const;
    /// To the nearest half cell.
    void move(int axis, double position);
    void reset() { moved_ = {}; }

    /// Nothing for a camera that looks along no axis.
    std::optional<double> of(const Camera& camera) const;
    /// The planes of the other panes, as this one shows them: a line with a grip where it sees one edge on,
    /// and otherwise a sheet for that of the active pane.
    Sketch sketchIn(const Panes::Pane& pane, const Panes& panes) const;
    /// The axis of the plane whose grip is at that pixel of the active pane.
    std::optional<int> gripAt(const glm::dvec2& pixel, const Panes& panes) const;

private:
    struct Trace {
        int axis;
        glm::dvec3 grip;
        glm::dvec3 end;
    };

    std::vector<Trace> tracesIn(const Camera& camera, const Panes& panes) const;

    const Document& document_;
    std::array<std::optional<double>, 3> moved_;
};

} // namespace hw
