#pragma once

#include <QString>

namespace hw {

enum class CameraPreset { Hullwright, Blender, Trackpad };
enum class CameraGesture { None, Orbit, Pan, Zoom };

CameraGesture gestureOfDrag(CameraPreset preset, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
CameraGesture gestureOfScroll(CameraPreset preset, Qt::KeyboardModifiers modifiers);
/// For the status bar.
QString describeGestures(CameraPreset preset);

} // namespace hw
