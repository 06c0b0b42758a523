#pragma once

#include "core/analysis/materials.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace hw {

class LiveFigures;
class Workbench;

/// The bill of materials, and how it compares with a stock list.
class MaterialsPage : public QWidget {
    Q_OBJECT

public:
    /// Adds its actions to the workbench.
    MaterialsPage(Workbench& workbench, const LiveFigures& figures);

    const std::optional<Stock>& stock() const { return stock_; }

signals:
    void stockChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showMaterials();
    void loadStock();
    void setStock(std::optional<Stock> stock);
    void exportBill();

    Workbench& workbench_;
    const LiveFigures& figures_;
    std::optional<Stock> stock_;
    QTreeWidget* list_;
    QLabel* verdict_;
    /// How many of the list's rows come before the types.
    int groups_ = 0;
};

} // namespace hw
