#pragma once

#include "render/scene/camera.h"

#include <QRect>

#include <functional>

namespace hw {

/// The parts that the viewport is divided into, each with a camera of its own. The first looks from anywhere,
/// and the others start as drafting views.
class Panes {
public:
    struct Pane {
        Camera camera;
        /// In the viewport's logical pixels.
        QRect rect;
        /// Repeated on a resize, until the camera is moved.
        std::function<void(Camera&)> framing;
    };

    const std::vector<Pane>& all() const { return panes_; }
    /// The one that keys and commands go to.
    Pane& active() { return panes_[active_]; }
    const Pane& active() const { return panes_[active_]; }
    /// Returns whether that is another one.
    bool activateAt(const QPoint& point);

    /// One, two or four. New panes are framed with `framing`.
    void setCount(int count, const std::function<void(Camera&)>& framing);
    void resize(const QSize& size);
    /// Turns each to where it looks at first.
    void lookAsAtFirst();
    /// Frames all of them, and keeps them so through resizes. Drafting views get one scale.
    void keepFramed(const std::function<void(Camera&)>& framing);
    /// Whether the work is in another pane, and the user has not moved the first one's camera.
    bool firstOnlyWatches() const { return active_ != 0 && panes_[0].framing; }
    void frameFirst(const std::function<void(Camera&)>& framing) {
        (panes_[0].framing = framing)(panes_[0].camera);
    }

private:
    void aim(std::size_t place);
    void reframe();

    std::vector<Pane> panes_{1};
    std::size_t active_ = 0;
    QSize size_{1, 1};
};

} // namespace hw
