#pragma once

#include <optional>
#include <string_view>

namespace hw {

// For the formats that are lines of words.

/// Without its end, which is a CR, an LF or both.
std::string_view takeLine(std::string_view& text);
/// Empty at the end of the text.
std::string_view takeWord(std::string_view& text);
/// Nothing unless all of the word is a number. Some programs write the comma of their locale.
std::optional<double> numberIn(std::string_view word);

} // namespace hw
