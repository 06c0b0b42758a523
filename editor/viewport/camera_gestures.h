#pragma once

#include "editor/shell/preferences.h"

namespace hw {

enum class CameraGesture { None, Orbit, Pan, Zoom };

CameraGesture gestureOfDrag(CameraPreset preset, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
CameraGesture gestureOfScroll(CameraPreset preset, Qt::KeyboardModifiers modifiers);
/// For the status bar.
QString describeGestures(CameraPreset preset);

} // namespace hw
