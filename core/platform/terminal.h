#pragma once

namespace hw::platform {

bool standardErrorIsTerminal();

/// Undoes what starting a Qt application does to the C library's numbers and messages.
void useNeutralLocale();

} // namespace hw::platform
