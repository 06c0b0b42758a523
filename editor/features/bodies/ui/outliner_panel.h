#pragma once

#include "core/model/bodies/overlaps.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QMenu;

namespace hw {

class BodyEditor;
class BodyPage;
class OutlinerTree;
class Workbench;

/// The tree of bodies, with the active one's settings below it. It works only while it can be seen.
class OutlinerPanel : public QWidget {
    Q_OBJECT

public:
    /// `menu` is the tree's context menu. The panel's buttons are actions that must exist by now.
    OutlinerPanel(Workbench& workbench, BodyEditor& editor, QMenu& menu);

    void setActive(bool active);
    OutlinerTree& tree() const { return *tree_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void showSummary();

    Workbench& workbench_;
    OutlinerTree* tree_;
    QLabel* summary_;
    std::vector<BodyPage*> pages_;
    Overlaps overlaps_;
    /// A run of quick edits is summed up once.
    QTimer pause_;
    bool active_ = false;
};

} // namespace hw
