#pragma once

#include <QWidget>

class QLabel;
class QListWidget;
class QListWidgetItem;

namespace hw {

class Hangar;
class Workbench;

/// Lists the objects around the ship. The "hangar.*" actions must exist before it is made.
class HangarPanel : public QWidget {
    Q_OBJECT

public:
    HangarPanel(Workbench& workbench, Hangar& hangar);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showObjects();
    void applyItem(const QListWidgetItem* item);

    Workbench& workbench_;
    Hangar& hangar_;
    QListWidget* list_;
    QLabel* note_;
    bool showing_ = false;
};

} // namespace hw
