#pragma once

#include <QLabel>

namespace hw {

/// Plain text that wraps, and so never widens its panel.
inline QLabel* plainLabel(const QString& objectName, const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace hw
