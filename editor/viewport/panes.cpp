#include "editor/viewport/panes.h"

#include <numbers>

namespace hw {

bool Panes::activateAt(const QPoint& point) {
    for (std::size_t place = 0; place < panes_.size(); ++place)
        if (panes_[place].rect.contains(point))
            return std::exchange(active_, place) != place;
    return false;
}

void Panes::setCount(int count, const std::function<void(Camera&)>& framing) {
    const std::size_t kept = panes_.size();
    panes_.resize(count, {{}, {}, framing});
    for (std::size_t place = kept; place < panes_.size(); ++place)
        aim(place);
    active_ = active_ < panes_.size() ? active_ : 0;
    resize(size_);
}

void Panes::resize(const QSize& size) {
    size_ = size;
    constexpr int gap = 2;
    const int upper = panes_.size() == 1 ? size.height() : (size.height() - gap) / 2;
    // The side and the top lie one above the other, and get more room: a ship is long.
    const int left = panes_.size() == 4 ? size.width() * 11 / 20 : 0;
    const int right = left == 0 ? 0 : left + gap;
    const int lower = size.height() - upper - gap;
    const std::array<QRect, 4> rects{{{right, 0, size.width() - right, upper},
                                      {0, upper + gap, left == 0 ? size.width() : left, lower},
                                      {0, 0, left, upper},
                                      {right, upper + gap, size.width() - right, lower}}};
    for (std::size_t place = 0; place < panes_.size(); ++place) {
        panes_[place].rect = rects[place];
        panes_[place].camera.setViewportSize({rects[place].width(), rects[place].height()});
    }
    reframe();
}

void Panes::aim(std::size_t place) {
    Camera& camera = panes_[place].camera;
    if (place == 0) {
        camera.lookIso();
        return;
    }
    camera.setProjection(Projection::Orthographic);
    camera.lookFrom(place == 3 ? Direction::Fore : Direction::Starboard);
    // From above, with the nose to the right as it is from starboard.
    if (place == 2)
        camera.setAngles(camera.yaw(), std::numbers::pi / 2);
}

void Panes::lookAsAtFirst() {
    for (std::size_t place = 0; place < panes_.size(); ++place)
        aim(place);
}

void Panes::keepFramed(const std::function<void(Camera&)>& framing) {
    for (Pane& pane : panes_)
        pane.framing = framing;
    reframe();
}

void Panes::reframe() {
    double farthest = 0;
    for (std::size_t place = 0; place < panes_.size(); ++place) {
        Pane& pane = panes_[place];
        if (pane.framing)
            pane.framing(pane.camera);
        if (pane.framing && (place == 1 || place == 2))
            farthest = std::max(farthest, pane.camera.distance());
    }
    // With room to draw beside the ship.
    for (std::size_t place = 1; place < panes_.size(); ++place)
        if (Camera& camera = panes_[place].camera; panes_[place].framing)
            camera.lookAt(camera.target(), 1.1 * (place == 3 ? camera.distance() : farthest));
}

} // namespace hw
