#include "editor/features/symmetry/ui/mirror_half_dialog.h"

#include "core/edit/halves.h"
#include "editor/document/document.h"
#include "editor/features/symmetry/mirror_half.h"
#include "editor/features/symmetry/ui/plane_position_box.h"
#include "editor/shell/form_prompt.h"
#include "editor/shell/workbench.h"

#include <QComboBox>
#include <QCoreApplication>

namespace hw {
namespace {

struct MirrorHalfDialog {
    Q_DECLARE_TR_FUNCTIONS(MirrorHalfDialog)
};

} // namespace

void askToMirrorHalf(Workbench& workbench) {
    auto* prompt = new FormPrompt(
        workbench.window(), MirrorHalfDialog::tr("Mirror One Half"),
        MirrorHalfDialog::tr(
            "The other half of the whole ship is replaced by this one's image in the mirror plane."),
        MirrorHalfDialog::tr("Mirror"));
    const QComboBox* kept =
        prompt->addDirection(MirrorHalfDialog::tr("&Half to keep:"), Direction::Starboard);
    auto* position = prompt->addField<PlanePositionBox>(MirrorHalfDialog::tr("&Plane at:"), "position");
    const auto showPlane = [&workbench, kept, position] {
        const int axis = axisOf(allDirections[kept->currentIndex()]);
        position->setHalfCells(switchedOnPlane(workbench.document().committedGrid(), axis).halfCells);
    };
    showPlane();
    QObject::connect(kept, &QComboBox::currentIndexChanged, position, showPlane);
    prompt->ask([&workbench, kept, position] {
        position->interpretText();
        runMirrorHalf(workbench.tools(), allDirections[kept->currentIndex()], position->halfCells());
    });
}

} // namespace hw
