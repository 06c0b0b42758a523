#include "editor/features/engineering/ui/materials_page.h"

#include "core/report/display_names.h"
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
    item.setText(StockColumn, QString::number(material.inStock.value_or(0)));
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
    const std::vector<Material> materials = materialsOf(catalog, figures_.sums().total(), stock_);
    const QIcon shortIcon = icon("problem-error");
    setChildCount(*list_->invisibleRootItem(), materials.size());
    for (int row = 0; row < list_->topLevelItemCount(); ++row)
        showMaterial(*list_->topLevelItem(row), materials[row], catalog[materials[row].type], shortIcon);
    list_->setColumnHidden(StockColumn, !stock_);
    list_->setColumnHidden(ShortColumn, !stock_);
    verdict_->setText(stock_ ? describeStock(materials) : tr("Load a stock list to see what is short."));
}

void MaterialsPage::loadStock() {
    const QString path =
        FileChooser{"stock", tr("Load Stock List"), {tr("Stock lists (*.csv *.tsv *.txt)")}}.chooseExisting(
            window());
    if (path.isEmpty())
        return;
    QStringList warnings;
    setStock(readStock(path, *workbench_.document().ship().catalog, &warnings));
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
            const BlockSums sums = ShipSums(ship, progress).total();
            writeFile(path, billOfMaterials(materialsOf(*ship.catalog, sums, stock), *ship.catalog));
            return QFileInfo(path).fileName();
        },
        [this](const QString& name) { workbench_.messages().status(tr("Wrote %1").arg(name)); });
}

} // namespace hw
