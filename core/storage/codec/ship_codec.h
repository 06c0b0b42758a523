#pragma once

#include "core/base/progress.h"
#include "core/model/ship.h"
#include "core/storage/codec/container.h"

#include <QByteArray>

namespace hw {

/// A model is small, and is read without its attachments and the models of its own types.
enum class ShipUse { Ship, Model };

/// The bytes of a `.ship` file. Equal ships give equal bytes, whatever their TypeIds. Stray cells of a block
/// of several cells are left out, so that what is written can always be read.
QByteArray encodeShip(const Ship& ship, Progress progress = {},
                      shipfile::Packing packing = shipfile::Packing::Small);

/// The ship's catalogue is `base` with the file's types added; where both have an id, the file wins. It is
/// `base` itself where that changes nothing. Throws FileError or LimitExceeded.
Ship decodeShip(QByteArrayView bytes, CatalogPtr base, Progress progress = {}, ShipUse use = ShipUse::Ship);

/// What turns `before` into `after`. Its size and cost follow the change, not the ship. It is packed quickly.
QByteArray encodeChange(const Ship& before, const Ship& after);
/// A change may cut through a block of several cells, so this does not check that blocks are whole.
Ship withChange(Ship before, QByteArrayView change);

} // namespace hw
