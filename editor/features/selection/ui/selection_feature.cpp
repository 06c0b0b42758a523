#include "core/edit/bodies/branches.h"
#include "core/edit/selection.h"
#include "core/formats/ship/stored_ship.h"
#include "core/model/octree_algebra.h"
#include "editor/document/document.h"
#include "editor/document/jobs.h"
#include "editor/features/feature.h"
#include "editor/features/selection/select_tool.h"
#include "editor/features/selection/selection_commands.h"
#include "editor/features/selection/ui/repeat_dialog.h"
#include "editor/shell/messages.h"
#include "editor/shell/ship_files.h"
#include "editor/shell/workbench.h"
#include "editor/tools/paste_tool.h"
#include "editor/tools/tool_box.h"
#include "editor/viewport/viewport.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace hw {
namespace {

/// The bytes of a `.ship` file.
constexpr const char* shipMimeType = "application/x-hullwright-ship";

/// Selecting, the clipboard, and what can be done to a selection.
class SelectionFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(hw::SelectionFeature)

public:
    explicit SelectionFeature(Workbench& workbench)
        : workbench_(workbench), document_(workbench.document()), tools_(workbench.tools()),
          commands_(document_, tools_) {
        addClipboardActions();
        addSelectingActions();
        addTurningActions();
    }

private:
    void addOnSelection(ActionSpec spec, std::function<void()> run) {
        spec.enabledWhen = [this] { return !document_.selection().empty(); };
        workbench_.actions().add(std::move(spec), std::move(run));
    }

    void addClipboardActions() {
        constexpr int group = 10;
        addOnSelection({"edit.cut", tr("Cu&t"), Menu::Edit, group, "Ctrl+X", "cut"},
                       [this] { copy([this] { commands_.eraseSelection(tr("Cut")); }); });
        workbench_.actions().add(
            {"edit.copy", tr("&Copy"), Menu::Edit, group, "Ctrl+C", "copy",
             tr("Copy the selection, or else the active body with all below it."),
             [this] { return !document_.selection().empty() || document_.activeBody() != mainBody; }},
            [this] { copy([] {}); });
        workbench_.actions().add({"edit.paste", tr("&Paste"), Menu::Edit, group, "Ctrl+V", "paste",
                                  tr("Let the copied blocks float at the pointer until you click.")},
                                 [this] { paste(false); });
        workbench_.actions().add({"edit.pasteInPlace",
                                  tr("Paste &in Place"),
                                  Menu::Edit,
                                  group,
                                  "Ctrl+Shift+V",
                                  {},
                                  tr("Let the copied blocks float where they were copied from.")},
                                 [this] { paste(true); });
        addOnSelection({"edit.duplicate",
                        tr("Dup&licate"),
                        Menu::Edit,
                        group,
                        "Ctrl+D",
                        {},
                        tr("Let a copy of the selection float, leaving the clipboard alone.")},
                       [this] {
                           startFloating({shownPiece().blocks, tr("Duplicate")});
                       });
        const auto mayDelete = [this] {
            return !document_.selection().empty() && !tools_.currentInfo().takesDeleteKey;
        };
        workbench_.actions().add(
            {"edit.delete", tr("&Delete"), Menu::Edit, group, "Del; Backspace", {}, {}, mayDelete},
            [this] { commands_.eraseSelection(tr("Delete")); });
    }

    void addSelectingActions() {
        ActionRegistry& actions = workbench_.actions();
        actions.add({"select.all", tr("Select &All"), Menu::Select, 0, "Ctrl+A"}, [this] {
            tools_.activate("select");
            commands_.selectAll();
        });
        addOnSelection({"select.none", tr("Select &None"), Menu::Select, 0, "Ctrl+Shift+A"},
                       [this] { document_.setSelection({}); });
        actions.add({"select.invert", tr("&Invert Selection"), Menu::Select, 0, "Ctrl+Shift+I"},
                    [this] { commands_.invertSelection(); });
        addOnSelection({"selection.repeat", tr("Repeat in a Ro&w…"), Menu::Select, 30, "Ctrl+R"},
                       [this] { askToRepeat(workbench_); });
        addOnSelection({"selection.paint",
                        tr("&Paint Selection"),
                        Menu::Select,
                        30,
                        "Shift+P",
                        {},
                        tr("Give the selection the chosen colour.")},
                       [this] { commands_.paintSelection(); });
    }

    void addTurningActions() {
        const auto add = [this](const QString& id, const QString& text, int group, const QString& shortcut,
                                const AxisMap& map) {
            ActionSpec spec{id, text, Menu::Select, group, shortcut};
            spec.enabledWhen = [this] { return isFloating() || !document_.selection().empty(); };
            workbench_.actions().add(std::move(spec), [this, map] {
                if (!isFloating())
                    tools_.activate("select");
                tools_.turn(map);
            });
        };
        add("selection.yaw", tr("&Turn to Starboard"), 10, {}, AxisMap::quarterTurns(1, -1));
        add("selection.pitch", tr("Pitch Nose &Up"), 10, {}, AxisMap::quarterTurns(0, 1));
        add("selection.roll", tr("&Roll to Starboard"), 10, {}, AxisMap::quarterTurns(2, -1));
        add("selection.flipX", tr("Flip Port and &Starboard"), 20, "Alt+X", AxisMap::mirror(0));
        add("selection.flipY", tr("Flip Up and &Down"), 20, "Alt+Y", AxisMap::mirror(1));
        add("selection.flipZ", tr("Flip &Fore and Aft"), 20, "Alt+Z", AxisMap::mirror(2));
    }

    bool isFloating() const { return tools_.currentInfo().id == "paste"; }

    Grid shownPiece() const {
        return pieceOf(document_.committedGrid(), within(document_.selection(), document_.shown()));
    }

    void copy(const std::function<void()>& then) {
        const bool isBody = document_.selection().empty();
        const Ship piece =
            isBody ? pieceWithBranch(document_.committedShip(), document_.activeBody()) : Ship(shownPiece());
        if (!isBody && piece.blocks.empty()) {
            workbench_.messages().status(tr("The section hides all of the selection."));
            return;
        }
        const auto blocks = static_cast<int>(piece.totals().blocks);
        workbench_.jobs().start(
            Jobs::Kind::Exclusive, tr("Copy"), this,
            [piece](Progress progress) { return storeShip(piece, progress); },
            [this, then, blocks](const QByteArray& bytes) {
                auto* data = new QMimeData;
                data->setData(shipMimeType, bytes);
                QGuiApplication::clipboard()->setMimeData(data);
                workbench_.messages().status(tr("Copied %Ln block(s).", nullptr, blocks));
                then();
            });
    }

    void paste(bool inPlace) {
        const QMimeData* const data = QGuiApplication::clipboard()->mimeData();
        if (!data || !data->hasFormat(shipMimeType)) {
            workbench_.messages().status(tr("The clipboard holds no blocks."));
            return;
        }
        const auto decode = [bytes = data->data(shipMimeType), catalog = workbench_.files().catalog()](
                                Progress progress) { return restoreShip(bytes, catalog, progress); };
        workbench_.jobs().start(Jobs::Kind::Exclusive, tr("Paste"), this, decode,
                                [this, inPlace](const Ship& piece) {
                                    floatShip(document_, tools_, piece, {{}, tr("Paste"), inPlace});
                                    workbench_.viewport().setFocus();
                                });
    }

    void startFloating(FloatingBlocks floating) {
        floatBlocks(tools_, std::move(floating));
        workbench_.viewport().setFocus();
    }

    Workbench& workbench_;
    Document& document_;
    ToolBox& tools_;
    SelectionCommands commands_;
};

} // namespace

Feature selectionFeature() {
    return {Workbench::install<SelectionFeature>, {selectTool()}};
}

} // namespace hw
