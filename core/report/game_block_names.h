#pragma once

#include <QString>

#include <string_view>

namespace hw {

/// From `GameBlock::dlc`: "DecorativeBlocks2" is "Decorative Blocks 2". Packs keep their English names.
QString gamePackName(std::string_view dlc);
/// From `GameBlock::category`, in the user's language.
QString gameCategoryName(std::string_view category);

} // namespace hw
