#pragma once

#include "core/fit/forms/decal.h"

#include <QFont>
#include <QImage>

namespace hw {

/// What a decal shows: an image if there is one, and otherwise a line of text.
struct DecalSource {
    /// Cells along either side, and in all.
    static constexpr int longestSide = 2048;
    static constexpr int mostCells = 250'000;

    QString text;
    QFont font;
    QImage image;

    /// So many cells high: an image as a whole, and text by its capitals. `pixelsPerCell` is 1 for paint. It
    /// is empty where there is nothing to show. Throws FileError where it would be too large.
    Decal decal(int height, int pixelsPerCell, Color ink) const;

    friend bool operator==(const DecalSource& a, const DecalSource& b) {
        return a.text == b.text && a.font == b.font && a.image.cacheKey() == b.image.cacheKey();
    }
};

} // namespace hw
