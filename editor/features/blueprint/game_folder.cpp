#include "editor/features/blueprint/game_folder.h"

#include "core/platform/folders.h"

#include <QFileInfo>

namespace hw {

QString gameBlueprintFolder() {
    constexpr int steamId = 244850;
    for (const QString& appData : platform::appDataFoldersOfGame(steamId))
        if (const QFileInfo folder(appData + "/SpaceEngineers/Blueprints/local"); folder.isDir())
            return folder.filePath();
    return {};
}

} // namespace hw
