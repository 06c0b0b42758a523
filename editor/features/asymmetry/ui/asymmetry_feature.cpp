#include "core/edit/halves.h"
#include "editor/document/document.h"
#include "editor/document/jobs.h"
#include "editor/features/feature.h"
#include "editor/shell/messages.h"
#include "editor/shell/workbench.h"
#include "editor/viewport/viewport.h"

#include <QCoreApplication>

namespace hw {
namespace {

/// The view of where the ship's sides differ.
class AsymmetryFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(hw::AsymmetryFeature)

public:
    explicit AsymmetryFeature(Workbench& workbench) : workbench_(workbench) {
        workbench.actions().addToggle(
            {"symmetry.differences",
             tr("Show Where the Sides &Differ"),
             Menu::Ship,
             2,
             {},
             "differences",
             tr("Highlight the blocks whose mirror image is missing or different.")},
            false, [this](bool shown) {
                showsAsymmetry_ = shown;
                compareSides();
            });
        connect(&workbench.document(), &Document::committed, this, &AsymmetryFeature::compareSides);
        connect(&workbench.document(), &Document::activeBodyChanged, this, &AsymmetryFeature::compareSides);
        connect(&workbench.document(), &Document::wasReset, this, [this] {
            // The old highlight has the TypeIds of another ship.
            workbench_.viewport().setLayer("asymmetry", {});
            compareSides();
        });
    }

private:
    void compareSides() {
        workbench_.jobs().cancel(std::exchange(comparison_, 0));
        if (!showsAsymmetry_) {
            if (std::exchange(highlighted_, {}))
                workbench_.viewport().setLayer("asymmetry", {});
            return;
        }
        comparison_ = workbench_.jobs().start(
            Jobs::Kind::Quiet, {}, this,
            [grid = workbench_.document().committedGrid()](Progress progress) {
                return asymmetricBlocks(grid, progress);
            },
            [this](const Octree& blocks) { highlight(blocks); });
    }

    void highlight(const Octree& blocks) {
        constexpr Color magenta = 0xFF30C8;
        const bool isNews = std::exchange(highlighted_, blocks.cellCount()) != blocks.cellCount();
        workbench_.viewport().setLayer(
            "asymmetry", {{{blocks, Overlay::Style::Tint, magenta, 0.7F, Cell(0), true}}, {}, true});
        if (isNews)
            workbench_.messages().status(blocks.empty() ? tr("The sides are the same.")
                                                        : tr("%Ln cell(s) differ from the other side.",
                                                             nullptr, static_cast<int>(blocks.cellCount())));
    }

    Workbench& workbench_;
    bool showsAsymmetry_ = false;
    /// How many cells the viewport was last given.
    std::optional<std::uint64_t> highlighted_;
    Jobs::Id comparison_ = 0;
};

} // namespace

Feature asymmetryFeature() {
    return {Workbench::install<AsymmetryFeature>};
}

} // namespace hw
