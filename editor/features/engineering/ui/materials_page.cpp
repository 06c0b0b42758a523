#include "editor/features/engineering/ui/materials_page.h"

#include "core/analysis/game/game_ship.h"
#include "core/report/display_names.h"
#include "core/report/game_sentences.h"
#include "core/report/material_files.h"
#include "core/report/sentences.h"
#include "core/storage/output_file.h"
#include "editor/document/document.h"
#include "editor/document/jobs.h"
#include "editor/features/engineering/live_figures.h"
#include "editor/shell/action_button.h"
#include "editor/shell/file_chooser.h"
#include "editor/shell/icons.h"
#include "editor/shell/messages.h"
#include "editor/shell/plain_label.h"
#include "editor/shell/workbench.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QTreeWidget>

namespace hw {
namespace {

enum MaterialColumn { NameColumn, CountColumn, StockColumn, ShortColumn };

/// Rows are kept from one edit to the next, and with them the scroll position and what is unfolded.
void setChildCount(QTreeWidgetItem& parent, std::size_t count) {
    while (static_cast<std::size_t>(parent.childCount()) > count)
        delete parent.takeChild(parent.childCount() - 1);
    while (static_cast<std::size_t>(parent.childCount()) < count) {
        auto* item = new QTreeWidgetItem(&parent);
        for (const int column : {CountColumn, StockColumn, ShortColumn})
            item->setData(column, Qt::TextAlignmentRole, int{Qt::AlignRight | Qt::AlignVCenter});
    }
}

void showMaterial(QTreeWidgetItem& item, const Material& material, const BlockType& type,
                  const QIcon& shortIcon) {
    const bool isShort = material.shortfall() > 0;
    item.setText(NameColumn, displayName(type));
    item.setIcon(NameColumn, isShort ? shortIcon : QIcon());
    item.setText(CountColumn, QString::number(material.count));
    item.setToolTip(NameColumn, displayName(type));
    item.setText(StockColumn, material.inStock ? QString::number(*material.inStock) : QString());
    item.setText(ShortColumn, isShort ? QString::number(material.shortfall()) : QString());

    std::vector<Shape> shapes;
    for (std::size_t index = 0; index < material.byShape.size(); ++index)
        if (type.allShapes && material.byShape[index] > 0)
            shapes.push_back(allShapes()[index]);
    const bool hadShapes = item.childCount() > 0;
    setChildCount(item, shapes.size());
    for (int i = 0; i < item.childCount(); ++i) {
        item.child(i)->setText(NameColumn, displayName(shapes[i]));
        // Long names are cut short in a narrow panel.
        item.child(i)->setToolTip(NameColumn, displayName(shapes[i]));
        item.child(i)->setText(CountColumn, QString::number(material.byShape[indexOf(shapes[i])]));
    }
    if (!hadShapes)
        item.setExpanded(true);
}

void showSupplies(QTreeWidgetItem& group, const Bill& bill, Supply::Kind kind, const QIcon& shortIcon) {
    std::vector<Supply> supplies = bill.cost.value().supplies;
    std::erase_if(supplies, [kind](const Supply& supply) { return supply.kind != kind; });
    group.setText(NameColumn, kind == Supply::Kind::Component ? MaterialsPage::tr("Components")
                                                              : MaterialsPage::tr("Ingots"));
    group.setIcon(NameColumn, std::ranges::any_of(supplies, &Supply::shortfall) ? shortIcon : QIcon());
    const bool hadRows = group.childCount() > 0;
    setChildCount(group, supplies.size());
    for (int row = 0; row < group.childCount(); ++row) {
        const Supply& supply = supplies[row];
        QTreeWidgetItem& item = *group.child(row);
        item.setText(NameColumn, displayName(supply));
        item.setToolTip(NameColumn, displayName(supply));
        item.setIcon(NameColumn, supply.shortfall > 0 ? shortIcon : QIcon());
        item.setText(CountColumn, amountText(supply, supply.needed));
        item.setText(StockColumn, bill.isBuiltFromSupplies ? amountText(supply, supply.inStock) : QString());
        item.setText(ShortColumn, supply.shortfall > 0 ? amountText(supply, supply.shortfall) : QString());
    }
    if (!hadRows)
        group.setExpanded(true);
}

} // namespace

MaterialsPage::MaterialsPage(Workbench& workbench, const LiveFigures& figures)
    : workbench_(workbench), figures_(figures), list_(new QTreeWidget), verdict_(plainLabel("stockVerdict")) {
    list_->setObjectName("materials");
    list_->setAccessibleName(tr("Bill of materials"));
    list_->setHeaderLabels({tr("Type"), tr("Blocks"), tr("Stock"), tr("Short")});
    list_->setIndentation(14);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);

    ActionRegistry& actions = workbench.actions();
    QAction* const load =
        actions.add({"stock.load",
                     tr("Load Stock List…"),
                     Menu::Ship,
                     41,
                     {},
                     {},
                     tr("Compare the ship with a CSV file that has the columns type and count.")},
                    [this] { loadStock(); });
    QAction* const forget = actions.add({"stock.forget",
                                         tr("Forget Stock List"),
                                         Menu::Ship,
                                         41,
                                         {},
                                         {},
                                         {},
                                         [this] { return stock_.has_value(); }},
                                        [this] { setStock(std::nullopt); });
    QAction* const save = actions.add({"materials.export",
                                       tr("Export Bill of Materials…"),
                                       Menu::Ship,
                                       41,
                                       {},
                                       {},
                                       tr("Write the blocks by type and shape as a CSV file.")},
                                      [this] { exportBill(); });
    load->setIconText(tr("Load Stock…"));
    forget->setIconText(tr("Forget"));
    save->setIconText(tr("Export…"));

    auto* layout = new QVBoxLayout(this);
    auto* buttons = new QHBoxLayout;
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(list_);
    layout->addWidget(verdict_);
    layout->addLayout(buttons);
    for (QAction* const action : {load, forget, save})
        buttons->addWidget(actionButton(action, Qt::ToolButtonTextOnly));
    connect(&figures, &LiveFigures::updated, this, &MaterialsPage::showMaterials);
}

void MaterialsPage::showEvent(QShowEvent* /*event*/) {
    showMaterials();
}

void MaterialsPage::showMaterials() {
    if (!isVisible())
        return;
    const Catalog& catalog = *figures_.ship().catalog;
    const Bill bill = billOf(figures_.ship(), figures_.sums(), figures_.figures().game.has_value(), stock_);
    const QIcon shortIcon = icon("problem-error");
    // The components and the ingots are a row each, above the types.
    const int groups = bill.cost ? 2 : 0;
    if (std::exchange(groups_, groups) != groups)
        list_->clear();
    setChildCount(*list_->invisibleRootItem(), groups + bill.materials.size());
    int row = 0;
    if (bill.cost)
        for (const Supply::Kind kind : {Supply::Kind::Component, Supply::Kind::Ingot})
            showSupplies(*list_->topLevelItem(row++), bill, kind, shortIcon);
    for (const Material& material : bill.materials)
        showMaterial(*list_->topLevelItem(row++), material, catalog[material.type], shortIcon);
    list_->headerItem()->setText(CountColumn, bill.cost ? tr("Needed") : tr("Blocks"));
    list_->setColumnHidden(StockColumn, !stock_);
    list_->setColumnHidden(ShortColumn, !stock_);
    QStringList verdict = bill.cost ? describeCost(*bill.cost) : QStringList();
    verdict << (stock_ ? describeStock(bill) : tr("Load a stock list to see what is short."));
    verdict_->setText(verdict.join('\n'));
}

void MaterialsPage::loadStock() {
    const QString path =
        FileChooser{"stock", tr("Load Stock List"), {tr("Stock lists (*.csv *.tsv *.txt)")}}.chooseExisting(
            window());
    if (path.isEmpty())
        return;
    QStringList warnings;
    const Ship& ship = workbench_.document().ship();
    setStock(readStock(path, *ship.catalog, &warnings,
                       isGameShip(ship) ? StockItems::AlsoSupplies : StockItems::Blocks));
    workbench_.messages().warn(QFileInfo(path).fileName(), warnings);
}

void MaterialsPage::setStock(std::optional<Stock> stock) {
    stock_ = std::move(stock);
    workbench_.actions().updateEnabled();
    emit stockChanged();
    showMaterials();
}

void MaterialsPage::exportBill() {
    const QString title = tr("Export Bill of Materials");
    const QString path = FileChooser{"materials", title, {tr("Comma-separated values (*.csv)")}}.chooseNew(
        window(), tr("%1 materials").arg(workbench_.document().displayName()));
    if (path.isEmpty())
        return;
    workbench_.jobs().start(
        Jobs::Kind::Writing, title, this,
        [ship = workbench_.document().committedShip(), stock = stock_, path](Progress progress) {
            const ShipSums sums(ship, progress);
            writeFile(path,
                      billOfMaterials(billOf(ship, sums, isGameShip(ship, sums), stock), *ship.catalog));
            return QFileInfo(path).fileName();
        },
        [this](const QString& name) { workbench_.messages().status(tr("Wrote %1").arg(name)); });
}

} // namespace hw
