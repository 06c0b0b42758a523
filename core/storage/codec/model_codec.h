#pragma once

#include "core/model/device_model.h"

#include <QByteArray>
#include <QStringList>

namespace hw {

/// From the bytes of a `.ship`. Throws FileError where the ship is empty, or too large for a model.
ModelRef decodeModel(QByteArrayView bytes);
void requireModelFits(const Ship::Totals& totals, std::size_t bodies);
void requireModelCountFits(std::size_t ownModels);

/// Each is named after the built-in type that has it.
QStringList builtInModelNames();
/// Null where there is none.
ModelRef builtInModel(std::string_view name);
/// What a type has unless it says otherwise: the built-in model of its id, if that has its proportions, or
/// that of a block of the game. So the devices of older files have models too.
ModelRef usualModelOf(const BlockType& type);

} // namespace hw
