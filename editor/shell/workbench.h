#pragma once

#include "editor/shell/action_registry.h"

#include <memory>

class QDockWidget;
class QMainWindow;
class QToolBar;

namespace hw {

class Document;
class Jobs;
class Messages;
class Preferences;
class ShipFiles;
class ToolBox;
class Viewport;

/// Panels with the same place are tabs of one another in the default layout.
enum class PanelPlace { UpperRight, LowerRight, UpperLeft, LowerLeft };

struct PanelSpec {
    /// The layout is stored under it, and its action is "panel.ID".
    QString id = {};
    QString title = {};
    PanelPlace place = PanelPlace::LowerRight;
    bool shownAtFirst = true;
    QString shortcut = {};
    QString icon = {};
};

/// Shows a panel's dock, in front of the other tabs of its place.
void revealPanel(QWidget& dock);

/// The parts of one editor, which its features are built from. It lays nothing out.
class Workbench : public QObject {
    Q_OBJECT

public:
    struct Panel {
        PanelSpec spec;
        QDockWidget* dock = nullptr;
    };

    explicit Workbench(QMainWindow& window);
    /// Destroys the features first, then the panels, and only then what they refer to.
    ~Workbench() override;

    QWidget& window() const;
    Document& document() const { return *document_; }
    Jobs& jobs() const { return *jobs_; }
    ToolBox& tools() const { return *tools_; }
    ActionRegistry& actions() const { return *actions_; }
    Messages& messages() const { return *messages_; }
    Preferences& preferences() const { return *preferences_; }
    ShipFiles& files() const { return *files_; }
    Viewport& viewport() const { return *viewport_; }

    /// Makes an `Object(Workbench&)`, a QObject that lives as long as the editor.
    template <class Object>
    static void install(Workbench& workbench) {
        workbench.features_.push_back(std::make_unique<Object>(workbench));
    }

    /// Takes `content`. The dock's `visibilityChanged` says when it can be seen, also as a tab.
    QDockWidget* addPanel(PanelSpec spec, QWidget* content);
    const std::vector<Panel>& panels() const { return panels_; }

    // The window calls these two back once all features are installed, so they may use any feature's actions.

    /// Adds widgets to the bar above the viewport, from left to right.
    void addToOptionsBar(std::function<void(QToolBar&)> fill) {
        optionsBarFillers_.push_back(std::move(fill));
    }
    /// The page that takes the viewport's place until there is a ship to edit.
    void setWelcomePage(std::function<QWidget*()> make) { makeWelcomePage_ = std::move(make); }

    /// A page that sits beside the viewport whenever it is shown. The window takes it.
    void setSidePage(QWidget* page) { sidePage_ = page; }
    QWidget* sidePage() const { return sidePage_; }
    /// The window says how another is opened, with an empty ship.
    void setWindowOpener(std::function<Workbench&()> open) { openWindow_ = std::move(open); }
    Workbench& openWindow() const { return openWindow_(); }
    void fillOptionsBar(QToolBar& bar) const;
    /// Null where no feature has set one.
    QWidget* makeWelcomePage() const { return makeWelcomePage_ ? makeWelcomePage_() : nullptr; }

signals:
    /// The window is shown, and the file on the command line, if any, is being opened.
    void started();
    /// The user has agreed to quit, and any save has ended.
    void closing();

private:
    QMainWindow& window_;
    std::unique_ptr<Preferences> preferences_;
    std::unique_ptr<Messages> messages_;
    std::unique_ptr<ActionRegistry> actions_;
    std::unique_ptr<Document> document_;
    std::unique_ptr<Jobs> jobs_;
    std::unique_ptr<ToolBox> tools_;
    std::unique_ptr<ShipFiles> files_;
    std::unique_ptr<Viewport> viewport_;
    std::vector<Panel> panels_;
    std::vector<std::function<void(QToolBar&)>> optionsBarFillers_;
    std::function<QWidget*()> makeWelcomePage_;
    std::function<Workbench&()> openWindow_;
    QWidget* sidePage_ = nullptr;
    std::vector<std::unique_ptr<QObject>> features_;
};

} // namespace hw
