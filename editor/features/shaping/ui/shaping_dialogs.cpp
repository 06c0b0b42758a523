#include "editor/features/shaping/ui/shaping_dialogs.h"

#include "core/edit/replace.h"
#include "core/look/look.h"
#include "core/model/octree_algebra.h"
#include "core/operations/shaping.h"
#include "core/report/display_names.h"
#include "editor/document/document.h"
#include "editor/features/shaping/shaping_commands.h"
#include "editor/shell/block_pictures.h"
#include "editor/shell/form_prompt.h"
#include "editor/shell/paint_editor.h"
#include "editor/shell/workbench.h"
#include "editor/tools/live_preview.h"
#include "editor/tools/tool_box.h"

#include <QComboBox>
#include <QSpinBox>

namespace hw {
namespace {

/// Of the blocks that a command would work on.
std::vector<BlockTally> tallyInScope(const Document& document) {
    return tallyBlocks(document.selection().empty() ? document.committedGrid().blocks
                                                    : document.selectedBlocks());
}

/// The commonest first.
std::vector<unsigned> typesInScope(const Document& document) {
    std::map<unsigned, std::uint64_t> cells;
    for (const BlockTally& tally : tallyInScope(document))
        cells[document.ship().catalog->plainOf(tally.block.type())] += tally.cells;
    std::vector<unsigned> types;
    types.reserve(cells.size());
    for (const auto& entry : cells)
        types.push_back(entry.first);
    std::ranges::stable_sort(types, std::greater(), [&](unsigned type) { return cells[type]; });
    return types;
}

} // namespace

QString ShapingDialogs::scopeNote() const {
    const Document& document = workbench_.document();
    if (!document.selection().empty())
        return tr("This changes the selection.");
    if (const Ship& ship = document.committedShip(); ship.hasBodies())
        return tr("This changes what is shown of “%1”, and no other body.")
            .arg(QString::fromStdString(ship.bodies()[document.activeBody()].name));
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
    constexpr std::size_t maxListed = 1024;
    Document& document = workbench_.document();
    std::vector<Paint> paints = paintsOf(tallyInScope(document));
    paints.resize(std::clamp<std::size_t>(paints.size(), 1, maxListed));
    for (const Paint paint : paints)
        from->addItem(swatchIcon(paint.color), paintText(paint));
    auto* to = prompt->addField<PaintEditor>(tr("&With:"), "to");
    ToolBox& tools = workbench_.tools();
    to->display(tools.settings().options().block.paint());

    using Change = std::pair<Paint, Paint>;
    auto* preview = new LivePreview<Change>(
        {document, workbench_.jobs(), tools.settings(), tools},
        [target = document.target()](const Change& change, Progress progress) {
            return hw::replaceColor(target, change.first, change.second, progress).grid().blocks;
        });
    preview->setParent(prompt);
    const auto chosen = [=] { return Change(paints[from->currentIndex()], to->paint()); };
    const auto show = [=] { preview->request(chosen()); };
    QObject::connect(from, &QComboBox::currentIndexChanged, preview, show);
    QObject::connect(to, &PaintEditor::edited, preview, show);
    QObject::connect(prompt, &QDialog::finished, preview, [preview] { preview->clear(); });
    prompt->ask([&tools, chosen] { ShapingCommands(tools).replaceColor(chosen().first, chosen().second); });
    show();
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
    for (const unsigned type : typesInScope(workbench_.document()))
        from->addItem(displayName((*catalog)[static_cast<TypeId>(type)]), type);
    prompt->ask([this, from, to, typeIn] {
        ShapingCommands(workbench_.tools()).replaceType(typeIn(from), typeIn(to));
    });
}

} // namespace hw
