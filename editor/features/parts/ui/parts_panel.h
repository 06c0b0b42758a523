#pragma once

#include "editor/document/jobs.h"
#include "editor/features/parts/part_library.h"

#include <QFileSystemWatcher>
#include <QIcon>
#include <QWidget>

class QListWidget;
class QListWidgetItem;

namespace hw {

class Workbench;

/// Thumbnails of the parts. A click lets one float, to be stamped.
class PartsPanel : public QWidget {
    Q_OBJECT

public:
    /// Adds the action "parts.save".
    explicit PartsPanel(Workbench& workbench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Thumbnail {
        QIcon icon;
        QString description;
    };

    void reload();
    void showThumbnails();
    void stamp(const QListWidgetItem* item);
    /// A part that has bodies is always placed as one.
    void pickUp(const Part& part, bool asBody);
    void askToSave();
    void save(const QString& name, const Ship& piece);
    void showMenu(const QPoint& position);
    void moveToTrash(const Part& part);

    Workbench& workbench_;
    PartLibrary library_;
    QListWidget* list_;
    QFileSystemWatcher watcher_;
    /// By the list's rows.
    std::vector<Part> parts_;
    /// By a file's path and the time that it was written.
    std::map<QString, Thumbnail> thumbnails_;
    bool isDrawing_ = false;
};

} // namespace hw
