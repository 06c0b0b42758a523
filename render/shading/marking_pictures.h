#pragma once

#include "core/model/catalog.h"
#include "core/model/ray_pick.h"

#include <QImage>

#include <glm/vec4.hpp>

namespace hw {

inline constexpr int markingLevels = 8;
inline constexpr int markingPixels = 1 << (markingLevels - 1);

/// The picture that `Marking::picture` numbers, in premultiplied RGBA bytes, to be laid over the block's
/// colour. The shaders and the ray caster both sample it, and let it shine a little in the shade. Each level
/// has half the side of the one before.
const QImage& markingPicture(int picture, int level = 0);

/// The same at a point, in cells, of a marked block's side.
glm::vec4 markingAt(const Catalog& catalog, const Hit& hit, const glm::dvec3& point, int level = 0);

} // namespace hw
