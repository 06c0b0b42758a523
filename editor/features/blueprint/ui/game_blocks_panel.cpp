#include "editor/features/blueprint/ui/game_blocks_panel.h"

#include "core/catalog/catalog_file.h"
#include "core/catalog/game_armor.h"
#include "core/report/game_block_names.h"
#include "editor/document/document.h"
#include "editor/shell/block_pictures.h"
#include "editor/shell/messages.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTreeWidget>

namespace hw {
namespace {

constexpr auto hidesPaidKey = "gameBlocks/hidesPaid";
/// The game's own grey is too dark for small pictures.
constexpr Color pictureColor = 0xB8BEC6;

QString gameBlockTip(const GameBlock& block) {
    QStringList lines{
        "<b>" + gameBlockName(block).toHtmlEscaped() + "</b>", gameCategoryName(block.category),
        GameBlocksPanel::tr("%1 × %2 × %3 cells").arg(block.size.x).arg(block.size.y).arg(block.size.z),
        GameBlocksPanel::tr("%1 kg").arg(QLocale().toString(block.massKg, 'g', 9))};
    if (block.pcu > 0)
        lines << GameBlocksPanel::tr("%L1 PCU").arg(block.pcu);
    if (!block.dlc.empty())
        lines << GameBlocksPanel::tr("Needs the paid pack %1").arg(gamePackName(block.dlc));
    return lines.join("<br>");
}

/// In its type's own colour. The catalogue gains the type if it lacks it.
Block blockStandingFor(const GameBlock& block, Catalog& catalog) {
    const std::optional<Armor> armor = Armor::of(block.id);
    if (!armor)
        return catalog.block(catalog[blueprint::addGameType(catalog, block.id)].id);
    if (catalog.find(armor->typeId()) == 0)
        catalog.add(blueprint::armorTypeIn(catalog, armor->heavy));
    return catalog.block(armor->typeId()).withShape(armor->shape);
}

} // namespace

GameBlocksPanel::GameBlocksPanel(Workbench& workbench)
    : workbench_(workbench), search_(new QLineEdit), category_(new QComboBox), grid_(new QComboBox),
      hidesPaid_(new QCheckBox(tr("Hide paid packs"))), list_(new QTreeWidget), note_(new QLabel) {
    search_->setObjectName("gameBlockSearch");
    search_->setAccessibleName(tr("Find a block of Space Engineers"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->setClearButtonEnabled(true);
    category_->setObjectName("gameBlockCategory");
    category_->setAccessibleName(tr("Category"));
    category_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    category_->setMaxVisibleItems(20);
    grid_->setObjectName("gameBlockGrid");
    grid_->setAccessibleName(tr("Grid size"));
    grid_->addItems({tr("Large grid"), tr("Small grid")});
    hidesPaid_->setObjectName("hidePaidPacks");
    hidesPaid_->setToolTip(tr("List only the blocks of the base game"));
    hidesPaid_->setChecked(QSettings().value(hidesPaidKey, false).toBool());
    list_->setObjectName("gameBlockList");
    list_->setAccessibleName(tr("Blocks of Space Engineers"));
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setIconSize({40, 40});
    note_->setObjectName("gameBlockNote");
    note_->setWordWrap(true);

    auto* filters = new QHBoxLayout;
    filters->addWidget(category_, 1);
    filters->addWidget(grid_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(search_);
    layout->addLayout(filters);
    layout->addWidget(hidesPaid_);
    layout->addWidget(list_, 1);
    layout->addWidget(note_);

    connect(search_, &QLineEdit::textChanged, this, &GameBlocksPanel::showMatches);
    connect(search_, &QLineEdit::returnPressed, this, [this] { choose(bestMatch()); });
    for (QComboBox* const filter : {category_, grid_})
        connect(filter, &QComboBox::currentIndexChanged, this, &GameBlocksPanel::showMatches);
    connect(hidesPaid_, &QCheckBox::toggled, this, [this](bool hides) {
        QSettings().setValue(hidesPaidKey, hides);
        showMatches();
    });
    // Not on every step of the arrow keys, since each choice adds a type to the ship's.
    connect(list_, &QTreeWidget::itemClicked, this, &GameBlocksPanel::choose);
    connect(list_, &QTreeWidget::itemActivated, this, &GameBlocksPanel::choose);
    const Document* const document = &workbench.document();
    connect(document, &Document::committed, this, &GameBlocksPanel::followBody);
    connect(document, &Document::activeBodyChanged, this, &GameBlocksPanel::followBody);
    connect(document, &Document::wasReset, this, &GameBlocksPanel::followBody);
    followBody();
}

void GameBlocksPanel::startSearch() {
    search_->setFocus();
    search_->selectAll();
}

void GameBlocksPanel::showEvent(QShowEvent* event) {
    if (blocks_.empty())
        listBlocks();
    QWidget::showEvent(event);
}

void GameBlocksPanel::listBlocks() {
    std::multimap<QString, const GameBlock*> byName;
    std::map<QString, QString> categories;
    for (const auto& [id, block] : gameBlocks()) {
        if (!block.isPublic && id.type != "Wheel")
            continue;
        byName.emplace(gameBlockName(block).toLower(), &block);
        categories[gameCategoryName(block.category)] = QString::fromStdString(block.category);
    }
    category_->addItem(tr("All categories"));
    for (const auto& [name, category] : categories)
        category_->addItem(name, category);

    // The pictures are drawn later, when it has all types.
    const auto catalog = std::make_shared<Catalog>(*builtInCatalog());
    for (const auto& entry : byName) {
        const GameBlock& block = *blocks_.emplace_back(entry.second);
        auto* item = new QTreeWidgetItem(list_);
        item->setText(0, block.dlc.empty() ? gameBlockName(block)
                                           : gameBlockName(block) + QChar(QChar::LineSeparator) +
                                                 tr("Paid: %1").arg(gamePackName(block.dlc)));
        item->setToolTip(0, gameBlockTip(block));
        const Block sample = blockStandingFor(block, *catalog).withColor(pictureColor);
        item->setIcon(0, sample.shape() == Shape::Cube ? blockIcon(catalog, sample)
                                                       : shapeIcon(catalog, sample));
    }
    showMatches();
}

void GameBlocksPanel::followBody() {
    const GridSize grid = gridSizeFor(workbench_.document().committedGrid().blockSizeM);
    if (std::exchange(gridOfBody_, grid) == grid)
        return;
    grid_->setCurrentIndex(static_cast<int>(grid));
    showMatches();
}

void GameBlocksPanel::showMatches() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    const std::string category = category_->currentData().toString().toStdString();
    const auto grid = static_cast<GridSize>(grid_->currentIndex());
    const auto hasWords = [&](const GameBlock& block) {
        const QString names =
            QStringList{gameBlockName(block), gameCategoryName(block.category), gamePackName(block.dlc)}.join(
                ' ');
        // A subtype counts only as a whole: nearly each has "Large" or "Small" in it.
        return std::ranges::all_of(words, [&](const QString& word) {
            return names.contains(word, Qt::CaseInsensitive) ||
                   word.compare(QString::fromStdString(block.id.subtype), Qt::CaseInsensitive) == 0;
        });
    };
    int count = 0;
    for (int row = 0; row < std::ssize(blocks_); ++row) {
        const GameBlock& block = *blocks_[row];
        const bool matches = block.grid == grid && (category.empty() || block.category == category) &&
                             (block.dlc.empty() || !hidesPaid_->isChecked()) && hasWords(block);
        list_->topLevelItem(row)->setHidden(!matches);
        count += matches ? 1 : 0;
    }
    note_->setText(count == 0            ? tr("No block matches.")
                   : grid == gridOfBody_ ? QString()
                   : grid == GridSize::Small
                       ? tr("This body is a large grid. Small blocks need a block size of 0.5 m.")
                       : tr("This body is a small grid. Large blocks need a block size of 2.5 m."));
    note_->setHidden(note_->text().isEmpty());
}

QTreeWidgetItem* GameBlocksPanel::bestMatch() const {
    QTreeWidgetItemIterator item(list_, QTreeWidgetItemIterator::NotHidden);
    QTreeWidgetItem* const first = *item;
    for (; *item; ++item)
        if (gameBlockName(*blocks_[list_->indexOfTopLevelItem(*item)])
                .compare(search_->text().simplified(), Qt::CaseInsensitive) == 0)
            return *item;
    return first;
}

void GameBlocksPanel::choose(QTreeWidgetItem* item) {
    if (!item)
        return;
    list_->setCurrentItem(item);
    const GameBlock& chosen = *blocks_[list_->indexOfTopLevelItem(item)];
    Document& document = workbench_.document();
    Catalog catalog = *document.committedShip().catalog;
    Block block = blockStandingFor(chosen, catalog);
    if (std::ranges::count(shapesOf(document.ship().shapeSet), block.shape()) == 0) {
        workbench_.messages().status(tr("This ship is limited to other shapes."));
        return;
    }
    // Most thrusters drive the ship forwards.
    if (catalog[block.type()].kind == BlockKind::Thruster)
        block = block.withOrientation(Orientation::facing(Direction::Aft));
    if (catalog.types().size() != document.committedShip().catalog->types().size())
        document.setCatalog(std::make_shared<const Catalog>(std::move(catalog)));
    workbench_.tools().settings().update([&](ToolOptions& options) {
        // As in the game, the colour stays from one block to the next.
        options.block = block.withPaint(options.block.paint());
        options.fitsNeighbors = true;
    });
    workbench_.messages().status(tr("Block to place: %1").arg(gameBlockName(chosen)));
}

} // namespace hw
