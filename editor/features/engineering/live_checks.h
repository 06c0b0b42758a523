#pragma once

#include "core/analysis/report.h"
#include "editor/document/jobs.h"

#include <QTimer>

namespace hw {

class Document;

/// Checks a snapshot of the ship in the background, a moment after each edit, while it is active.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    LiveChecks(Document& document, Jobs& jobs);

    void setActive(bool active);
    void setOptions(CheckOptions options);

    /// The latest one of this ship, or null.
    const std::shared_ptr<const Report>& report() const { return report_; }
    /// Whether the report is of the ship as it is now.
    bool isCurrent() const { return current_; }
    /// Why the last check gave no report, such as a lack of memory.
    const QString& failure() const { return failure_; }

signals:
    /// The report is out of date, or was dropped.
    void outdated();
    void finished();

private:
    void invalidate();
    void start();

    Document& document_;
    Jobs& jobs_;
    CheckOptions options_;
    std::shared_ptr<const Report> report_;
    QString failure_;
    QTimer pause_;
    Jobs::Id job_ = 0;
    bool active_ = false;
    bool current_ = false;
};

} // namespace hw
