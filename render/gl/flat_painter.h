#pragma once

#include "render/frame.h"
#include "render/gl/program.h"
#include "render/guides/flat_batch.h"

namespace hw {

class FlatPainter {
public:
    explicit FlatPainter(Gl& gl);

    /// Blends the part of the batch's picture that lies in `window`.
    void draw(const FlatBatch& batch, const PixelRect& window, bool behindBlocks);
    void drawBackdrop(const Frame& frame, const PixelRect& window);

private:
    void drawVertices(const FlatBatch& batch, const PixelRect& window, const DrawState& state);

    Gl& gl_;
    Program program_;
    GlObject vertexArray_;
    GlObject buffer_;
};

} // namespace hw
