#include "editor/document/document.h"
#include "editor/document/jobs.h"
#include "editor/features/feature.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QCoreApplication>
#include <QUndoStack>
#include <QUndoView>

namespace hw {
namespace {

class HistoryFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(HistoryFeature)

public:
    explicit HistoryFeature(Workbench& workbench) {
        QUndoStack& history = workbench.document().history();
        ActionRegistry& actions = workbench.actions();
        // Undo in the middle of a drag or a paste takes back that, and no more.
        QAction* const undo = actions.add({"edit.undo",
                                           tr("&Undo"),
                                           Menu::Edit,
                                           0,
                                           "Ctrl+Z",
                                           "undo",
                                           {},
                                           [&history] { return history.canUndo(); }},
                                          [&history, &workbench] {
                                              if (!workbench.tools().interrupt())
                                                  history.undo();
                                          });
        QAction* const redo = actions.add({"edit.redo",
                                           tr("&Redo"),
                                           Menu::Edit,
                                           0,
                                           "Ctrl+Shift+Z; Ctrl+Y",
                                           "redo",
                                           {},
                                           [&history] { return history.canRedo(); }},
                                          [&history, &workbench] {
                                              workbench.tools().interrupt();
                                              history.redo();
                                          });
        connect(&history, &QUndoStack::indexChanged, this, [undo, redo, &history, &actions] {
            const auto literal = [](QString text) { return text.replace('&', "&&"); };
            undo->setText(history.canUndo() ? tr("&Undo: %1").arg(literal(history.undoText())) : tr("&Undo"));
            redo->setText(history.canRedo() ? tr("&Redo: %1").arg(literal(history.redoText())) : tr("&Redo"));
            actions.updateEnabled();
        });

        auto* view = new QUndoView(&history);
        view->setEmptyLabel(tr("Start"));
        view->setUniformItemSizes(true);
        connect(&workbench.jobs(), &Jobs::activityChanged, view,
                [view, &workbench] { view->setEnabled(!workbench.jobs().isEditingBlocked()); });
        workbench.addPanel({.id = "history", .title = tr("History"), .place = PanelPlace::LowerRight}, view);
    }
};

} // namespace

Feature historyFeature() {
    return {Workbench::install<HistoryFeature>};
}

} // namespace hw
