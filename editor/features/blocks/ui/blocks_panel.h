#pragma once

#include "core/model/catalog.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;

namespace hw {

class ShapeChoice;
class Workbench;

/// Chooses the type, shape and orientation of the blocks to place.
class BlocksPanel : public QWidget {
    Q_OBJECT

public:
    BlocksPanel(Workbench& workbench, ShapeChoice& shapes);

private:
    void listTypes();
    void showMatches();
    void chooseType(TypeId type);
    void showChoice();

    Workbench& workbench_;
    QLineEdit* search_;
    QListWidget* types_;
    QComboBox* facing_;
    CatalogPtr listed_;
    /// Each type comes back in the colour that it was last used in.
    std::map<TypeId, Color> lastColors_;
};

} // namespace hw
