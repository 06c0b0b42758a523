#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/features/feature.h"
#include "editor/shell/workbench.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/viewport_input.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>

namespace hw {
namespace {

class CameraFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(CameraFeature)

public:
    explicit CameraFeature(Workbench& workbench) : workbench_(workbench), viewport_(workbench.viewport()) {
        ActionRegistry& actions = workbench.actions();
        actions.add({"view.frame",
                     tr("&Frame"),
                     Menu::View,
                     0,
                     "F",
                     "frame",
                     tr("Fit the selection, or else the ship, into the view."),
                     {},
                     true},
                    [this] { frameSubject(); });
        addViews();
        addLayouts();
        QAction* const flat = actions.addToggle({"view.orthographic",
                                                 tr("&Orthographic"),
                                                 Menu::View,
                                                 0,
                                                 "O",
                                                 "orthographic",
                                                 tr("Draw without perspective, as in a plan."),
                                                 {},
                                                 true},
                                                false, [this](bool on) {
                                                    Camera camera = viewport_.camera();
                                                    camera.setProjection(on ? Projection::Orthographic
                                                                            : Projection::Perspective);
                                                    viewport_.setCamera(camera);
                                                    if (on)
                                                        viewport_.input().setFlying(false);
                                                });
        connect(&viewport_, &Viewport::cameraChanged, this,
                [this, flat] { flat->setChecked(viewport_.camera().isOrthographic()); });
        QAction* const fly = actions.addToggle({"view.fly",
                                                tr("Fl&y Through"),
                                                Menu::View,
                                                0,
                                                "Shift+F",
                                                "fly",
                                                tr("Move through the ship with W, A, S and D."),
                                                {},
                                                true},
                                               false, [this](bool on) { viewport_.input().setFlying(on); });
        connect(&viewport_.input(), &ViewportInput::flyingChanged, fly, &QAction::setChecked);
    }

private:
    void addViews() {
        auto* menu = new QMenu(&workbench_.window());
        workbench_.actions().adopt({"view.sides", tr("&Views"), Menu::View, 0, {}, "views", {}, {}, true},
                                   menu->menuAction());
        const auto add = [&](int key, const QString& text, std::optional<Direction> side) {
            const QString id = side ? QString::fromUtf8(nameOf(*side)) : "iso";
            menu->addAction(workbench_.actions().add({.id = "view." + id,
                                                      .text = text,
                                                      .shortcut = "Ctrl+" + QString::number(key),
                                                      .whileBusy = true},
                                                     [this, side] {
                                                         Camera camera = viewport_.camera();
                                                         side ? camera.lookFrom(*side) : camera.lookIso();
                                                         viewport_.setCamera(camera);
                                                         if (!side)
                                                             frameSubject();
                                                     }));
        };
        add(0, tr("Three-Quarter View"), std::nullopt);
        add(1, tr("View from Fore"), Direction::Fore);
        add(2, tr("View from Aft"), Direction::Aft);
        add(3, tr("View from Port"), Direction::Port);
        add(4, tr("View from Starboard"), Direction::Starboard);
        add(5, tr("View from Above"), Direction::Up);
        add(6, tr("View from Below"), Direction::Down);
    }

    void addLayouts() {
        auto* group = new QActionGroup(this);
        QMenu* const menu = QMenu::menuInAction(workbench_.actions().find("view.sides"));
        menu->addSeparator();
        const auto add = [&](int count, const QString& text, const QString& description) {
            menu->addAction(group->addAction(
                workbench_.actions().addToggle({.id = QStringLiteral("view.panes%1").arg(count),
                                                .text = text,
                                                .shortcut = "Alt+" + QString::number(count),
                                                .description = description,
                                                .whileBusy = true},
                                               count == 1, [this, count](bool) {
                                                   viewport_.input().setFlying(false);
                                                   viewport_.setPaneCount(count);
                                               })));
        };
        add(1, tr("One View"), tr("Give the whole viewport to one view."));
        add(2, tr("Two Views"), tr("Add a view from the side."));
        add(4, tr("Four Views"), tr("Add views from the side, from above and from fore."));
    }

    void frameSubject() {
        const Document& document = workbench_.document();
        if (!document.selection().empty()) {
            viewport_.frame(document.selection(), document.placement());
            return;
        }
        // The active body first, and the whole ship if that is framed already.
        const Camera before = viewport_.camera();
        const Bounds body = document.activeBody() == mainBody
                                ? Bounds()
                                : boundsOfBranch(document.ship(), document.activeBody());
        if (!body.empty())
            viewport_.frame(cellsAround(body).grown(1));
        if (viewport_.camera() == before)
            viewport_.frame(document.ship());
    }

    Workbench& workbench_;
    Viewport& viewport_;
};

} // namespace

Feature cameraFeature() {
    return {Workbench::install<CameraFeature>};
}

} // namespace hw
