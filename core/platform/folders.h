#pragma once

#include <QStringList>

namespace hw::platform {

/// Holds the user's catalogues, parts and journals. `XDG_DATA_HOME` moves it, on any system.
QString userDataFolder();

/// Makes QSettings use a file, which `XDG_CONFIG_HOME` moves.
void keepSettingsInFile();

/// Where a Windows game from Steam may have its `%AppData%`. The folders need not exist.
QStringList appDataFoldersOfGame(int steamId);

} // namespace hw::platform
