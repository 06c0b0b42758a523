#pragma once

#include <QWidget>

class QListWidget;

namespace hw {

class Workbench;

/// What the window shows before there is a ship: New, Open, the samples and the recent files.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(Workbench& workbench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listSamples();
    void listRecent();

    Workbench& workbench_;
    QListWidget* samples_;
    QListWidget* recent_;
    QWidget* recentHeading_;
};

} // namespace hw
