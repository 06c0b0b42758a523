#pragma once

#include "editor/document/jobs.h"
#include "editor/document/transaction.h"

namespace hw {

class Workbench;
struct AirTrace;
struct Problem;
struct Report;
struct Room;
class Ship;

/// Takes the camera to one finding, and marks it. A leak stays marked, and is traced again after each edit
/// until it is closed; all else goes with the next edit.
class Spotlight : public QObject {
    Q_OBJECT

public:
    /// Adds the tool that traces air, and its action.
    explicit Spotlight(Workbench& workbench);

    void showProblem(const Problem& problem, const Report& report);
    void showRoom(const Room& room, const Report& report);
    void clear();

signals:
    /// What a trace of air found; empty once it is no longer shown.
    void messageChanged(const QString& message);

private:
    using Tracer = std::function<AirTrace(const Ship&, Progress)>;
    void showCollision(const Problem& problem, const Report& report);
    void trace(const Tracer& tracer, bool moveCamera);

    Workbench& workbench_;
    /// Set while a leak is shown or sought.
    Tracer tracer_;
    /// Open while a joint is shown in the pose in which it collides.
    std::optional<Transaction> pose_;
    Jobs::Id job_ = 0;
    bool shown_ = false;
};

} // namespace hw
