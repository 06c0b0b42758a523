#pragma once

#include "core/model/ship.h"
#include "render/scene/camera.h"

#include <QWidget>

namespace hw {

class Jobs;

/// A picture of a ship that a drag turns, with its nose marked.
class MeshPreview : public QWidget {
    Q_OBJECT

public:
    explicit MeshPreview(Jobs& jobs);

    /// Nothing clears the picture.
    void setShip(std::optional<Ship> ship);
    bool hasPicture() const { return !picture_.isNull(); }
    QSize sizeHint() const override { return {720, 480}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void redraw();
    void paintNoseMark(QPainter& painter) const;

    Jobs& jobs_;
    std::optional<Ship> ship_;
    Camera camera_;
    QImage picture_;
    /// In the picture, as shares of its size: from the middle of the ship's front, onward.
    QLineF noseArrow_;
    std::optional<QPointF> dragFrom_;
    bool drawing_ = false;
    bool stale_ = false;
};

} // namespace hw
