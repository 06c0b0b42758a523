#include "editor/viewport/camera_gestures.h"

#include <QCoreApplication>

namespace hw {

CameraGesture gestureOfDrag(CameraPreset preset, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    const Qt::MouseButton orbiting = preset == CameraPreset::Blender ? Qt::MiddleButton : Qt::RightButton;
    if (button != orbiting)
        return button == Qt::MiddleButton ? CameraGesture::Pan : CameraGesture::None;
    if (modifiers.testFlag(Qt::ControlModifier))
        return CameraGesture::Zoom;
    return modifiers.testFlag(Qt::ShiftModifier) ? CameraGesture::Pan : CameraGesture::Orbit;
}

CameraGesture gestureOfScroll(CameraPreset preset, Qt::KeyboardModifiers modifiers) {
    if (preset != CameraPreset::Trackpad || modifiers.testFlag(Qt::ControlModifier))
        return CameraGesture::Zoom;
    return modifiers.testFlag(Qt::ShiftModifier) ? CameraGesture::Pan : CameraGesture::Orbit;
}

QString describeGestures(CameraPreset preset) {
    switch (preset) {
    case CameraPreset::Blender:
        return QCoreApplication::translate("CameraGestures",
                                           "Middle-drag: orbit · with Shift: pan · Wheel: zoom");
    case CameraPreset::Trackpad:
        return QCoreApplication::translate("CameraGestures",
                                           "Two fingers: orbit · with Shift: pan · with Ctrl: zoom");
    case CameraPreset::Hullwright:
        break;
    }
    return QCoreApplication::translate("CameraGestures",
                                       "Right-drag: orbit · Middle-drag: pan · Wheel: zoom");
}

} // namespace hw
