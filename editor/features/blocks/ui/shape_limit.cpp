#include "editor/features/blocks/ui/shape_limit.h"

#include "core/edit/replace.h"
#include "core/operations/whole_ship.h"
#include "editor/document/document.h"
#include "editor/document/edit_job.h"
#include "editor/shell/workbench.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>

namespace hw {
namespace {

class ShapeLimit {
    Q_DECLARE_TR_FUNCTIONS(hw::ShapeLimit)

public:
    explicit ShapeLimit(Workbench& workbench) : workbench_(workbench) {}

    void switchOff() const { setShapeSet(tr("Allow all shapes"), ShapeSet::All); }

    void switchOn() const {
        constexpr ShapeSet set = ShapeSet::SpaceEngineers;
        const QString step = tr("Limit shapes");
        const Ship& ship = workbench_.document().committedShip();
        int others = 0;
        for (const BodyId owner : ship.bodies().owners())
            others += static_cast<int>(countShapesOutside(set, ship.blocksOf(owner)));
        const QMessageBox::ButtonRole answer = others > 0 ? askToReplace(others) : QMessageBox::NoRole;
        if (answer == QMessageBox::NoRole)
            setShapeSet(step, set);
        else if (answer == QMessageBox::YesRole)
            restructureInJob(workbench_.document(), workbench_.jobs(), step,
                             [](const Ship& before, Progress progress) {
                                 return BodyOutcome{limitShapes(before, set, progress)};
                             });
    }

private:
    void setShapeSet(const QString& step, ShapeSet set) const {
        GridProperties properties = workbench_.document().committedGrid().properties();
        properties.shapeSet = set;
        workbench_.document().setProperties(step, properties);
    }

    QMessageBox::ButtonRole askToReplace(int blocks) const {
        QMessageBox box(QMessageBox::Question, tr("Limit Shapes"),
                        tr("Space Engineers lacks the shape of %Ln block(s). Replace each by the nearest "
                           "shape that it has?",
                           nullptr, blocks),
                        QMessageBox::Cancel, &workbench_.window());
        box.setDefaultButton(box.addButton(tr("&Replace"), QMessageBox::YesRole));
        box.addButton(tr("&Keep"), QMessageBox::NoRole);
        box.exec();
        return box.buttonRole(box.clickedButton());
    }

    Workbench& workbench_;
};

} // namespace

void addShapeLimitAction(Workbench& workbench) {
    Document& document = workbench.document();
    const ActionSpec spec{.id = "ship.limitShapes",
                          .text = ShapeLimit::tr("Only Space Engineers' Shapes"),
                          .menu = Menu::Ship,
                          .group = 90,
                          .description =
                              ShapeLimit::tr("Offer and place only the shapes that the game has.")};
    QAction* const action = workbench.actions().addToggle(spec, false, [&workbench](bool on) {
        on ? ShapeLimit(workbench).switchOn() : ShapeLimit(workbench).switchOff();
    });
    const auto follow = [action, &document] {
        action->setChecked(document.committedShip().shapeSet != ShapeSet::All);
    };
    QObject::connect(&document, &Document::statusChanged, action, follow);
    QObject::connect(action, &QAction::triggered, action, follow);
}

} // namespace hw
