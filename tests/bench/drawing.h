#pragma once

#include "render/timing/frame_figures.h"

// What the drawing benchmarks share. They need a display: `xvfb-run -a` will do.

namespace hw::bench {

/// `orbitSeconds` for the plainest way to draw a ship: one instanced, flat-shaded cube for each block.
double instancedCubesSeconds(const Frame& start, int frames);

/// Ten copies in one grid, five abreast. They share no memory.
Ship tenfold(const Ship& ship);

} // namespace hw::bench
