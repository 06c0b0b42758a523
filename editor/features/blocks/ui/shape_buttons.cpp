#include "editor/features/blocks/ui/shape_buttons.h"

#include "core/report/display_names.h"
#include "editor/document/document.h"
#include "editor/features/blocks/shape_choice.h"
#include "editor/features/blocks/ui/shape_palette.h"
#include "editor/shell/action_button.h"
#include "editor/shell/block_pictures.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QBoxLayout>
#include <QCursor>

namespace hw {

Block sampleInShape(const Workbench& workbench, Shape shape) {
    const Ship& ship = workbench.document().ship();
    const Block chosen = workbench.tools().settings().options().block;
    return (ship.typeOf(chosen).allows(shape) ? chosen : ship.catalog->block("hull")).withShape(shape);
}

ShapeButtons::ShapeButtons(Workbench& workbench, ShapeChoice& choice)
    : workbench_(workbench), choice_(choice) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (std::size_t slot = 0; slot < choice.row().size(); ++slot) {
        QToolButton* const button = buttons_.emplace_back(new QToolButton);
        button->setObjectName(QStringLiteral("recentShape%1").arg(slot));
        button->setCheckable(true);
        button->setIconSize({30, 30});
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        layout->addWidget(button, 1);
        connect(button, &QToolButton::clicked, this, [this, slot] {
            choice_.choose(choice_.row()[slot]);
            showChoice();
        });
    }
    QToolButton* const more =
        actionButton(workbench.actions().add({.id = "shape.palette",
                                              .text = tr("All Shapes…"),
                                              .shortcut = "Q",
                                              .icon = "shapes",
                                              .description = tr("Choose a shape from pictures, by family."),
                                              .enabledWhen = [&choice] { return choice.hasShapes(); }},
                                             [this] { openPalette(); }));
    more->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    layout->addWidget(more);
    connect(&choice, &ShapeChoice::changed, this, &ShapeButtons::showChoice);
    showChoice();
}

void ShapeButtons::showChoice() {
    const ToolOptions& options = workbench_.tools().settings().options();
    const CatalogPtr& catalog = workbench_.document().ship().catalog;
    for (std::size_t slot = 0; slot < buttons_.size(); ++slot) {
        QToolButton& button = *buttons_[slot];
        const Shape shape = choice_.row()[slot];
        const bool chosen = shape == choice_.current();
        button.setChecked(chosen);
        button.setEnabled(shape == Shape::Cube || choice_.hasShapes());
        button.setText(displayName(shape));
        // A basic shape's action knows its key.
        const QAction* const action = workbench_.actions().find("shape." + QString::fromUtf8(nameOf(shape)));
        button.setToolTip(isIn(ShapeSet::Basic, shape) ? action->toolTip() : button.text());
        button.setIcon(chosen && (shape == Shape::Cube || !options.fitsNeighbors)
                           ? blockIcon(catalog, options.block)
                           : shapeIcon(catalog, sampleInShape(workbench_, shape)));
    }
}

void ShapeButtons::openPalette() {
    auto* const popup = new ShapePalette(choice_, workbench_.document().ship().catalog,
                                         sampleInShape(workbench_, Shape::Slope), &workbench_.window());
    popup->popUp(visibleRegion().isEmpty() ? QCursor::pos() : mapToGlobal(rect().bottomRight()));
}

} // namespace hw
