#include "editor/shell/recent_files.h"

#include "core/storage/image_file.h"
#include "editor/document/jobs.h"
#include "render/picture.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace hw {
namespace {

constexpr int maxRecentFiles = 10;

QString thumbnailFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/thumbnails";
}

QString thumbnailPath(const QString& path) {
    return thumbnailFolder() + "/" +
           QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex() + ".png";
}

} // namespace

QStringList RecentFiles::paths() {
    return QSettings().value("recent/files").toStringList();
}

QImage RecentFiles::thumbnailOf(const QString& path) {
    return QImage(thumbnailPath(path));
}

QImage RecentFiles::drawThumbnail(const Ship& ship, const QSize& size) {
    PictureOptions options;
    options.size = size;
    options.backdrop = Backdrop::Transparent;
    options.blockEdges = false;
    return renderPicture(ship, options);
}

void RecentFiles::add(const QString& path, const Ship& ship) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList kept = paths();
    kept.removeAll(absolute);
    kept.prepend(absolute);
    store(kept.mid(0, maxRecentFiles));
    jobs_.start(
        Jobs::Kind::Quiet, {}, this,
        [ship, file = thumbnailPath(absolute)](Progress) {
            QDir().mkpath(QFileInfo(file).absolutePath());
            writePng(drawThumbnail(ship, {320, 200}), file);
            return true;
        },
        [this](bool) { emit changed(); });
}

void RecentFiles::clear() {
    store({});
}

void RecentFiles::store(const QStringList& kept) {
    for (const QString& path : paths())
        if (!kept.contains(path))
            QFile::remove(thumbnailPath(path));
    QSettings().setValue("recent/files", kept);
    emit changed();
}

} // namespace hw
