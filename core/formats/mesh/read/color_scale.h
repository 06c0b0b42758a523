#pragma once

namespace hw {

/// What stands for full brightness in a file that does not say, given its highest number. Shaded colours
/// may pass 1 a little.
inline float fullScaleFor(float highest) {
    return highest >= 2 ? 255 : 1;
}

} // namespace hw
