#include "core/formats/vox/vox_format.h"
#include "editor/features/bodies/body_editor.h"
#include "editor/features/bodies/body_sketches.h"
#include "editor/features/bodies/body_tools.h"
#include "editor/features/bodies/ui/outliner_panel.h"
#include "editor/features/bodies/ui/outliner_tree.h"
#include "editor/features/feature.h"
#include "editor/shell/file_chooser.h"
#include "editor/shell/ship_files.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/corner_label.h"
#include "editor/viewport/viewport.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenu>

namespace hw {
namespace {

/// The Bodies menu, the Outliner, and the marks of the active body in the view.
class BodiesFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(hw::BodiesFeature)

public:
    explicit BodiesFeature(Workbench& workbench)
        : workbench_(workbench), document_(workbench.document()),
          editor_(document_, workbench.jobs(), workbench.tools()), menu_(new QMenu(&workbench.window())),
          label_(cornerLabel(workbench.viewport(), "activeBody", Qt::AlignHCenter)) {
        workbench.actions().adopt({"body.menu", tr("Bodies"), Menu::Ship, 60}, menu_->menuAction());
        addMakingActions();
        menu_->addSeparator();
        addTools();
        menu_->addSeparator();
        addListActions();
        menu_->addSeparator();
        addSceneImport();

        panel_ = new OutlinerPanel(workbench, editor_, *menu_);
        dock_ = workbench.addPanel(
            {"outliner", tr("Outliner"), PanelPlace::UpperLeft, false, "F6", "outliner"}, panel_);
        connect(dock_, &QDockWidget::visibilityChanged, panel_, &OutlinerPanel::setActive);
        connect(&document_, &Document::changed, this, &BodiesFeature::showActiveBody);
        connect(&document_, &Document::activeBodyChanged, this, &BodiesFeature::showActiveBody);
        connect(&document_, &Document::wasReset, this, &BodiesFeature::showActiveBody);
    }

    /// The panel refers to the editor, and would outlive it.
    ~BodiesFeature() override { delete panel_; }

private:
    bool isBelowMain() const { return document_.activeBody() != mainBody; }

    void add(ActionSpec spec, std::function<void()> run) {
        menu_->addAction(workbench_.actions().add(std::move(spec), std::move(run)));
    }

    void addBelowMain(ActionSpec spec, std::function<void()> run) {
        spec.enabledWhen = [this] { return isBelowMain(); };
        add(std::move(spec), std::move(run));
    }

    QAction* addToggle(ActionSpec spec, std::function<void(bool)> set) {
        QAction* const action = workbench_.actions().addToggle(std::move(spec), false, std::move(set));
        menu_->addAction(action);
        // A change that was refused must not leave its tick.
        connect(action, &QAction::triggered, this, &BodiesFeature::showActiveBody);
        return action;
    }

    void duplicate(Link link) {
        editor_.duplicate(link);
        workbench_.viewport().setFocus();
    }

    void addMakingActions() {
        add({.id = "body.new",
             .text = tr("New Body"),
             .icon = "body-new",
             .description = tr("Add an empty body below the active one, and work in it.")},
            [this] {
                revealPanel(*dock_);
                editor_.add();
            });
        add({.id = "body.fromSelection",
             .text = tr("Body from Selection"),
             .shortcut = "Ctrl+B",
             .icon = "body-from-selection",
             .description = tr("Move the selected blocks into a body of their own."),
             .enabledWhen = [this] { return !document_.selection().empty(); }},
            [this] {
                revealPanel(*dock_);
                editor_.addFromSelection();
            });
        addBelowMain({.id = "body.duplicate",
                      .text = tr("Duplicate Body"),
                      .description = tr("Place a copy that has blocks of its own.")},
                     [this] { duplicate(Link::None); });
        addBelowMain(
            {.id = "body.linkedCopy",
             .text = tr("Place Linked Copies"),
             .icon = "body-link",
             .description = tr("Place copies that share the body's blocks, so that an edit changes all.")},
            [this] { duplicate(Link::ToOriginals); });
        addBelowMain({.id = "body.mirroredCopy",
                      .text = tr("Mirrored Linked Copy"),
                      .icon = "body-mirror",
                      .description = tr("Add a linked copy on the other side of the ship.")},
                     [this] { editor_.addMirroredCopy(); });
        const auto isLinked = [this] { return document_.ship().bodies().isShared(document_.activeBody()); };
        add({.id = "body.unlink",
             .text = tr("Unlink Body"),
             .description = tr("Give the body blocks that no other shares."),
             .enabledWhen = isLinked},
            [this] { editor_.unlink(); });
        addBelowMain({.id = "body.merge",
                      .text = tr("Merge into Parent"),
                      .description = tr("Move the body's blocks into its parent, and remove the body.")},
                     [this] { editor_.merge(); });
        addBelowMain({.id = "body.delete",
                      .text = tr("Delete Body"),
                      .icon = "remove",
                      .description = tr("Delete the body and all below it.")},
                     [this] { editor_.remove(); });
    }

    void addTool(const ToolInfo& tool, const QString& actionId, const QString& icon, bool needsBodies) {
        ToolBox& tools = workbench_.tools();
        tools.add(tool);
        const auto isUsable = [this, needsBodies] { return !needsBodies || document_.ship().hasBodies(); };
        QAction* const toggle =
            addToggle({actionId, tool.name, Menu::None, 0, tool.shortcut, icon, tool.description, isUsable},
                      [this, &tools, id = tool.id](bool on) {
                          on ? tools.activate(id) : tools.activatePrevious();
                          workbench_.viewport().setFocus();
                      });
        const auto follow = [&tools, toggle, id = tool.id] {
            toggle->setChecked(tools.currentInfo().id == id);
        };
        connect(&tools, &ToolBox::currentChanged, this, follow);
        // Its handles keep their size on the screen.
        connect(&workbench_.viewport(), &Viewport::cameraChanged, this, [&tools, toggle] {
            if (toggle->isChecked())
                tools.refresh();
        });
        connect(&document_, &Document::wasReset, this, [&tools, toggle] {
            if (toggle->isChecked())
                tools.activatePrevious();
        });
    }

    void addTools() {
        const CellsPerPixel cellsPerPixel = [&viewport = workbench_.viewport()](const glm::dvec3& point) {
            return viewport.camera().cellsPerPixel(point);
        };
        addTool(moveBodyTool(cellsPerPixel), "body.move", "body-move", true);
        addTool(poseJointTool(cellsPerPixel), "body.pose", "body-joint", true);
        addTool(socketTool(), "body.socket", "body-socket", false);
    }

    void addListActions() {
        const auto hasBodies = [this] { return document_.ship().hasBodies(); };
        add({.id = "body.rename", .text = tr("Rename Body"), .shortcut = "F2", .enabledWhen = hasBodies},
            [this] {
                revealPanel(*dock_);
                panel_->tree().renameActive();
            });
        hide_ = addToggle({.id = "body.hide", .text = tr("Hide Body"), .enabledWhen = hasBodies},
                          [this](bool on) { editor_.setHidden(document_.activeBody(), on); });
        lock_ = addToggle({.id = "body.lock", .text = tr("Lock Body"), .enabledWhen = hasBodies},
                          [this](bool on) { editor_.setLocked(document_.activeBody(), on); });
        isolate_ = addToggle(
            {.id = "body.isolate",
             .text = tr("Isolate Body"),
             .shortcut = "Shift+I",
             .icon = "body-isolate",
             .description = tr("Show only the body, those below it and their linked copies."),
             .enabledWhen =
                 [this] { return document_.ship().hasBodies() || document_.ship().bodies().isolated(); }},
            [this](bool on) { editor_.setIsolated(on); });
        addBelowMain({.id = "body.earlier", .text = tr("Move Up the List")},
                     [this] { editor_.reorder(false); });
        addBelowMain({.id = "body.later",
                      .text = tr("Move Down the List"),
                      .description = tr("Where layers overlap, the lower one in the list wins.")},
                     [this] { editor_.reorder(true); });
    }

    void addSceneImport() {
        add({.id = "body.openScene",
             .text = tr("Open MagicaVoxel Scene as Bodies…"),
             .description = tr("Open a .vox file with a body for each named object.")},
            [this] {
                const FileChooser chooser{
                    "import", tr("Open MagicaVoxel Scene as Bodies"), {tr("MagicaVoxel (*.vox)")}};
                if (const QString path = chooser.chooseExisting(&workbench_.window()); !path.isEmpty()) {
                    workbench_.files().openWith(path, FormatOptions(VoxOptions{true}));
                    revealPanel(*dock_);
                }
            });
    }

    void showActiveBody() {
        const Ship& ship = document_.ship();
        const Body& body = editor_.active();
        const bool isIsolating = ship.bodies().isolated().has_value();
        hide_->setChecked(body.hidden);
        lock_->setChecked(body.locked);
        isolate_->setChecked(isIsolating);
        label_->setVisible(ship.hasBodies());
        const QString name = label_->fontMetrics().elidedText(QString::fromStdString(body.name).simplified(),
                                                              Qt::ElideRight, 240);
        label_->setText((isIsolating ? tr("Working in “%1” · Isolated") : tr("Working in “%1”")).arg(name));
        workbench_.viewport().setLayer("bodies.active", {{}, sketchActiveBody(ship, body.id)});
    }

    Workbench& workbench_;
    Document& document_;
    BodyEditor editor_;
    QMenu* menu_;
    QLabel* label_;
    OutlinerPanel* panel_ = nullptr;
    QDockWidget* dock_ = nullptr;
    QAction* hide_ = nullptr;
    QAction* lock_ = nullptr;
    QAction* isolate_ = nullptr;
};

} // namespace

Feature bodiesFeature() {
    return {Workbench::install<BodiesFeature>};
}

} // namespace hw
