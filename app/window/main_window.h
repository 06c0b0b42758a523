#pragma once

#include <QMainWindow>

#include <memory>

namespace hw {

class Workbench;

/// Lays out what the features provide, and remembers the layout.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workbench& workbench() const { return *workbench_; }
    /// Shows the window with `file`, or else with the welcome page.
    void start(const QString& file = {});
    /// The same for a second window, which has no welcome page and looks for no lost work.
    void startBeside(const QString& file);

private:
    void layOutCenter();
    void layOutPanels();
    void leaveWelcomeOnUse();
    void setWelcoming(bool welcoming);
    void saveLayout();

    std::unique_ptr<Workbench> workbench_;
    QWidget* welcome_ = nullptr;
    bool hasWelcomePage_ = false;
    /// The layout that the welcome page, which has the window to itself, will give way to.
    QByteArray editingLayout_;
    QByteArray defaultLayout_;
};

} // namespace hw
