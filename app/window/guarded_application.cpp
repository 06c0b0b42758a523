#include "app/window/guarded_application.h"

#include "app/window/main_window.h"
#include "editor/shell/messages.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QScopedValueRollback>
#include <QThread>

namespace hw {
namespace {

void cancelInEveryWindow() {
    for (QWidget* const widget : QApplication::topLevelWidgets()) {
        const auto* const window = qobject_cast<MainWindow*>(widget);
        if (!window || !window->isVisible())
            continue;
        window->workbench().tools().cancel();
        window->workbench().messages().warn(
            MainWindow::tr("There was not enough memory to finish the last action"),
            {MainWindow::tr("Save the ship, and close other ships or lower the memory for undo in "
                            "Preferences.")});
    }
}

} // namespace

bool GuardedApplication::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc&) {
        if (QThread::currentThread() != thread() || isReporting_)
            return true;
    }
    const QScopedValueRollback guard(isReporting_, true);
    try {
        cancelInEveryWindow();
    } catch (const std::bad_alloc&) {
        // Not even the message fits. The ship is whole, and saving has memory of its own.
    }
    return true;
}

} // namespace hw
