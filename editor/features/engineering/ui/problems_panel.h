#pragma once

#include "core/analysis/problem.h"
#include "core/model/direction.h"

#include <QWidget>

#include <memory>
#include <set>

class QLabel;
class QListWidget;
class QListWidgetItem;
class QToolButton;

namespace hw {

class LiveChecks;
class Spotlight;
class Workbench;
struct Report;

/// What the checks found, and the sealed rooms. Choosing a row shows its place.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Workbench& workbench, const LiveChecks& checks, Spotlight& spotlight);

    QSize sizeHint() const override { return {300, 260}; }

signals:
    /// A problem of one direction of travel was chosen.
    void travelChosen(hw::Direction travel);

private:
    void showReport();
    void listProblems(const Report& report);
    void toggleFold(const QListWidgetItem* item);
    void listRooms(const Report& report);
    void showChosen();
    void offerRemedies();
    /// Null for any other row, and while the report is out of date.
    const Problem* chosenProblem() const;
    void selectChosen();
    void deleteChosen();

    Workbench& workbench_;
    const LiveChecks& checks_;
    Spotlight& spotlight_;
    QLabel* summary_;
    QLabel* airMessage_;
    QListWidget* list_;
    QToolButton* select_;
    QToolButton* delete_;
    QToolButton* deleteAll_;
    /// Several problems of any other kind are one row.
    std::set<ProblemKind> unfolded_;
};

} // namespace hw
