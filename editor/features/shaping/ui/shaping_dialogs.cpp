#include "editor/features/shaping/ui/shaping_dialogs.h"

#include "core/edit/replace.h"
#include "core/model/octree_algebra.h"
#include "core/report/display_names.h"
#include "editor/document/document.h"
#include "editor/features/shaping/shaping_commands.h"
#include "editor/shell/block_pictures.h"
#include "editor/shell/form_prompt.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"

#include <QColorDialog>
#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

namespace hw {
namespace {

/// The values that `key` takes among the blocks that a command would work on, the commonest first.
std::vector<unsigned> commonestInScope(const Document& document, const std::function<unsigned(Block)>& key) {
    std::map<unsigned, std::uint64_t> cells;
    for (const BlockTally& tally :
         tallyBlocks(document.selection().empty() ? document.grid().blocks : document.selectedBlocks()))
        cells[key(tally.block)] += tally.cells;
    std::vector<unsigned> values;
    values.reserve(cells.size());
    for (const auto& entry : cells)
        values.push_back(entry.first);
    std::ranges::stable_sort(values, std::greater(), [&](unsigned value) { return cells[value]; });
    return values;
}

} // namespace

QString ShapingDialogs::scopeNote() const {
    const Document& document = workbench_.document();
    if (!document.selection().empty())
        return tr("This changes the selection.");
    return document.section().enabled ? tr("This changes the part of the ship that the section shows.")
                                      : tr("This changes the whole ship.");
}

void ShapingDialogs::hollow() {
    const QString note =
        scopeNote() + ' ' + tr("Inner walls go too; doors, reactors and other devices stay.");
    auto* prompt = new FormPrompt(workbench_.window(), tr("Hollow"), note, tr("Hollow"));
    const QSpinBox* thickness = prompt->addNumber(tr("&Wall thickness:"), "thickness", 1, wallThickness_);
    prompt->ask([this, thickness] {
        wallThickness_ = thickness->value();
        ShapingCommands(workbench_.tools()).hollow(wallThickness_);
    });
}

void ShapingDialogs::replaceColor() {
    auto* prompt = new FormPrompt(workbench_.window(), tr("Replace Colour"), scopeNote(), tr("Replace"));
    auto* from = prompt->addField<QComboBox>(tr("&Replace:"), "from");
    // A voxelized photograph has more colours than a list can serve.
    constexpr int maxListed = 1024;
    for (const Color color : commonestInScope(workbench_.document(), &Block::color))
        if (from->count() < maxListed)
            from->addItem(swatchIcon(color), QColor(color).name(), color);

    auto* to = prompt->addField<QPushButton>(tr("&With:"), "to");
    to->setAutoDefault(false);
    const auto showTarget = [to](const QColor& color) {
        to->setIcon(swatchIcon(color.rgb()));
        to->setText(color.name());
        to->setProperty("color", color);
    };
    showTarget(QColor(workbench_.tools().settings().options().block.color()));
    QObject::connect(to, &QPushButton::clicked, to, [to, showTarget] {
        if (const QColor color = QColorDialog::getColor(to->property("color").value<QColor>(), to);
            color.isValid())
            showTarget(color);
    });
    prompt->ask([this, from, to] {
        ShapingCommands(workbench_.tools())
            .replaceColor(from->currentData().toUInt(),
                          to->property("color").value<QColor>().rgb() & RGB_MASK);
    });
}

void ShapingDialogs::replaceType() {
    const CatalogPtr catalog = workbench_.document().grid().catalog;
    auto* prompt = new FormPrompt(
        workbench_.window(), tr("Replace Block Type"),
        scopeNote() + ' ' + tr("Only a type of the same size can stand in for another."), tr("Replace"));
    auto* from = prompt->addField<QComboBox>(tr("&Replace:"), "from");
    auto* to = prompt->addField<QComboBox>(tr("&With:"), "to");
    const auto typeIn = [](const QComboBox* choice) {
        return static_cast<TypeId>(choice->currentData().toUInt());
    };
    const unsigned chosen = workbench_.tools().settings().options().block.type();
    QObject::connect(from, &QComboBox::currentIndexChanged, to, [=] {
        to->clear();
        for (const BlockType& type : catalog->types())
            if (const unsigned id = catalog->find(type.id);
                id != typeIn(from) && canReplaceType((*catalog)[typeIn(from)], type))
                to->addItem(displayName(type), id);
        to->setCurrentIndex(std::max(0, to->findData(chosen)));
        prompt->setMayProceed(to->count() > 0);
    });
    prompt->setMayProceed(false);
    for (const unsigned type : commonestInScope(workbench_.document(), &Block::type))
        from->addItem(displayName((*catalog)[static_cast<TypeId>(type)]), type);
    prompt->ask([this, from, to, typeIn] {
        ShapingCommands(workbench_.tools()).replaceType(typeIn(from), typeIn(to));
    });
}

} // namespace hw
