#pragma once

#include "core/model/catalog.h"

#include <QIcon>

namespace hw {

/// A block as it would be placed. It is drawn when it is first shown, at the size that is asked for.
QIcon blockIcon(CatalogPtr catalog, Block block);

/// The same, but turned to show what tells its shape from others.
QIcon shapeIcon(CatalogPtr catalog, Block block);

QIcon swatchIcon(Color color);

} // namespace hw
