#pragma once

#include "render/scene/view.h"

namespace hw {

/// Which parts of a picture must be drawn again, in squares of `side` pixels.
class StaleTiles {
public:
    static constexpr int side = 16;

    /// Makes all tiles fresh.
    void reset(const glm::ivec2& pixels);
    void mark(const PixelRect& rect) { fill(rect, true); }
    void markFresh(const PixelRect& rect) { fill(rect, false); }
    bool any() const { return std::find(stale_.begin(), stale_.end(), true) != stale_.end(); }

    /// A rectangle of mostly stale tiles, at most `longest` pixels a side. It is empty where none is stale.
    PixelRect next(int longest) const;
    /// A half that holds a stale tile, so that drawing it gets the picture further; or all of a single tile.
    PixelRect halved(const PixelRect& rect) const;

private:
    int countIn(const PixelRect& tiles) const;
    void fill(const PixelRect& rect, bool stale);

    glm::ivec2 pixels_{0};
    glm::ivec2 tiles_{0};
    std::vector<bool> stale_;
};

} // namespace hw
