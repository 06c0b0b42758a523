#include "editor/shell/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>
#include <QWidget>

namespace hw {
namespace {

/// Fusion, whose pressed tool buttons are hard to tell from the others, with those in the accent colour.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_PanelButtonTool && option->state.testFlag(State_On)) {
            QColor fill = option->palette.color(QPalette::Active, QPalette::Highlight);
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(fill);
            fill.setAlpha(90);
            painter->setBrush(fill);
            painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
            painter->restore();
        } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
            // Fusion derives their outline from the window's colour, which vanishes in a dark theme.
            QStyleOptionButton outlined;
            static_cast<QStyleOption&>(outlined) = *option;
            outlined.palette.setColor(QPalette::Window, option->palette.color(QPalette::PlaceholderText));
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        // Alt is held to pick a block; letting go of it must not move the focus to the menus.
        if (hint == SH_MenuBar_AltKeyNavigation || hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette paletteOf(Theme theme) {
    const auto either = [theme](QRgb dark, QRgb light) {
        return QColor(theme == Theme::Dark ? dark : light);
    };
    QPalette palette(either(0x30353D, 0xF3F4F6), either(0x2A2E35, 0xEBEDF0));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, either(0xE2E6EC, 0x1E242C));
        palette.setColor(QPalette::Disabled, role, either(0x747C88, 0x9AA1AB));
    }
    palette.setColor(QPalette::Base, either(0x1E2127, 0xFFFFFF));
    palette.setColor(QPalette::AlternateBase, either(0x262A31, 0xF5F6F8));
    palette.setColor(QPalette::ToolTipBase, either(0x14171B, 0xFFFFFF));
    palette.setColor(QPalette::PlaceholderText, either(0xAEB6C2, 0x59616C));
    palette.setColor(QPalette::Highlight, either(0x2F7BD0, 0x2A72C4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, either(0x6FB2FF, 0x1A5FB0));
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    if (!dynamic_cast<EditorStyle*>(QApplication::style()))
        QApplication::setStyle(new EditorStyle);
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
    // A widget with a style sheet keeps the palette that it had when the sheet was set.
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QString sheet = widget->styleSheet(); !sheet.isEmpty()) {
            widget->setStyleSheet({});
            widget->setStyleSheet(sheet);
        }
    }
}

} // namespace hw
