#include "core/platform/folders.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace hw::platform {
namespace {

/// Steam's own folder, and those on other disks that it lists.
QStringList librariesOf(const QString& steam) {
    static const QRegularExpression entry(R"re("path"\s+"((?:[^"\\]|\\.)*)")re");
    static const QRegularExpression escape(R"(\\(.))");
    QStringList libraries{steam};
    if (QFile list(steam + "/steamapps/libraryfolders.vdf"); list.open(QIODevice::ReadOnly))
        for (const QRegularExpressionMatch& match : entry.globalMatch(QString::fromUtf8(list.read(1 << 20))))
            libraries << match.captured(1).replace(escape, "\\1");
    return libraries;
}

} // namespace

QString userDataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/hullwright";
}

void keepSettingsInFile() {
    // Here Qt does so by itself.
}

QStringList appDataFoldersOfGame(int steamId) {
    QStringList folders;
    // Steam from a package, from Flatpak and from Snap. Proton gives each game a Windows drive of its own.
    for (const char* steam :
         {".steam/steam", ".local/share/Steam", ".var/app/com.valvesoftware.Steam/.local/share/Steam",
          "snap/steam/common/.local/share/Steam"})
        for (const QString& library : librariesOf(QDir::home().filePath(steam)))
            folders << library + "/steamapps/compatdata/" + QString::number(steamId) +
                           "/pfx/drive_c/users/steamuser/AppData/Roaming";
    return folders;
}

} // namespace hw::platform
