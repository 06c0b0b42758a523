#include "core/platform/folders.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace hw::platform {

QString userDataFolder() {
    const QString moved = QDir::fromNativeSeparators(qEnvironmentVariable("XDG_DATA_HOME"));
    return (moved.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) : moved) +
           "/hullwright";
}

void keepSettingsInFile() {
    QSettings::setDefaultFormat(QSettings::IniFormat);
    if (const QString moved = qEnvironmentVariable("XDG_CONFIG_HOME"); !moved.isEmpty())
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, moved);
}

QStringList appDataFoldersOfGame(int /*steamId*/) {
    return {QDir::fromNativeSeparators(qEnvironmentVariable("APPDATA"))};
}

} // namespace hw::platform
