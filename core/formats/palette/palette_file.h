#pragma once

#include "core/model/block.h"

#include <QString>

namespace hw {

struct Palette {
    QString name;
    std::vector<Color> colors;
};

inline constexpr std::size_t maxPaletteColors = 4096;

/// A GIMP palette (`.gpl`), a list of hexadecimal colours, one a line (`.hex`), or a table with a `color`
/// column; the contents decide. Throws FileError.
Palette parsePalette(QByteArray bytes);
/// A palette with no name of its own is called after its file.
Palette readPalette(const QString& path);
/// As a GIMP palette.
void writePalette(const Palette& palette, const QString& path);

} // namespace hw
