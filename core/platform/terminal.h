#pragma once

#include <QByteArrayView>

namespace hw::platform {

bool standardErrorIsTerminal();

enum class Stream { Output, Error };
/// Writes UTF-8 at once. False if not all of it could be written.
bool print(Stream stream, QByteArrayView text);

/// Undoes what starting a Qt application does to the C library's numbers and messages.
void useNeutralLocale();

} // namespace hw::platform
