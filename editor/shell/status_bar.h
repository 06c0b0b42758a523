#pragma once

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace hw {

class Workbench;

/// What the mouse will do, the cell under it, the sizes of the selection and the ship, and any running job.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workbench& workbench);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPointer();
    void showShip();
    void showActivity();

    Workbench& workbench_;
    QLabel* hint_;
    QLabel* cell_;
    QLabel* selection_;
    QLabel* ship_;
    QProgressBar* progress_;
    QWidget* cancel_;
    QTimer polling_;
    double meshed_ = 1;
};

} // namespace hw
