#pragma once

#include "core/storage/output_file.h"
#include "editor/features/recovery/lost_ships.h"
#include "tests/core/file_checks.h"

#include <QDir>
#include <QTemporaryDir>

namespace hw::test {

/// What the next start would find in that folder of journals if the process died now.
inline std::vector<LostShip> afterACrash(const QString& journals) {
    const QTemporaryDir copy;
    for (const QFileInfo& file : QDir(journals).entryInfoList({"*.journal"}))
        writeFile(copy.filePath(file.fileName()), contentsOf(file.filePath()));
    return findLostShips(copy.path(), builtInCatalog());
}

} // namespace hw::test
