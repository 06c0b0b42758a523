#pragma once

#include <QCoreApplication>

class QMenu;

namespace hw {

class MainWindow;

/// Several ships are open at once by having a window each, with its own history and journal. This gives one
/// window the commands that open, list and close the others.
class ShipWindows : public QObject {
    Q_DECLARE_TR_FUNCTIONS(hw::ShipWindows)

public:
    explicit ShipWindows(MainWindow& window);

    /// In the order in which they were opened.
    static std::vector<MainWindow*> all();

private:
    MainWindow& openWindow(const QString& file);
    void shareSettings();
    void chooseFile();
    void list(QMenu& menu);
    void showNext();
    static void quit();
    /// Two windows on one file would overwrite each other's saves.
    bool showIfOpenElsewhere(const QString& path);

    MainWindow& window_;
    int number_;
};

} // namespace hw
