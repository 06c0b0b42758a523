#pragma once

#include "core/model/block.h"

#include <string>

// Numbers and colour codes as people write them.

namespace hw {

/// Takes "3", "3.0", "3,0", "1e3", "1 000" and "1,000.5" alike, in every locale. Throws FileError for
/// anything else, and for "1,000" and "1.000", which are 1 in some countries and 1000 in others.
double parseNumber(std::string_view text);
/// Also throws for a fraction, and outside `low` to `high`.
int parseInteger(std::string_view text, int low, int high);

/// "#c8ccd0", "c8ccd0", "0xC8CCD0" or "#ccd". Throws FileError.
Color parseColor(std::string_view text);
/// "#c8ccd0".
std::string colorText(Color color);

} // namespace hw
