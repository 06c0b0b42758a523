#include "core/edit/bodies/layer_edits.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/features/engineering/live_checks.h"
#include "editor/features/engineering/live_figures.h"
#include "editor/features/engineering/selecting.h"
#include "editor/features/engineering/sketches.h"
#include "editor/features/engineering/ui/flight_page.h"
#include "editor/features/engineering/ui/ghost_preview.h"
#include "editor/features/engineering/ui/materials_page.h"
#include "editor/features/engineering/ui/problems_panel.h"
#include "editor/features/engineering/ui/spotlight.h"
#include "editor/features/feature.h"
#include "editor/shell/messages.h"
#include "editor/shell/plain_label.h"
#include "editor/shell/workbench.h"
#include "editor/viewport/viewport.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace hw {
namespace {

/// The Engineering and Problems panels, and what they draw. Nothing is worked out while both are hidden.
class EngineeringFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(EngineeringFeature)

public:
    explicit EngineeringFeature(Workbench& workbench)
        : workbench_(workbench), figures_(workbench.document(), workbench.jobs()),
          checks_(workbench.document(), workbench.jobs()), preview_(workbench, figures_),
          spotlight_(workbench), flight_(new FlightPage(figures_)),
          materials_(new MaterialsPage(workbench, figures_)) {
        addLoosePieceActions();
        addEngineeringPanel();
        addProblemsPanel();
        connect(&figures_, &LiveFigures::updated, this, &EngineeringFeature::drawBalance);
        connect(&checks_, &LiveChecks::finished, this, &EngineeringFeature::drawClearLines);
        connect(&workbench.document(), &Document::wasReset, this, &EngineeringFeature::drawClearLines);
    }

private:
    void addEngineeringPanel() {
        auto* tabs = new QTabWidget;
        tabs->setDocumentMode(true);
        tabs->setAccessibleName(tr("Engineering"));
        for (QToolButton* const arrow : tabs->findChildren<QToolButton*>())
            arrow->setToolTip(tr("Scroll the tabs"));
        tabs->addTab(flight_, tr("Flight"));
        tabs->addTab(materials_, tr("Materials"));
        QDockWidget* const dock = workbench_.addPanel(
            {"engineering", tr("Engineering"), PanelPlace::UpperLeft, false, "F7", "engineering"},
            givingWayToFailure(tabs));
        connect(dock, &QDockWidget::visibilityChanged, this, [this](bool shown) {
            engineeringShown_ = shown;
            figures_.setActive(shown);
            preview_.setActive(shown);
            followChoices();
        });
        connect(flight_, &FlightPage::guidesChanged, this, &EngineeringFeature::followChoices);
        connect(flight_, &FlightPage::conditionsChanged, this, &EngineeringFeature::passOptions);
        connect(materials_, &MaterialsPage::stockChanged, this, [this, dock, tabs] {
            passOptions();
            tabs->setCurrentWidget(materials_);
            revealPanel(*dock);
        });
    }

    QWidget* givingWayToFailure(QWidget* figures) {
        QLabel* const note = plainLabel("figuresFailure");
        note->setAlignment(Qt::AlignTop);
        note->setMargin(6);
        auto* pages = new QStackedWidget;
        pages->addWidget(figures);
        pages->addWidget(note);
        connect(&figures_, &LiveFigures::updated, pages, [this, pages, note, figures] {
            const QString& failure = figures_.failure();
            pages->setCurrentWidget(failure.isEmpty() ? figures : note);
            if (!failure.isEmpty())
                note->setText(tr("The figures could not be worked out. The next edit tries again.") + "\n\n" +
                              failure);
        });
        return pages;
    }

    void addProblemsPanel() {
        auto* panel = new ProblemsPanel(workbench_, checks_, spotlight_);
        QDockWidget* const dock = workbench_.addPanel(
            {"problems", tr("Problems"), PanelPlace::LowerLeft, false, "F8", "problems"}, panel);
        connect(dock, &QDockWidget::visibilityChanged, this, [this](bool shown) {
            problemsShown_ = shown;
            if (!shown)
                spotlight_.clear();
            followChoices();
        });
        connect(panel, &ProblemsPanel::travelChosen, flight_, &FlightPage::chooseTravel);
        connect(&spotlight_, &Spotlight::messageChanged, this, [dock](const QString& message) {
            if (!message.isEmpty() && !dock->isVisible())
                revealPanel(*dock);
        });
    }

    void addLoosePieceActions() {
        const auto hasBlocks = [this] { return workbench_.document().ship().hasBlocks(); };
        workbench_.actions().add({"loose.select",
                                  tr("Select Loose Pieces"),
                                  Menu::Ship,
                                  40,
                                  {},
                                  {},
                                  tr("Select all that does not hold on to the largest piece."),
                                  hasBlocks},
                                 [this] { selectLoosePieces(); });
        workbench_.actions()
            .add({"loose.delete",
                  tr("Delete Loose Pieces"),
                  Menu::Ship,
                  40,
                  {},
                  {},
                  tr("Delete all that does not hold on to the largest piece."),
                  hasBlocks},
                 [this] { deleteLoosePieces(); })
            ->setIconText(tr("Delete All Loose"));
    }

    void selectLoosePieces() {
        workbench_.jobs().start(
            Jobs::Kind::Exclusive, tr("Select loose pieces"), this,
            [ship = workbench_.document().committedShip()](Progress progress) {
                return looseBlocksByGrid(ship, progress);
            },
            [this](const std::vector<LooseBlocks>& loose) {
                // A selection lies in one grid.
                Document& document = workbench_.document();
                const BodyId active = document.committedShip().bodies().node(document.activeBody()).host;
                const auto here = std::ranges::find(loose, active, &LooseBlocks::host);
                const LooseBlocks chosen = loose.empty()         ? LooseBlocks()
                                           : here == loose.end() ? loose.front()
                                                                 : *here;
                selectInRigidGrid(document, chosen.host, chosen.blocks);
                reportIfWhole(!loose.empty());
            });
    }

    void deleteLoosePieces() {
        const auto hadAny = std::make_shared<bool>(false);
        const auto work = [hadAny](const Ship& ship, Progress progress) {
            Ship after = ship;
            for (const LooseBlocks& loose : looseBlocksByGrid(ship, progress)) {
                *hadAny = true;
                after = withoutRigidGridCells(after, loose.host, loose.blocks);
            }
            return BodyOutcome{after};
        };
        restructureInJob(workbench_.document(), workbench_.jobs(), tr("Delete loose pieces"), work,
                         [this, hadAny](bool changed) {
                             if (*hadAny && !changed)
                                 workbench_.messages().status(keptLoosePieceText());
                             reportIfWhole(*hadAny);
                         });
    }

    void reportIfWhole(bool hadLoosePieces) {
        if (!hadLoosePieces)
            workbench_.messages().status(tr("The ship is in one piece."));
    }

    void passOptions() {
        const Load load = flight_->isLoaded() ? Load::Full : Load::Empty;
        figures_.setConditions({load, flight_->planet()});
        checks_.setOptions({.load = load, .stock = materials_->stock(), .planet = flight_->planet()});
    }

    bool showsClearLines() const { return engineeringShown_ && flight_->showsClearLines(); }

    void followChoices() {
        checks_.setActive(problemsShown_ || showsClearLines());
        drawBalance();
        drawClearLines();
    }

    void drawBalance() {
        ViewportLayer layer;
        if (engineeringShown_ && flight_->showsBalance())
            layer.sketch = sketchBalance(figures_.ship(), figures_.figures(), flight_->travel());
        workbench_.viewport().setLayer("engineering.balance", std::move(layer));
    }

    void drawClearLines() {
        ViewportLayer layer;
        if (const Report* const report = checks_.report().get(); report && showsClearLines())
            layer.sketch = sketchClearLines(report->clearLines, report->grids);
        workbench_.viewport().setLayer("engineering.lines", std::move(layer));
    }

    Workbench& workbench_;
    LiveFigures figures_;
    LiveChecks checks_;
    GhostPreview preview_;
    Spotlight spotlight_;
    FlightPage* flight_;
    MaterialsPage* materials_;
    bool engineeringShown_ = false;
    bool problemsShown_ = false;
};

} // namespace

Feature engineeringFeature() {
    return {Workbench::install<EngineeringFeature>};
}

} // namespace hw
