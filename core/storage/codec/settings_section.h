#pragma once

#include "core/storage/codec/ship_codec.h"

#include <QByteArray>

namespace hw::shipfile {

inline constexpr std::string_view settingsTag = "SETS";

/// Numbers the `configured` types in `fileTypes`, from `first` on. Their plain types have numbers already.
QByteArray encodeSettings(const Catalog& catalog, std::vector<TypeId> configured, std::size_t first,
                          std::vector<std::uint16_t>& fileTypes);

/// Adds them to the ship's catalogue, and their TypeIds to `typeIds`. A model has no use for settings.
void adoptSettings(QByteArrayView contents, ShipUse use, GridProperties& ship, std::vector<TypeId>& typeIds);

} // namespace hw::shipfile
