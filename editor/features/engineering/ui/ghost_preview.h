#pragma once

#include <QTimer>

class QLabel;

namespace hw {

class LiveFigures;
class Workbench;

/// Says, in a corner of the viewport, what the hovering ghost would change.
class GhostPreview : public QObject {
    Q_OBJECT

public:
    GhostPreview(Workbench& workbench, const LiveFigures& figures);

    void setActive(bool active);

private:
    void schedule();
    void refresh();

    Workbench& workbench_;
    const LiveFigures& figures_;
    QLabel* label_;
    QTimer timer_;
    /// Where the viewport shows the centre of mass going, from and to.
    QList<double> drawn_;
    bool active_ = false;
};

} // namespace hw
