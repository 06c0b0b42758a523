#include "editor/features/blocks/ui/blocks_panel.h"

#include "core/model/game/game_block.h"
#include "core/report/display_names.h"
#include "core/report/game_block_names.h"
#include "editor/document/document.h"
#include "editor/features/blocks/ui/shape_buttons.h"
#include "editor/shell/action_button.h"
#include "editor/shell/block_pictures.h"
#include "editor/shell/tiles.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QLocale>

namespace hw {
namespace {

QString typeTip(const BlockType& type, const GameBlock* inGame) {
    const QLocale locale;
    const auto number = [&](double value) { return locale.toString(value, 'g', 9); };
    QStringList lines{"<b>" + displayName(type).toHtmlEscaped() + "</b>",
                      BlocksPanel::tr("%1 kg").arg(number(type.massKg))};
    if (type.hasSeveralCells())
        lines << BlocksPanel::tr("%1 × %2 × %3 cells").arg(type.size.x).arg(type.size.y).arg(type.size.z);
    if (type.thrustN > 0)
        lines << BlocksPanel::tr("Thrust: %1 kN").arg(number(type.thrustN / 1000));
    if (type.powerSupplyW > 0)
        lines << BlocksPanel::tr("Supplies %1 MW").arg(number(type.powerSupplyW / 1e6));
    if (type.powerDemandW > 0)
        lines << BlocksPanel::tr("Draws %1 kW").arg(number(type.powerDemandW / 1000));
    if (type.cargoKg > 0)
        lines << BlocksPanel::tr("Holds %1 kg").arg(number(type.cargoKg));
    if (inGame && !inGame->dlc.empty())
        lines << BlocksPanel::tr("Needs the paid pack %1").arg(gamePackName(inGame->dlc));
    return lines.join("<br>");
}

} // namespace

BlocksPanel::BlocksPanel(Workbench& workbench, ShapeChoice& shapes)
    : workbench_(workbench), search_(new QLineEdit), types_(new QListWidget), facing_(new QComboBox) {
    search_->setObjectName("blockSearch");
    search_->setAccessibleName(tr("Find a block"));
    search_->setPlaceholderText(tr("Find a block"));
    search_->setClearButtonEnabled(true);
    types_->setTextElideMode(Qt::ElideNone);
    types_->setObjectName("blockTypes");
    types_->setAccessibleName(tr("Block types"));
    types_->setViewMode(QListView::IconMode);
    types_->setMovement(QListView::Static);
    types_->setResizeMode(QListView::Adjust);
    types_->setIconSize({32, 32});
    types_->setWordWrap(true);

    facing_->setObjectName("blockFacing");
    facing_->setAccessibleName(tr("Facing"));
    facing_->setToolTip(tr("Where the block points: a thruster's exhaust, a gun's fire"));
    for (const Direction direction : allDirections)
        facing_->addItem(tr("Facing: %1").arg(displayName(direction)));
    auto* turning = new QHBoxLayout;
    turning->addWidget(facing_, 1);
    for (const char* id : {"block.turn", "block.tip", "block.roll"})
        turning->addWidget(actionButton(workbench.actions().find(id)));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(search_);
    layout->addWidget(types_, 1);
    layout->addWidget(new ShapeButtons(workbench, shapes));
    layout->addLayout(turning);

    ToolSettings& settings = workbench.tools().settings();
    connect(types_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            chooseType(static_cast<TypeId>(row + 1));
    });
    connect(search_, &QLineEdit::textChanged, this, &BlocksPanel::showMatches);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        int row = 0;
        while (row < types_->count() && types_->isRowHidden(row))
            ++row;
        if (row < types_->count() && !search_->text().isEmpty())
            types_->setCurrentRow(row);
    });
    connect(facing_, &QComboBox::activated, this, [&settings](int index) {
        settings.update([&](ToolOptions& options) {
            options.block = options.block.withOrientation(Orientation::facing(allDirections[index]));
            options.fitsNeighbors = false;
        });
    });
    connect(&settings, &ToolSettings::changed, this, &BlocksPanel::showChoice);
    connect(&workbench.document(), &Document::committed, this, &BlocksPanel::listTypes);
    connect(&workbench.document(), &Document::wasReset, this, [this] {
        lastColors_.clear();
        listTypes();
    });
    listTypes();
}

void BlocksPanel::listTypes() {
    if (listed_ == workbench_.document().ship().catalog)
        return;
    listed_ = workbench_.document().ship().catalog;
    const QSignalBlocker quiet(types_);
    types_->clear();
    for (const BlockType& type : listed_->types()) {
        auto* item =
            new QListWidgetItem(blockIcon(listed_, listed_->block(type.id)), displayName(type), types_);
        item->setToolTip(typeTip(type, listed_->gameBlock(listed_->find(type.id))));
        fitTileToName(*item, 64);
    }
    showMatches();
    showChoice();
}

void BlocksPanel::showMatches() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    for (int row = 0; row < types_->count(); ++row) {
        const QString names =
            types_->item(row)->text() + ' ' + QString::fromStdString(listed_->types()[row].id);
        types_->setRowHidden(row, !std::ranges::all_of(words, [&](const QString& word) {
                                 return names.contains(word, Qt::CaseInsensitive);
                             }));
    }
}

void BlocksPanel::chooseType(TypeId type) {
    workbench_.tools().settings().update([&](ToolOptions& options) {
        const BlockType& chosen = (*listed_)[type];
        lastColors_[options.block.type()] = options.block.color();
        Block block =
            options.block.withType(type).withColor(lastColors_.try_emplace(type, chosen.color).first->second);
        // Most thrusters drive the ship forwards, and most guns fire that way.
        if (chosen.isDirectional())
            block = block.withShape(Shape::Cube)
                        .withOrientation(Orientation::facing(
                            chosen.kind == BlockKind::Thruster ? Direction::Aft : Direction::Fore));
        options.block = block;
        options.fitsNeighbors = true;
    });
}

void BlocksPanel::showChoice() {
    const Block block = workbench_.tools().settings().options().block;
    const QSignalBlocker quiet(types_);
    types_->setCurrentRow(block.type() - 1);
    facing_->setCurrentIndex(indexOf(block.orientation().forward()));
}

} // namespace hw
