#pragma once

#include "editor/tools/tool_input.h"
#include "editor/viewport/body_picker.h"
#include "editor/viewport/camera_gestures.h"
#include "editor/viewport/fly_controls.h"

#include <QPointF>

class QMouseEvent;
class QWheelEvent;

namespace hw {

class Document;
class ToolBox;

/// Turns the viewport's events into rays for the tools, and into moves of the camera.
/// Rays are made from logical pixels, with the fractions that a scaled display gives.
class ViewportInput : public QObject {
    Q_OBJECT

public:
    ViewportInput(Viewport& viewport, Document& document, ToolBox& tools);

    /// In the viewport, not in its pane.
    const QPointF& pointer() const { return pointer_; }
    bool isFlying() const { return flying_; }
    void setFlying(bool flying);
    void setCameraPreset(CameraPreset preset) { preset_ = preset; }
    /// What moves the camera now, for the status bar.
    QString cameraHint() const;

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void flyingChanged(bool flying);
    /// The current tool is about to get a click.
    void aboutToPress();

private:
    glm::dvec2 pixelInPane() const;
    ToolInput toolInput() const;
    std::optional<glm::dvec3> pointUnderPointer() const;
    void follow(const QMouseEvent& event);
    void onPress(const QMouseEvent& event);
    void onMove(const QMouseEvent& event);
    void onRelease(const QMouseEvent& event);
    void onWheel(const QWheelEvent& event);
    bool onKey(const QKeyEvent& event);
    void perform(CameraGesture gesture, const QPointF& pixels);
    void zoom(double factor);
    void escape();
    void hoverAgain();

    Viewport& viewport_;
    Document& document_;
    ToolBox& tools_;
    CameraPreset preset_ = CameraPreset::Hullwright;
    FlyControls fly_;
    BodyPicker bodies_;
    QPointF pointer_;
    /// Where a button or the wheel was last used.
    QPoint workedAt_{-1, -1};
    Qt::KeyboardModifiers modifiers_;
    CameraGesture gesture_ = CameraGesture::None;
    Qt::MouseButton gestureButton_ = Qt::NoButton;
    /// The axis of the work plane that is being dragged.
    std::optional<int> draggedPlane_;
    bool inside_ = false;
    bool flying_ = false;
};

} // namespace hw
