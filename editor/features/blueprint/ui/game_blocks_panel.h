#pragma once

#include "core/model/catalog.h"

#include <QWidget>

#include <optional>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace hw {

enum class GridSize;
class Workbench;

/// Lists the blocks of Space Engineers, and makes the one that is clicked the block to place.
class GameBlocksPanel : public QWidget {
    Q_OBJECT

public:
    explicit GameBlocksPanel(Workbench& workbench);

    void startSearch();

protected:
    /// The list is filled when it is first seen, since that loads every model.
    void showEvent(QShowEvent* event) override;

private:
    void listBlocks();
    void followBody();
    void showMatches();
    /// The block whose name was typed, or else the first that is listed.
    QTreeWidgetItem* bestMatch() const;
    void choose(QTreeWidgetItem* item);

    Workbench& workbench_;
    QLineEdit* search_;
    QComboBox* category_;
    QComboBox* grid_;
    QCheckBox* hidesPaid_;
    QTreeWidget* list_;
    QLabel* note_;
    /// By row.
    std::vector<const GameBlock*> blocks_;
    std::optional<GridSize> gridOfBody_;
};

} // namespace hw
