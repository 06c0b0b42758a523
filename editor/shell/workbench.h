#pragma once

#include "editor/shell/action_registry.h"

#include <memory>

class QDockWidget;
class QMainWindow;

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

    /// Makes a `Feature(Workbench&)`, a QObject that lives as long as the editor.
    template <class Feature>
    Feature& install() {
        return static_cast<Feature&>(*features_.emplace_back(std::make_unique<Feature>(*this)));
    }

    /// Takes `content`. The dock's `visibilityChanged` says when it can be seen, also as a tab.
    QDockWidget* addPanel(PanelSpec spec, QWidget* content);
    const std::vector<Panel>& panels() const { return panels_; }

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
    std::vector<std::unique_ptr<QObject>> features_;
};

} // namespace hw
