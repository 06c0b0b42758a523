#include "core/hangar/hangar_paths.h"

#include "core/hangar/hangar_layout.h"
#include "core/storage/failure.h"

#include <QDir>

namespace hw {
namespace {

/// ".." leads out of the folder that a link points to, not out of the link's own.
QDir realFolderOf(const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    return folder.exists() ? QDir(folder.canonicalPath()) : folder;
}

/// A link to a ship's file is read and written through.
QDir folderOfShip(const QString& path) {
    const QFileInfo file(path);
    return realFolderOf(file.exists() ? file.canonicalFilePath() : path);
}

template <class Change>
Ship withPathsChanged(Ship ship, Change change) {
    try {
        const HangarLayout before = HangarLayout::of(ship);
        HangarLayout after = before;
        for (HangarObject& object : after.objects)
            if (!object.path.isEmpty())
                object.path = change(object.path);
        if (after != before)
            after.attachTo(ship);
    } catch (const FileError&) {
        // Its bytes travel on untouched, and the Hangar panel says why.
    }
    return ship;
}

} // namespace

Ship withAbsoluteHangarPaths(Ship ship, const QString& shipPath) {
    const QDir folder = folderOfShip(shipPath);
    return withPathsChanged(
        std::move(ship), [&](const QString& path) { return QDir::cleanPath(folder.absoluteFilePath(path)); });
}

Ship withRelativeHangarPaths(Ship ship, const QString& shipPath) {
    const QDir folder = folderOfShip(shipPath);
    return withPathsChanged(std::move(ship), [&](const QString& path) {
        QString relative = folder.relativeFilePath(path);
        if (QDir::isAbsolutePath(path) && relative.startsWith("../"))
            relative = folder.relativeFilePath(realFolderOf(path).path() + '/' + QFileInfo(path).fileName());
        // Qt would take a leading colon for one of the program's own resources.
        return relative.startsWith(':') ? "./" + relative : relative;
    });
}

} // namespace hw
