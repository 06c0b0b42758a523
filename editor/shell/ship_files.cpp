#include "editor/shell/ship_files.h"

#include "core/formats/format_table.h"
#include "core/formats/ship/ship_format.h"
#include "core/operations/import_export.h"
#include "core/storage/failure.h"
#include "editor/document/jobs.h"
#include "editor/shell/file_chooser.h"
#include "editor/shell/format_prompt.h"
#include "editor/shell/messages.h"
#include "editor/shell/waiting.h"

#include <QFileInfo>
#include <QMessageBox>

namespace hw {

ShipFiles::DiskState ShipFiles::DiskState::of(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

ShipFiles::ShipFiles(QWidget& window, Document& document, Jobs& jobs, Messages& messages, CatalogPtr catalog)
    : window_(window), document_(document), jobs_(jobs), messages_(messages), catalog_(std::move(catalog)),
      recent_(jobs) {}

bool ShipFiles::finishSaving() {
    return !saving_ || waitForWrites(window_, jobs_);
}

bool ShipFiles::mayDiscard() {
    if (!finishSaving())
        return false;
    if (!document_.isModified())
        return true;
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Work"),
                    tr("“%1” has changes that are not saved. Save them?").arg(document_.displayName()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save && save())
        finishSaving();
    return answer == QMessageBox::Discard || !document_.isModified();
}

void ShipFiles::newShip() {
    if (mayDiscard())
        document_.reset(Ship(catalog_), {});
}

void ShipFiles::open(const QString& path) {
    if (jobs_.isEditingBlocked() || (showElsewhere_ && showElsewhere_(path)))
        return;
    const std::optional<Format> format = formatOf(path);
    if (!format || format->opensWithoutAsking) {
        openWith(path, {});
        return;
    }
    for (const Importer& importer : importers_)
        if (importer(path, *format))
            return;
    askFormatOptions(window_, format->name, format->readOptions,
                     [this, path](const FormatOptions& options) { openWith(path, options); });
}

void ShipFiles::openChosen(const FileChooser& chooser) {
    if (const QString path = chooser.chooseExisting(&window_); !path.isEmpty())
        open(path);
}

void ShipFiles::openWith(const QString& path, const FormatOptions& options) {
    if (!mayDiscard())
        return;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    const std::optional<Format> format = formatOf(path);
    const Document::Origin origin{format && format->isNative() ? absolute : QString(), absolute, false};
    load(absolute, options,
         [this, origin, state = DiskState::of(path), asked = document_.revision()](ReadResult result) {
             if (document_.revision() != asked && !mayDiscard())
                 return;
             replaceShip(std::move(result), origin);
             known_ = state;
             recent_.add(origin.sourcePath, document_.ship());
         });
}

void ShipFiles::openCopy(const QString& path, const Document::Origin& origin) {
    // It is read before the question is asked, as saving would replace a backup.
    if (!jobs_.isEditingBlocked())
        load(path, {}, [this, origin](ReadResult result) { show(std::move(result), origin); });
}

void ShipFiles::load(const QString& path, const FormatOptions& options,
                     std::function<void(ReadResult)> done) {
    constexpr qint64 quickBytes = 256 * 1024;
    jobs_.start(
        QFileInfo(path).size() > quickBytes ? Jobs::Kind::ExclusiveAndLong : Jobs::Kind::Exclusive,
        tr("Opening %1").arg(QFileInfo(path).fileName()), this,
        [path, all = ReadOptions{catalog_, options}](Progress progress) {
            return readShip(path, all, progress);
        },
        std::move(done));
}

bool ShipFiles::show(ReadResult result, const Document::Origin& origin) {
    if (!mayDiscard())
        return false;
    replaceShip(std::move(result), origin);
    return true;
}

void ShipFiles::replaceShip(ReadResult result, const Document::Origin& origin) {
    document_.reset(std::move(result.ship), origin);
    known_.reset();
    messages_.warn(tr("Opened %1").arg(document_.displayName()), result.warnings);
}

bool ShipFiles::save() {
    if (!finishSaving())
        return false;
    const QString path = document_.origin().savePath;
    if (path.isEmpty())
        return saveAs();
    const QString name = QFileInfo(path).fileName();
    if (DiskState::of(path) == known_ && !document_.isModified()) {
        // Writing the same ship again would push the previous version out of the backup.
        messages_.status(tr("Saved %1").arg(name));
        return true;
    }
    const QString question =
        known_ ? tr("“%1” was changed by another program since it was opened. Replace those changes?")
               : tr("“%1” may hold work that the recovered ship lacks. Replace it?");
    if (QFileInfo::exists(path) && DiskState::of(path) != known_ &&
        !messages_.confirm(tr("Save Ship"), question.arg(name), tr("Replace")))
        return false;
    saveTo(path);
    return true;
}

bool ShipFiles::saveAs() {
    const QString current = document_.origin().savePath;
    const QString path = FileChooser{"ships", tr("Save Ship"), filtersOf({nativeFormat()})}.chooseNew(
        &window_, current.isEmpty() ? document_.displayName() + ".ship" : current);
    if (!path.isEmpty())
        saveTo(path);
    return !path.isEmpty();
}

void ShipFiles::saveTo(const QString& path) {
    // Two saves at once could end in either order, and leave the older ship on disk.
    if (!finishSaving())
        return;
    roomToSave_.release();
    const Ship ship = document_.committedShip();
    const QString name = QFileInfo(path).fileName();
    saving_ = true;
    jobs_.start(
        Jobs::Kind::Writing, tr("Saving %1").arg(name), this,
        [ship, path](Progress progress) {
            const FormatOptions options(ShipFileOptions{.keepBackup = true});
            const QStringList warnings = writeShip(ship, path, options, progress);
            return std::pair(warnings, DiskState::of(path));
        },
        [this, ship, path, name,
         written = document_.revision()](const std::pair<QStringList, DiskState>& result) {
            saving_ = false;
            roomToSave_.hold();
            if (document_.markSaved(path, written))
                known_ = result.second;
            recent_.add(path, ship);
            messages_.status(tr("Saved %1").arg(name));
            messages_.warn(tr("Saved %1").arg(name), result.first);
        },
        [this, path, started = document_.revision()](const QString& message) {
            saving_ = false;
            if (describesLackOfMemory(message) && document_.history().count() > 0 &&
                document_.revision() == started) {
                // The ship matters more than the way back.
                document_.history().dropAll();
                saveTo(path);
                return;
            }
            roomToSave_.hold();
            if (message.isEmpty())
                messages_.status(tr("The ship was not saved."));
            else
                messages_.error(tr("Save Failed"), tr("The ship was not saved.") + "\n\n" + message);
        });
}

std::vector<Format> ShipFiles::unclaimedExports() const {
    return formatsWhere([this](const Format& format) {
        return format.write && !format.isNative() && !claimedExports_.contains(format.extension);
    });
}

void ShipFiles::exportTo(Ship ship, const QString& path, const FormatOptions& options) {
    // Two exports at once could end in either order, and leave the older ship on disk.
    if (!waitForWrites(window_, jobs_))
        return;
    const QString name = QFileInfo(path).fileName();
    jobs_.start(
        Jobs::Kind::Writing, tr("Exporting %1").arg(name), this,
        [ship = std::move(ship), path, options](Progress progress) {
            return writeShip(ship, path, options, progress);
        },
        [this, name](const QStringList& warnings) {
            messages_.status(tr("Exported %1").arg(name));
            messages_.warn(tr("Exported %1").arg(name), warnings);
        });
}

} // namespace hw
