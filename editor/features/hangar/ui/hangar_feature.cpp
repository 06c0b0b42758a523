#include "core/formats/format_table.h"
#include "core/model/bodies/posed.h"
#include "core/storage/image_file.h"
#include "editor/features/feature.h"
#include "editor/features/hangar/hangar.h"
#include "editor/features/hangar/hangar_tool.h"
#include "editor/features/hangar/ui/fleet_dialog.h"
#include "editor/features/hangar/ui/hangar_panel.h"
#include "editor/shell/file_chooser.h"
#include "editor/shell/messages.h"
#include "editor/shell/ship_files.h"
#include "editor/shell/workbench.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMenu>

namespace hw {
namespace {

class HangarFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(HangarFeature)
    using Kind = HangarObject::Kind;

public:
    explicit HangarFeature(Workbench& workbench)
        : workbench_(workbench), hangar_(workbench.document(), workbench.jobs(), workbench.files().catalog()),
          menu_(new QMenu(&workbench.window())) {
        Viewport& viewport = workbench.viewport();
        workbench.tools().add(hangarTool(
            hangar_,
            {[&viewport](const Ray& ray) { return viewport.pickObject(ray); },
             [&viewport](const glm::dvec3& point) { return viewport.camera().cellsPerPixel(point); }}));
        workbench.actions().adopt({"hangar.menu", tr("Hangar"), Menu::Ship, 60}, menu_->menuAction());
        addAddingActions();
        menu_->addSeparator();
        addArrangingActions();
        dock_ = workbench.addPanel(
            {.id = "hangar", .title = tr("Hangar"), .place = PanelPlace::UpperRight, .icon = "hangar-ship"},
            new HangarPanel(workbench, hangar_));

        connect(&hangar_, &Hangar::changed, this, [this] {
            showScene();
            workbench_.actions().updateEnabled();
            if (isArranging() && hangar_.objects().empty())
                workbench_.tools().activatePrevious();
            else if (isArranging())
                workbench_.tools().refresh();
        });
        connect(&workbench.tools(), &ToolBox::currentChanged, this, &HangarFeature::showScene);
        connect(&viewport, &Viewport::cameraChanged, this, [this] {
            if (isArranging())
                workbench_.tools().refresh();
        });
        connect(&hangar_, &Hangar::added, this, &HangarFeature::presentNewObject);
    }

    /// The panel refers to the hangar, and would outlive it.
    ~HangarFeature() override { delete dock_->widget(); }

private:
    void offer(const QString& name, const QString& text, const QString& icon, const QString& description,
               std::function<bool()> enabledWhen, std::function<void()> run) {
        menu_->addAction(workbench_.actions().add(
            {"hangar." + name, text, Menu::None, 0, {}, icon, description, std::move(enabledWhen)},
            std::move(run)));
    }

    void addAddingActions() {
        const auto isUsable = [this] { return hangar_.problem().isEmpty(); };
        offer("addShip", tr("Add Another Ship…"), "hangar-ship",
              tr("Show a saved ship beside this one, at its own scale."), isUsable,
              [this] { addFile(Kind::Ship); });
        offer("addMesh", tr("Add Reference Mesh…"), "hangar-mesh",
              tr("Show a see-through mesh to build over."), isUsable, [this] { addFile(Kind::Mesh); });
        offer("addImage", tr("Add Blueprint Image…"), "hangar-image", tr("Show a drawing on a plane."),
              isUsable, [this] { addFile(Kind::Image); });
        offer("addFigure", tr("Add Human Figure"), "hangar-figure",
              tr("Stand a person 1.8 m tall beside the ship."), isUsable,
              [this] { hangar_.add({.kind = Kind::Figure}); });
        offer("addFleet", tr("Add Fleet…"), "hangar-fleet", tr("Lay out copies of a ship in a formation."),
              isUsable, [this] { addFleet(); });
    }

    void addArrangingActions() {
        const auto hasSelected = [this] { return hangar_.selected() != nullptr; };
        const auto hasObjects = [this] { return !hangar_.objects().empty(); };
        offer("arrange", tr("Arrange Objects"), "tool-hangar",
              tr("Click an object of the hangar, and move it with the arrows."), hasObjects,
              [this] { workbench_.tools().activate(hangarToolId); });
        offer("frame", tr("Look at Object"), "frame", tr("Fit the selected object into the view."),
              hasSelected, [this] { workbench_.viewport().frame(hangar_.cellsOf(*hangar_.selected())); });
        offer(
            "source", tr("Change File or Formation…"), "open",
            tr("Choose another file for the object, or change a fleet."),
            [this] {
                const HangarObject* const object = hangar_.selected();
                return object && object->kind != Kind::Figure && object->kind != Kind::Unknown;
            },
            [this] { changeSource(*hangar_.selected()); });
        offer("reload", tr("Read the Hangar's Files Again"), {},
              tr("Show the files as they are on the disk now."), hasObjects, [this] { hangar_.reload(); });
        offer("remove", tr("Remove Object"), "remove",
              tr("Take the object out of the hangar. Its file stays."), hasSelected,
              [this] { hangar_.remove(hangar_.selected()->id); });
        offer(
            "removeAll", tr("Empty the Hangar"), {}, {},
            [this, hasObjects] { return hasObjects() || !hangar_.problem().isEmpty(); },
            [this] { hangar_.removeAll(); });
    }

    QString chooseFile(Kind kind) const {
        if (kind == Kind::Image)
            return FileChooser{
                "blueprint-images", tr("Choose a Blueprint Image"), {tr("Images (%1)").arg(imagePatterns())}}
                .chooseExisting(&workbench_.window());
        const bool isMesh = kind == Kind::Mesh;
        const std::vector<Format> formats =
            formatsWhere([isMesh](const Format& format) { return format.isMesh() == isMesh; });
        const FileChooser chooser =
            isMesh ? FileChooser{"reference-meshes", tr("Choose a Reference Mesh"),
                                 filtersOf(formats, tr("All meshes"))}
                   : FileChooser{"ships", tr("Choose a Ship"), filtersOf(formats, tr("All ships"))};
        return chooser.chooseExisting(&workbench_.window());
    }

    void addFile(Kind kind) {
        if (const QString path = chooseFile(kind); !path.isEmpty())
            hangar_.add({.kind = kind, .path = path});
    }

    std::optional<HangarObject> askForFleet(const HangarObject& fleet) const {
        QStringList paths{QString()};
        for (const HangarObject& object : hangar_.objects())
            if (object.kind == Kind::Ship || object.kind == Kind::Fleet)
                paths << object.path;
        FleetDialog dialog(&workbench_.window(), fleet, paths, [this] { return chooseFile(Kind::Ship); });
        return dialog.exec() == QDialog::Accepted ? std::optional(dialog.fleet()) : std::nullopt;
    }

    void addFleet() {
        const HangarObject* const selected = hangar_.selected();
        const QString path = selected && selected->kind == Kind::Ship ? selected->path : QString();
        // Seven make an even wedge, and the edited ship is one of its own seven.
        const Formation formation{.copies = path.isEmpty() ? 6 : 7};
        if (const auto fleet = askForFleet({.kind = Kind::Fleet, .path = path, .formation = formation}))
            hangar_.add(*fleet);
    }

    void changeSource(HangarObject object) {
        if (object.kind == Kind::Fleet) {
            if (const std::optional<HangarObject> fleet = askForFleet(object))
                hangar_.change(tr("Change fleet"), *fleet);
        } else if (object.path = chooseFile(object.kind); !object.path.isEmpty()) {
            hangar_.change(tr("Change an object's file"), object);
            hangar_.reload();
        }
    }

    void presentNewObject(const QStringList& warnings) {
        const HangarObject& object = hangar_.objects().back();
        workbench_.messages().warn(tr("Added %1").arg(Hangar::nameOf(object)), warnings);
        workbench_.viewport().frame(
            hangar_.cellsOf(object).united(cellsAround(boundsOf(workbench_.document().ship()))));
        workbench_.tools().activate(hangarToolId);
        revealPanel(*dock_);
    }

    bool isArranging() const { return workbench_.tools().currentInfo().id == hangarToolId; }

    void showScene() {
        const SceneObjects scene = hangar_.scene(isArranging());
        if (scene == shown_ || (scene && shown_ && *scene == *shown_))
            return;
        shown_ = scene;
        workbench_.viewport().setObjects(scene);
    }

    Workbench& workbench_;
    Hangar hangar_;
    QMenu* menu_;
    QDockWidget* dock_ = nullptr;
    SceneObjects shown_;
};

} // namespace

Feature hangarFeature() {
    return {Workbench::install<HangarFeature>};
}

} // namespace hw
