#pragma once

#include "core/model/game/game_block.h"

#include <QString>

#include <string_view>

namespace hw {

/// In English, as the game has it. Empty for a hidden block that is no wheel.
QString gameBlockName(const GameBlock& block);
/// From `GameBlock::dlc`: "DecorativeBlocks2" is "Decorative Blocks 2". Packs keep their English names.
QString gamePackName(std::string_view dlc);
/// From `GameBlock::category`, in the user's language.
QString gameCategoryName(std::string_view category);

} // namespace hw
