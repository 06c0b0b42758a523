#include "editor/document/document.h"
#include "editor/document/jobs.h"
#include "editor/features/feature.h"
#include "editor/features/history/ui/history_list.h"
#include "editor/shell/messages.h"
#include "editor/shell/preferences.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QCoreApplication>

namespace hw {
namespace {

class HistoryFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(HistoryFeature)

public:
    explicit HistoryFeature(Workbench& workbench) {
        History& history = workbench.document().history();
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
        connect(&history, &History::changed, this, [undo, redo, &history, &actions] {
            const auto literal = [](QString text) { return text.replace('&', "&&"); };
            undo->setText(history.canUndo() ? tr("&Undo: %1").arg(literal(history.undoText())) : tr("&Undo"));
            redo->setText(history.canRedo() ? tr("&Redo: %1").arg(literal(history.redoText())) : tr("&Redo"));
            actions.updateEnabled();
        });

        followBudget(workbench);

        auto* view = new HistoryList(history);
        connect(&workbench.jobs(), &Jobs::activityChanged, view,
                [view, &workbench] { view->setEnabled(!workbench.jobs().isEditingBlocked()); });
        workbench.addPanel({.id = "history", .title = tr("History"), .place = PanelPlace::LowerRight}, view);
    }

private:
    void followBudget(Workbench& workbench) {
        History& history = workbench.document().history();
        const auto passBudget = [&history, &workbench] {
            history.setBudget(static_cast<std::size_t>(workbench.preferences().values().historyMiB) << 20);
        };
        passBudget();
        connect(&workbench.preferences(), &Preferences::changed, this, passBudget);
        // Once for each ship: from then on, nearly every step drops one.
        connect(&history, &History::changed, this, [this, &history, &workbench] {
            if (const bool dropped = history.droppedCount() > 0;
                !std::exchange(hasDropped_, dropped) && dropped)
                workbench.messages().warn(tr("The oldest steps can no longer be undone"),
                                          {tr("They were dropped to save memory. Preferences sets how much "
                                              "the history may take.")});
        });
    }

    bool hasDropped_ = false;
};

} // namespace

Feature historyFeature() {
    return {Workbench::install<HistoryFeature>};
}

} // namespace hw
