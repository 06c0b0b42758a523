#include "core/formats/palette/palette_file.h"

#include "core/storage/bytes.h"
#include "core/storage/input_file.h"
#include "core/storage/output_file.h"
#include "core/text/numbers.h"
#include "core/text/table_reader.h"

#include <QFileInfo>

namespace hw {
namespace {

struct PaletteText {
    Q_DECLARE_TR_FUNCTIONS(PaletteText)
};

/// Calls `take(line)` for each line that is not empty, and adds the line's number to its FileError.
template <class Taker>
void forEachPaletteLine(const QByteArray& text, Taker&& take) {
    qint64 number = 0;
    for (std::string_view rest = viewOf(text); !rest.empty();) {
        const std::size_t end = std::min(rest.find('\n'), rest.size() - 1) + 1;
        const std::string_view line = trimmed(rest.substr(0, end));
        rest.remove_prefix(end);
        ++number;
        try {
            if (!line.empty())
                take(QByteArrayView(line).toByteArray());
        } catch (const FileError& error) {
            failOnLine(number, error.cause());
        }
    }
}

void addColor(Palette& palette, Color color) {
    if (palette.colors.size() == maxPaletteColors)
        throw FileError(PaletteText::tr("A palette holds at most %1 colours.").arg(maxPaletteColors));
    palette.colors.push_back(color);
}

/// "200 204 208 Its name".
Color gimpColorOf(QByteArray line) {
    QByteArrayList words =
        line.replace(';', ' ').replace('"', ' ').replace(", ", " ").simplified().split(' ');
    if (words.front().count(',') >= 2)
        words = words.front().split(',');
    if (words.size() < 3)
        throw FileError(PaletteText::tr("A colour needs three numbers: red, green and blue."));
    Color color = 0;
    for (int channel = 0; channel < 3; ++channel)
        color = color << 8 | parseInteger(viewOf(words[channel]), 0, 255);
    return color;
}

Palette parseGimpPalette(const QByteArray& text) {
    Palette palette;
    bool pastHeading = false;
    forEachPaletteLine(text, [&](const QByteArray& line) {
        const QByteArray lower = line.toLower();
        if (!pastHeading)
            pastHeading = lower.startsWith("gimp palette");
        else if (lower.startsWith("name:"))
            palette.name = QString::fromUtf8(line.sliced(5)).trimmed();
        else if (!lower.startsWith('#') && !lower.startsWith("columns:") && !lower.startsWith("channels:"))
            addColor(palette, gimpColorOf(line));
    });
    return palette;
}

Palette parseColorList(const QByteArray& text) {
    Palette palette;
    forEachPaletteLine(text, [&](const QByteArray& line) {
        if (!line.startsWith("# ") && !line.startsWith(';'))
            addColor(palette, parseColor(viewOf(line)));
    });
    return palette;
}

std::optional<TableReader> colorTableIn(const QByteArray& text) {
    try {
        return std::make_optional<TableReader>(text, std::vector<TableColumn>{{{"color", "hex"}, true}});
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

Palette parsePalette(QByteArray bytes) {
    const QByteArray text = decodeText(std::move(bytes));
    Palette palette;
    if (text.left(4096).toLower().contains("gimp palette")) {
        palette = parseGimpPalette(text);
    } else if (std::optional<TableReader> table = colorTableIn(text)) {
        while (table->next())
            addColor(palette, table->parsed(0, parseColor));
    } else {
        palette = parseColorList(text);
    }
    if (palette.colors.empty())
        throw FileError(PaletteText::tr("The palette has no colours."));
    return palette;
}

Palette readPalette(const QString& path) {
    Palette palette = namingFile(path, [&] { return parsePalette(readFile(path, 4 * mebibyte)); });
    if (palette.name.isEmpty())
        palette.name = QFileInfo(path).completeBaseName();
    return palette;
}

void writePalette(const Palette& palette, const QString& path) {
    QByteArray text = "GIMP Palette\nName: " + palette.name.simplified().toUtf8() + "\n#\n";
    for (const Color color : palette.colors) {
        for (const int shift : {16, 8, 0})
            text += QByteArray::number(color >> shift & 0xFF).rightJustified(3) + (shift == 0 ? '\t' : ' ');
        text += QByteArray::fromStdString(colorText(color)) + '\n';
    }
    writeFile(path, text);
}

} // namespace hw
