#pragma once

#include "core/model/ship.h"

#include <QObject>
#include <QStringList>

class QImage;
class QSize;

namespace hw {

class Jobs;

/// The files that were last opened or saved, newest first, each with a small picture.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    explicit RecentFiles(Jobs& jobs) : jobs_(jobs) {}

    static QStringList paths();
    /// Null until it has been drawn.
    static QImage thumbnailOf(const QString& path);
    static QImage drawThumbnail(const Ship& ship, const QSize& size);

    void add(const QString& path, const Ship& ship);
    void clear();

signals:
    void changed();

private:
    void store(const QStringList& kept);

    Jobs& jobs_;
};

} // namespace hw
