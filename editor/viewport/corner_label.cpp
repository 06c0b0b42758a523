#include "editor/viewport/corner_label.h"

#include <QGridLayout>

namespace hw {

QLabel* cornerLabel(QWidget& viewport, const QString& objectName, Qt::Alignment side) {
    auto* layout = qobject_cast<QGridLayout*>(viewport.layout());
    if (!layout) {
        layout = new QGridLayout(&viewport);
        layout->setContentsMargins(8, 8, 8, 8);
        layout->setSizeConstraint(QLayout::SetNoConstraint);
    }
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->setStyleSheet("background: #14171b; color: white; padding: 4px 8px; border-radius: 3px");
    layout->addWidget(label, 0, 0, Qt::AlignTop | side);
    label->hide();
    return label;
}

} // namespace hw
