#pragma once

#include "core/analysis/figures.h"
#include "core/edit/edit.h"

#include <QTimer>

namespace hw {

class Document;
class Jobs;

/// The figures of the ship as it is shown, drags included. They catch up with the bricks that changed
/// since they were last worked out, so they cost nothing while they are not active.
class LiveFigures : public QObject {
    Q_OBJECT

public:
    LiveFigures(Document& document, Jobs& jobs);

    void setActive(bool active);
    void setConditions(const FlightConditions& conditions);
    /// Catches up now instead of with the next frame. After a large change that takes a job.
    void update();

    /// The state that the sums and the figures are of.
    const Ship& ship() const { return ship_; }
    const ShipSums& sums() const { return sums_; }
    const Figures& figures() const { return figures_; }
    /// Why they could not be worked out, if so. They are then those of an empty ship, until the next change.
    const QString& failure() const { return failure_; }

    /// What the figures would be after these edits. Nothing where they change no block, where they are too
    /// large to try out as the pointer moves, or while the figures are behind.
    std::optional<Figures> figuresAfter(const std::vector<Edit>& edits) const;

signals:
    void updated();

private:
    void schedule();
    void catchUp();
    void publish(Ship ship, const QString& failure = {});
    void fail(const QString& cause);

    Document& document_;
    Jobs& jobs_;
    Ship ship_;
    ShipSums sums_;
    Figures figures_;
    QString failure_;
    FlightConditions conditions_;
    QTimer timer_;
    bool active_ = false;
    bool counting_ = false;
};

} // namespace hw
