#include "editor/features/parts/ui/parts_panel.h"

#include "core/edit/selection.h"
#include "core/model/bodies/posed.h"
#include "core/operations/whole_ship.h"
#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "editor/shell/file_chooser.h"
#include "editor/shell/form_prompt.h"
#include "editor/shell/messages.h"
#include "editor/shell/ship_files.h"
#include "editor/shell/tiles.h"
#include "editor/shell/workbench.h"
#include "editor/tools/aim.h"
#include "editor/tools/paste_tool.h"
#include "editor/tools/place_body_tool.h"
#include "editor/viewport/viewport.h"
#include "render/picture.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QStyle>
#include <QToolButton>
#include <QUrl>

namespace hw {
namespace {

constexpr QSize partPictureSize(80, 60);

QString versionOf(const Part& part) {
    return part.path + '@' + QString::number(QFileInfo(part.path).lastModified().toMSecsSinceEpoch());
}

} // namespace

PartsPanel::PartsPanel(Workbench& workbench) : workbench_(workbench), list_(new QListWidget) {
    list_->setObjectName("partList");
    list_->setAccessibleName(tr("Parts"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize(partPictureSize);
    list_->setTextElideMode(Qt::ElideNone);
    list_->setWordWrap(true);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(list_, &QListWidget::itemClicked, this, &PartsPanel::stamp);
    connect(list_, &QListWidget::itemActivated, this, &PartsPanel::stamp);
    connect(list_, &QWidget::customContextMenuRequested, this, &PartsPanel::showMenu);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &PartsPanel::reload);

    QAction* const saveAction = workbench.actions().add(
        {"parts.save", tr("Sa&ve Selection as Part…"), Menu::Select, 40, "Ctrl+G", "parts",
         tr("Keep the selection, or else the active body, in the Parts panel, to stamp on any ship."),
         [&workbench] {
             return !workbench.document().selection().empty() ||
                    workbench.document().activeBody() != mainBody;
         }},
        [this] { askToSave(); });
    auto* saveButton = new QToolButton;
    saveButton->setDefaultAction(saveAction);
    saveButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    saveButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(list_);
    layout->addWidget(saveButton);
    reload();
}

void PartsPanel::showEvent(QShowEvent* /*event*/) {
    reload();
}

void PartsPanel::reload() {
    if (watcher_.directories().isEmpty() && QDir(library_.folder()).exists())
        watcher_.addPath(library_.folder());
    std::vector<Part> parts = library_.parts();
    if (!std::ranges::equal(parts, parts_, {}, &Part::path, &Part::path)) {
        parts_ = std::move(parts);
        list_->clear();
        for (const Part& part : parts_)
            fitTileToName(*new QListWidgetItem(part.name, list_), partPictureSize.width() + 6);
    }
    showThumbnails();
}

void PartsPanel::showThumbnails() {
    std::optional<Part> missing;
    for (int row = 0; row < list_->count(); ++row) {
        const Part& part = parts_[row];
        if (const auto found = thumbnails_.find(versionOf(part)); found != thumbnails_.end()) {
            list_->item(row)->setIcon(found->second.icon);
            list_->item(row)->setToolTip("<b>" + part.name.toHtmlEscaped() + "</b><br>" +
                                         found->second.description.toHtmlEscaped());
        } else if (!missing) {
            missing = part;
        }
    }
    if (!missing || isDrawing_ || !isVisible())
        return;

    // One at a time, so that a folder of large ships does not take every core.
    isDrawing_ = true;
    const auto draw = [part = *missing, catalog = workbench_.files().catalog()](Progress progress) {
        const Ship ship = PartLibrary::load(part, catalog, progress);
        PictureOptions options;
        options.size = partPictureSize * 2;
        options.backdrop = Backdrop::Transparent;
        return std::pair(renderPicture(ship, options, progress),
                         sizeText(cellsAround(boundsOf(ship)).size()));
    };
    const auto keep = [this, version = versionOf(*missing)](const Thumbnail& thumbnail) {
        thumbnails_[version] = thumbnail;
        isDrawing_ = false;
        showThumbnails();
    };
    workbench_.jobs().start(
        Jobs::Kind::Quiet, {}, this, draw,
        [keep](const std::pair<QImage, QString>& drawn) {
            keep({QPixmap::fromImage(drawn.first), drawn.second});
        },
        [this, keep](const QString& cause) {
            keep({style()->standardIcon(QStyle::SP_MessageBoxWarning), cause});
        });
}

void PartsPanel::stamp(const QListWidgetItem* item) {
    pickUp(parts_[list_->row(item)], false);
}

void PartsPanel::pickUp(const Part& part, bool asBody) {
    if (workbench_.jobs().isEditingBlocked())
        return;
    workbench_.jobs().start(
        Jobs::Kind::Exclusive, tr("Load part"), this,
        [part, catalog = workbench_.files().catalog()](Progress progress) {
            return PartLibrary::load(part, catalog, progress);
        },
        [this, part, asBody](const Ship& loaded) {
            const Ship ship = workbench_.document().adopt(loaded);
            const QString step = tr("Stamp %1").arg(part.name);
            if (asBody || ship.hasBodies()) {
                const FloatingBody branch =
                    branchOfPiece(limitShapes(ship, workbench_.document().ship().shapeSet, {}), part.name);
                floatBody(workbench_.tools(), {branch.source, branch.top, Link::ToEqualBodies, step, true});
            } else {
                floatBlocks(workbench_.tools(), {ship.blocks, step, false, true});
            }
            list_->clearSelection();
            workbench_.viewport().setFocus();
        });
}

void PartsPanel::askToSave() {
    const Document& document = workbench_.document();
    const Ship piece = document.selection().empty()
                           ? pieceWithBranch(document.committedShip(), document.activeBody())
                           : Ship(pieceOf(document.committedGrid(), document.selection()));
    auto* prompt = new FormPrompt(workbench_.window(), tr("Save as Part"), {}, tr("Save"));
    auto* name = prompt->addField<QLineEdit>(tr("&Name:"), "name");
    const auto judge = [prompt](const QString& text) {
        const QString fault = PartLibrary::faultInName(text.trimmed());
        prompt->setMayProceed(fault.isEmpty());
        prompt->setNote(fault.isEmpty() ? tr("It will be in the Parts panel for every ship.") : fault);
    };
    judge({});
    connect(name, &QLineEdit::textChanged, prompt, judge);
    prompt->ask([this, name, piece] { save(name->text().trimmed(), piece); });
}

void PartsPanel::save(const QString& name, const Ship& piece) {
    if (QFileInfo::exists(library_.pathFor(name)) &&
        !workbench_.messages().confirm(tr("Save as Part"),
                                       tr("You have a part called “%1” already. Replace it?").arg(name),
                                       tr("Replace")))
        return;
    const auto write = [library = library_, name, piece](Progress progress) {
        library.save(name, piece, progress);
        return library.pathFor(name);
    };
    workbench_.jobs().start(Jobs::Kind::Writing, tr("Save part"), this, write, [this](const QString& path) {
        reload();
        list_->scrollToTop();
        revealPanel(*parentWidget());
        workbench_.messages().status(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

void PartsPanel::showMenu(const QPoint& position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const int row = list_->indexAt(position).row();
    if (row >= 0)
        menu->addAction(tr("Place as &Linked Body"), this,
                        [this, part = parts_[row]] { pickUp(part, true); });
    if (row >= 0 && !parts_[row].builtIn) {
        const Part part = parts_[row];
        menu->addAction(tr("&Edit Part"), this, [this, part] { workbench_.files().open(part.path); });
        menu->addAction(tr("Move to &Trash"), this, [this, part] { moveToTrash(part); });
    }
    menu->addAction(tr("Open Parts &Folder"), this, [this] {
        try {
            showInFileManager(library_.folder());
        } catch (const FileError& error) {
            workbench_.messages().error(tr("Parts"), error.message());
        }
        reload();
    });
    menu->popup(list_->viewport()->mapToGlobal(position));
}

void PartsPanel::moveToTrash(const Part& part) {
    if (QFile file(part.path); !file.moveToTrash())
        workbench_.messages().error(tr("Parts"), FileError(file.errorString(), part.path).message());
    reload();
}

} // namespace hw
