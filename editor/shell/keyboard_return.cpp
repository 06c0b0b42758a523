#include "editor/shell/keyboard_return.h"

#include "editor/document/jobs.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"
#include "editor/tools/tool_input.h"
#include "editor/viewport/viewport.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>

namespace hw {

KeyboardReturn::KeyboardReturn(Workbench& workbench) : workbench_(workbench) {
    qApp->installEventFilter(this);
}

bool KeyboardReturn::eventFilter(QObject* watched, QEvent* event) {
    QWidget* const focus = event->type() == QEvent::KeyPress ? QApplication::focusWidget() : nullptr;
    if (!focus || watched != focus || QApplication::activePopupWidget())
        return false;
    // A floating panel is a window too, but belongs to this one.
    QWidget* const top = focus->window();
    if (top != &workbench_.window() &&
        (qobject_cast<QDialog*>(top) || top->parentWidget() != &workbench_.window()))
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_Escape && workbench_.jobs().isEditingBlocked()) {
        workbench_.tools().cancelWork();
        return true;
    }
    const bool isField = qobject_cast<QLineEdit*>(focus) || qobject_cast<QAbstractSpinBox*>(focus) ||
                         qobject_cast<QComboBox*>(focus);
    // A list's own editor gives the keyboard back to the list.
    const auto* const list = qobject_cast<QAbstractItemView*>(
        focus->parentWidget() ? focus->parentWidget()->parentWidget() : nullptr);
    const bool ends = isReturnKey(key);
    if (!list && focus != &workbench_.viewport() && (key == Qt::Key_Escape || (ends && isField))) {
        // Once the field has had the key.
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (!QApplication::activeModalWidget()) {
                    workbench_.window().activateWindow();
                    workbench_.viewport().setFocus();
                }
            },
            Qt::QueuedConnection);
    }
    return false;
}

} // namespace hw
