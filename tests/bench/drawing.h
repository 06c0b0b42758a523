#pragma once

#include "tests/render/gl_rig.h"

// What the drawing benchmarks share. They need a display: `xvfb-run -a` will do.

namespace hw::bench {

inline constexpr QSize viewportSize{1280, 720};

/// Waits for the driver, which may draw on other threads.
void finishDrawing();

/// The median time of a frame over a whole turn around the ship, as the viewport draws it during a drag.
/// The ship fills the view from every side, and all of it is in view.
double orbitSeconds(const Frame& start, int frames, const std::function<void(const Frame&)>& draw);

/// The same for the plainest way to draw a ship: one instanced, flat-shaded cube for each block.
double instancedCubesSeconds(const Frame& start, int frames);

/// Ten copies in one grid, five abreast. They share no memory.
Ship tenfold(const Ship& ship);

} // namespace hw::bench
