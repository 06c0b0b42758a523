#pragma once

#include <QToolButton>

namespace hw {

/// A button for a registered action, with its icon, tooltip and shortcut.
inline QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    if (style != Qt::ToolButtonIconOnly)
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return button;
}

} // namespace hw
