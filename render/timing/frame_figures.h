#pragma once

#include "render/timing/gl_rig.h"

// Times what a designer does, with the viewport's default options. All times are in seconds.

namespace hw {

inline constexpr QSize timedSize{1280, 720};

struct Settling {
    /// Until the finished picture shows, and until the renderer has also meshed ahead.
    double finished = 0;
    double idle = 0;
    double longestFrame = 0;
};

/// The median frame of a whole turn around the ship, which fills the view from every side.
double orbitSeconds(const Frame& start, int frames, const std::function<void(const Frame&)>& draw);

struct Orbit {
    double seconds = 0;
    /// Of the last frame.
    FrameStats stats;
};
/// The same as the viewport draws it during a drag, or with no cells merged however long that takes.
Orbit timeOrbit(Renderer& renderer, const Frame& frame, bool drawsEveryBlock = false);

struct FrameFigures {
    Settling opening;
    Orbit orbit;
    /// The median of five pictures.
    double atRest = 0;
    double hover = 0;
    /// From deleting a block to the finished picture.
    double deletion = 0;
    /// The mean over a whole drag of the section's slider, in the slower direction.
    double sectionStep = 0;
};
/// The ship must have blocks that show.
FrameFigures timeFrames(const GlRig& rig, const Ship& ship);

} // namespace hw
