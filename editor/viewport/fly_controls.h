#pragma once

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

class QKeyEvent;

namespace hw {

class Viewport;

/// Moves the camera for as long as W, A, S, D, Q or E is held.
class FlyControls {
public:
    explicit FlyControls(Viewport& viewport);

    static bool wants(const QKeyEvent& event);
    void press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    void releaseAll();
    void scaleSpeed(double factor);

private:
    void advance();

    Viewport& viewport_;
    QSet<int> held_;
    QTimer ticks_;
    QElapsedTimer sinceAdvance_;
    double cellsPerSecond_ = 10;
    bool hurrying_ = false;
};

} // namespace hw
