#include "editor/features/colors/ui/colors_panel.h"

#include "core/model/octree_algebra.h"
#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "editor/features/colors/ui/palette_presets.h"
#include "editor/shell/action_button.h"
#include "editor/shell/block_pictures.h"
#include "editor/shell/color_picker.h"
#include "editor/shell/file_chooser.h"
#include "editor/shell/number_field.h"
#include "editor/shell/paint_editor.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QListWidget>
#include <QSettings>

#include <unordered_set>

namespace hw {
namespace {

constexpr std::size_t maxSwatches = 1024;

std::vector<Color> commonestColors(const Ship& ship) {
    std::vector<Color> colors;
    std::unordered_set<Color> seen;
    for (const BlockTally& tally : tallyBlocks(ship))
        if (colors.size() < maxSwatches && seen.insert(tally.block.color()).second)
            colors.push_back(tally.block.color());
    return colors;
}

Color colorOfSwatch(const QListWidgetItem& item) {
    return item.data(Qt::UserRole).toUInt();
}

} // namespace

ColorsPanel::ColorsPanel(Workbench& workbench)
    : workbench_(workbench), paletteChoice_(new QComboBox), swatches_(new QListWidget),
      picker_(new ColorPicker), hex_(new ColorCodeField), finish_(makeFinishChoice()) {
    addActions();
    current_ = actionButton(workbench.actions().find("color.choose"));
    picker_->setObjectName("colorPicker");
    hex_->setObjectName("colorCode");
    finish_->setObjectName("finish");
    paletteChoice_->setObjectName("paletteChoice");
    paletteChoice_->setAccessibleName(tr("Palette"));
    paletteChoice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    swatches_->setObjectName("swatches");
    swatches_->setAccessibleName(tr("Colours of the palette"));
    swatches_->setViewMode(QListView::IconMode);
    swatches_->setMovement(QListView::Static);
    swatches_->setResizeMode(QListView::Adjust);
    swatches_->setIconSize({24, 24});
    swatches_->setUniformItemSizes(true);
    swatches_->setStyleSheet(
        "QListView::item { padding: 3px; } QListView::item:selected { background: palette(text); }");

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(current_, 0, 0);
    layout->addWidget(fieldRow({hex_, finish_}), 0, 1, 1, 3);
    layout->addWidget(paletteChoice_, 1, 0, 1, 2);
    layout->addWidget(actionButton(workbench.actions().find("color.openPalette")), 1, 2);
    layout->addWidget(actionButton(workbench.actions().find("color.savePalette")), 1, 3);
    layout->addWidget(swatches_, 2, 0, 1, 4);
    layout->addWidget(picker_, 2, 0, 1, 4);
    picker_->hide();
    connect(picker_, &ColorPicker::picked, this,
            [this](const QColor& color) { choose(color.rgb() & RGB_MASK); });

    addPalette({tr("This ship's colours"), {}});
    for (Palette& preset : presetPalettes())
        addPalette(std::move(preset));
    for (const QString& path : QSettings().value("colors/files").toStringList()) {
        try {
            addPalette(readPalette(path), path);
        } catch (const FileError&) {
            // It stays in the settings: its drive may be back next time.
        }
    }
    paletteChoice_->setCurrentIndex(1);
    showPalette();

    recount_.setSingleShot(true);
    recount_.setInterval(300);
    connect(&recount_, &QTimer::timeout, this, &ColorsPanel::findShipColors);
    connect(&workbench.document(), &Document::committed, &recount_, qOverload<>(&QTimer::start));
    connect(&workbench.document(), &Document::wasReset, this, &ColorsPanel::findShipColors);
    connect(paletteChoice_, &QComboBox::currentIndexChanged, this, &ColorsPanel::showPalette);
    connect(paletteChoice_, &QComboBox::activated, this, [this] {
        if (!picker_->isHidden())
            current_->click();
    });
    connect(paletteChoice_, &QComboBox::currentIndexChanged, this, &ColorsPanel::findShipColors);
    connect(swatches_, &QListWidget::itemSelectionChanged, this, [this] {
        if (!swatches_->selectedItems().isEmpty())
            choose(colorOfSwatch(*swatches_->selectedItems().constFirst()));
    });
    connect(hex_, &ColorCodeField::entered, this, &ColorsPanel::choose);
    connect(finish_, &QComboBox::activated, this, [this](int row) {
        workbench_.tools().settings().update(
            [&](ToolOptions& options) { options.block = options.block.withFinish(allFinishes[row]); });
    });
    connect(&workbench.tools().settings(), &ToolSettings::changed, this, &ColorsPanel::showChoice);
}

void ColorsPanel::addActions() {
    const auto chooser = [](const QString& title) {
        return FileChooser{"palettes", title, {tr("GIMP palette (*.gpl)")}};
    };
    ActionRegistry& actions = workbench_.actions();
    actions.addToggle({.id = "color.choose",
                       .text = tr("Colour Picker"),
                       .menu = Menu::Tools,
                       .group = 80,
                       .description = tr("Mix any colour, in place of the palette.")},
                      false, [this](bool on) {
                          swatches_->setVisible(!on);
                          picker_->setVisible(on);
                          revealPanel(*parentWidget());
                      });
    actions.add({.id = "color.openPalette",
                 .text = tr("Open Palette…"),
                 .menu = Menu::Tools,
                 .group = 80,
                 .icon = "open"},
                [this, chooser] {
                    if (const QString path = chooser(tr("Open Palette")).chooseExisting(this);
                        !path.isEmpty())
                        addPaletteFile(path);
                });
    actions.add({.id = "color.savePalette",
                 .text = tr("Save Palette…"),
                 .menu = Menu::Tools,
                 .group = 80,
                 .icon = "save"},
                [this, chooser] {
                    const Palette palette = palettes_[paletteChoice_->currentIndex()];
                    if (const QString path = chooser(tr("Save Palette")).chooseNew(this, palette.name);
                        !path.isEmpty())
                        writePalette(palette, path);
                });
    const auto shownFile = [this] { return paletteChoice_->currentData().toString(); };
    actions.add({.id = "color.forgetPalette",
                 .text = tr("Forget Palette"),
                 .menu = Menu::Tools,
                 .group = 80,
                 .description = tr("Take the palette that is shown off the list. Its file stays."),
                 .enabledWhen = [shownFile] { return !shownFile().isEmpty(); }},
                [this, shownFile] { forgetPalette(shownFile()); });
    connect(paletteChoice_, &QComboBox::currentIndexChanged, &actions, &ActionRegistry::updateEnabled);
}

void ColorsPanel::addPaletteFile(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    Palette palette = readPalette(path);
    forgetPalette(absolute);
    addPalette(std::move(palette), absolute);
    paletteChoice_->setCurrentIndex(paletteChoice_->count() - 1);
    QSettings().setValue("colors/files", QSettings().value("colors/files").toStringList() << absolute);
}

void ColorsPanel::addPalette(Palette palette, const QString& path) {
    paletteChoice_->addItem(palettes_.emplace_back(std::move(palette)).name, path);
}

void ColorsPanel::forgetPalette(const QString& path) {
    if (const int row = paletteChoice_->findData(path); row >= 0) {
        palettes_.erase(palettes_.begin() + row);
        paletteChoice_->removeItem(row);
    }
    QStringList files = QSettings().value("colors/files").toStringList();
    files.removeAll(path);
    QSettings().setValue("colors/files", files);
}

void ColorsPanel::showPalette() {
    const QSignalBlocker quiet(swatches_);
    swatches_->clear();
    const std::vector<Color>& colors = palettes_[paletteChoice_->currentIndex()].colors;
    for (const Color color : std::span(colors).first(std::min(colors.size(), maxSwatches))) {
        auto* item = new QListWidgetItem(swatchIcon(color), {}, swatches_);
        item->setData(Qt::UserRole, color);
        item->setData(Qt::AccessibleTextRole, QColor(color).name());
        item->setToolTip(QColor(color).name());
        item->setSizeHint({30, 30});
    }
    showChoice();
}

void ColorsPanel::findShipColors() {
    if (paletteChoice_->currentIndex() != 0)
        return;
    workbench_.jobs().cancel(counting_);
    counting_ = workbench_.jobs().start(
        Jobs::Kind::Quiet, {}, this,
        [ship = workbench_.document().committedShip()](Progress) { return commonestColors(ship); },
        [this](std::vector<Color> colors) {
            if (colors == palettes_.front().colors)
                return;
            palettes_.front().colors = std::move(colors);
            showPalette();
        });
}

void ColorsPanel::choose(Color color) {
    workbench_.tools().settings().update(
        [&](ToolOptions& options) { options.block = options.block.withColor(color); });
}

void ColorsPanel::showChoice() {
    const Color color = workbench_.tools().settings().options().block.color();
    current_->defaultAction()->setIcon(swatchIcon(color));
    hex_->display(color);
    finish_->setCurrentIndex(indexOf(workbench_.tools().settings().options().block.finish()));
    picker_->display(QColor(color));
    const QSignalBlocker quiet(swatches_);
    swatches_->clearSelection();
    for (int row = 0; row < swatches_->count(); ++row)
        if (colorOfSwatch(*swatches_->item(row)) == color)
            swatches_->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
}

} // namespace hw
