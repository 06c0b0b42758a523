#pragma once

#include <QImage>

namespace hw {

inline constexpr int markingPixels = 128;

/// The picture that `Marking::picture` numbers, in premultiplied RGBA bytes, to be laid over the block's
/// colour. The shaders and the ray caster both sample it, and let it shine a little in the shade.
QImage markingPicture(int picture);

} // namespace hw
