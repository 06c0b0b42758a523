#pragma once

#include <QFontMetrics>
#include <QListWidget>

namespace hw {

/// Sizes a tile of an icon list so that its whole name shows below its picture. It is `width` wide, unless
/// one word needs more.
inline void fitTileToName(QListWidgetItem& tile, int width) {
    constexpr int margin = 8;
    constexpr int widest = 260;
    const QListWidget& list = *tile.listWidget();
    const QFontMetrics font = list.fontMetrics();
    const auto textAt = [&](int room) {
        return font.boundingRect(0, 0, room, 0, Qt::TextWordWrap, tile.text()).size();
    };
    width = std::clamp(textAt(width - margin).width() + margin, width, std::max(width, widest));
    tile.setSizeHint({width, list.iconSize().height() + 4 + textAt(width - margin).height()});
}

} // namespace hw
