#pragma once

#include "core/model/block.h"

#include <QWidget>

class QToolButton;

namespace hw {

class ShapeChoice;
class Workbench;

/// Buttons for the cube and the latest shapes, and one that opens the palette of all.
class ShapeButtons : public QWidget {
    Q_OBJECT

public:
    /// It adds the action "shape.palette".
    ShapeButtons(Workbench& workbench, ShapeChoice& choice);

private:
    void showChoice();
    void openPalette();

    Workbench& workbench_;
    ShapeChoice& choice_;
    std::vector<QToolButton*> buttons_;
};

/// The chosen type and colour in that shape, or hull where the type has no such shape.
Block sampleInShape(const Workbench& workbench, Shape shape);

} // namespace hw
