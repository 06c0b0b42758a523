#include "editor/features/selection/ui/repeat_dialog.h"

#include "editor/features/selection/selection_commands.h"
#include "editor/shell/form_prompt.h"
#include "editor/shell/workbench.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QSpinBox>

namespace hw {
namespace {

struct RepeatDialog {
    Q_DECLARE_TR_FUNCTIONS(RepeatDialog)
};

} // namespace

void askToRepeat(Workbench& workbench) {
    auto* prompt = new FormPrompt(workbench.window(), RepeatDialog::tr("Repeat in a Row"),
                                  RepeatDialog::tr("Lays copies of the selection one after another."),
                                  RepeatDialog::tr("Repeat"));
    const QSpinBox* copies = prompt->addNumber(RepeatDialog::tr("&Copies:"), "copies", 1, 3);
    const QSpinBox* gap = prompt->addNumber(RepeatDialog::tr("&Gap between them:"), "gap", 0, 0);
    const QComboBox* direction = prompt->addDirection(RepeatDialog::tr("&Towards:"), Direction::Aft);
    prompt->ask([&workbench, copies, gap, direction] {
        SelectionCommands(workbench.document(), workbench.tools())
            .repeat(allDirections[direction->currentIndex()], copies->value(), gap->value());
    });
}

} // namespace hw
