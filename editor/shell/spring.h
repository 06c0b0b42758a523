#pragma once

#include <QWidget>

namespace hw {

/// Pushes what follows it in a toolbar to the far end.
inline QWidget* makeSpring() {
    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return spring;
}

} // namespace hw
