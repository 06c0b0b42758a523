#include "editor/features/symmetry/ui/symmetry_panel.h"

#include "editor/document/document.h"
#include "editor/features/symmetry/ui/plane_position_box.h"
#include "editor/shell/action_button.h"
#include "editor/shell/workbench.h"

#include <QGridLayout>

namespace hw {

SymmetryPanel::SymmetryPanel(Workbench& workbench, const QStringList& actionIds) : workbench_(workbench) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setHorizontalSpacing(3);
    // This panel is the highest of its place, and takes the room from Blocks.
    layout->setVerticalSpacing(0);
    const std::array names{tr("Port and starboard"), tr("Up and down"), tr("Fore and aft")};
    for (int axis = 0; axis < 3; ++axis) {
        const QString letter(QChar('x' + axis));
        QAction* const toggle = workbench.actions().find("symmetry." + letter);
        toggle->setIconText(names[axis]);
        layout->addWidget(actionButton(toggle, Qt::ToolButtonTextBesideIcon), axis, 0);

        PlanePositionBox* const position = positions_[axis] = new PlanePositionBox;
        position->setObjectName("symmetryPosition" + letter.toUpper());
        position->setAccessibleName(tr("Position of the plane: %1").arg(names[axis]));
        layout->addWidget(position, axis, 1);
        connect(position, &QDoubleSpinBox::valueChanged, this, [this, axis, letter, position] {
            Grid grid = workbench_.document().committedGrid();
            grid.symmetry[axis].moveTo(position->halfCells());
            workbench_.document().setProperties(tr("Move mirror plane"), grid.properties(),
                                                "plane " + letter);
            showPlanes();
        });
    }
    for (const QString& id : actionIds)
        if (QAction* const action = workbench.actions().find(id))
            layout->addWidget(actionButton(action, Qt::ToolButtonTextBesideIcon), layout->rowCount(), 0, 1,
                              2);
    layout->setRowStretch(layout->rowCount(), 1);
    layout->setColumnStretch(0, 1);

    connect(&workbench.document(), &Document::changed, this, &SymmetryPanel::showPlanes);
    connect(&workbench.document(), &Document::activeBodyChanged, this, &SymmetryPanel::showPlanes);
    connect(&workbench.document(), &Document::wasReset, this, &SymmetryPanel::showPlanes);
    showPlanes();
}

void SymmetryPanel::showPlanes() {
    for (int axis = 0; axis < 3; ++axis) {
        const QSignalBlocker quiet(positions_[axis]);
        positions_[axis]->setHalfCells(workbench_.document().grid().symmetry[axis].halfCells);
    }
}

} // namespace hw
