#include "core/formats/format_table.h"
#include "core/storage/output_file.h"
#include "editor/document/jobs.h"
#include "editor/features/feature.h"
#include "editor/features/files/ui/samples.h"
#include "editor/features/files/ui/welcome_page.h"
#include "editor/shell/file_chooser.h"
#include "editor/shell/format_prompt.h"
#include "editor/shell/messages.h"
#include "editor/shell/ship_files.h"
#include "editor/shell/waiting.h"
#include "editor/shell/workbench.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>

namespace hw {
namespace {

/// The File menu's own commands, dropped files, and the window's title and closing.
class FilesFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(FilesFeature)

public:
    explicit FilesFeature(Workbench& workbench) : workbench_(workbench), files_(workbench.files()) {
        addOpening();
        addSaving();
        workbench.setWelcomePage([&workbench] { return new WelcomePage(workbench); });
        workbench.window().setAcceptDrops(true);
        workbench.window().installEventFilter(this);
        connect(&workbench.document(), &Document::statusChanged, this, &FilesFeature::showTitle);
        showTitle();
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::DragEnter || event->type() == QEvent::Drop)
            return takeDrop(static_cast<QDropEvent&>(*event));
        if (event->type() != QEvent::Close)
            return false;
        // First, or a file that is still being opened would replace the ship that the question is about.
        workbench_.jobs().cancelAll(Jobs::Kind::Exclusive);
        saveIsWaiting_ = false;
        event->setAccepted(files_.mayDiscard() && finishWrites());
        if (event->isAccepted())
            emit workbench_.closing();
        return !event->isAccepted();
    }

private:
    QString savePath() const { return workbench_.document().origin().savePath; }

    void addOpening() {
        ActionRegistry& actions = workbench_.actions();
        actions.add({"file.new", tr("&New Ship"), Menu::File, 0, "Ctrl+N", "new"},
                    [this] { files_.newShip(); });
        actions.add({"file.open", tr("&Open…"), Menu::File, 0, "Ctrl+O", "open"},
                    [this] { choose(tr("Open Ship"), "ships", [](const Format&) { return true; }); });
        actions.add({"file.import", tr("&Import…"), Menu::File, 20, "Ctrl+I", "import",
                     tr("Make a ship from a mesh, a MagicaVoxel file, a blueprint or a block list.")},
                    [this] {
                        choose(tr("Import"), "import",
                               [](const Format& format) { return !format.isNative(); });
                    });

        auto* recent = new QMenu(&workbench_.window());
        actions.adopt({"file.recent", tr("Open &Recent"), Menu::File}, recent->menuAction());
        connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
        actions.add({"file.openBackup",
                     tr("Open Pre&vious Version"),
                     Menu::File,
                     0,
                     {},
                     {},
                     tr("Open the ship as it was before it was last saved."),
                     [this] { return !savePath().isEmpty() && QFileInfo::exists(backupPathOf(savePath())); }},
                    [this] {
                        files_.openCopy(backupPathOf(savePath()), {{}, savePath(), true});
                    });
        auto* sampleMenu = new QMenu(&workbench_.window());
        actions.adopt({"file.samples", tr("Open Sa&mple"), Menu::File}, sampleMenu->menuAction());
        for (const Sample& sample : samples())
            sampleMenu->addAction(actions.add({.id = "sample." + sample.id,
                                               .text = sample.name,
                                               .description = tr("Open this sample ship.")},
                                              [this, sample] { sample.open(files_); }));
    }

    void addSaving() {
        ActionRegistry& actions = workbench_.actions();
        actions.add({"file.save", tr("&Save"), Menu::File, 10, "Ctrl+S", "save", {}, {}, true},
                    [this] { saveWhenFree(); });
        // Later, as the job's result is not in the ship yet.
        connect(
            &workbench_.jobs(), &Jobs::activityChanged, this,
            [this] {
                if (!workbench_.jobs().isEditingBlocked() && std::exchange(saveIsWaiting_, false))
                    workbench_.actions().find("file.save")->trigger();
            },
            Qt::QueuedConnection);
        connect(&workbench_.document(), &Document::wasReset, this, [this] { saveIsWaiting_ = false; });
        actions.add({"file.saveAs", tr("Save &As…"), Menu::File, 10, "Ctrl+Shift+S"},
                    [this] { files_.saveAs(); });
        actions.add({"file.exportBlocks",
                     tr("Export &Blocks…"),
                     Menu::File,
                     20,
                     {},
                     {},
                     tr("Write a MagicaVoxel file or a CSV block list."),
                     [this] { return workbench_.document().ship().hasBlocks(); }},
                    [this] { exportBlocks(); });
    }

    void saveWhenFree() {
        const std::optional<Jobs::Activity> job = workbench_.jobs().activity(Jobs::Kind::Exclusive);
        saveIsWaiting_ = job.has_value();
        if (job)
            workbench_.messages().status(tr("The ship will be saved when “%1” has ended.").arg(job->title));
        else
            files_.save();
    }

    void choose(const QString& title, const QString& purpose, bool (*wanted)(const Format&)) {
        files_.openChosen({purpose, title, filtersOf(formatsWhere(wanted), tr("All supported files"))});
    }

    void exportBlocks() {
        const FileChooser chooser{"export", tr("Export Blocks"), filtersOf(files_.unclaimedExports())};
        const QString path = chooser.chooseNew(&workbench_.window(), workbench_.document().displayName());
        if (const std::optional<Format> format = formatOf(path))
            askFormatOptions(workbench_.window(), format->name, format->writeOptions,
                             [this, path](const FormatOptions& options) {
                                 files_.exportTo(workbench_.document().committedShip(), path, options);
                             });
    }

    void listRecent(QMenu& menu) {
        menu.clear();
        for (const QString& path : RecentFiles::paths())
            menu.addAction(QFileInfo(path).fileName().replace('&', "&&"), this,
                           [this, path] { files_.open(path); })
                ->setStatusTip(path);
        menu.addSeparator();
        menu.addAction(tr("Clear the List"), this, [this] { files_.recent().clear(); })
            ->setEnabled(!RecentFiles::paths().isEmpty());
    }

    bool takeDrop(QDropEvent& event) {
        const QString path = event.mimeData()->urls().value(0).toLocalFile();
        if (path.isEmpty())
            return false;
        event.setDropAction(Qt::CopyAction);
        event.accept();
        // Later, so that a question about unsaved work does not hold up the program that was dragged from.
        if (event.type() == QEvent::Drop)
            QMetaObject::invokeMethod(
                this, [this, path] { files_.open(path); }, Qt::QueuedConnection);
        return true;
    }

    /// False after a failure, whose message would go with the window.
    bool finishWrites() {
        bool failed = false;
        const QObject scope;
        connect(&workbench_.jobs(), &Jobs::failed, &scope, [&] { failed = true; });
        return waitForWrites(workbench_.window(), workbench_.jobs()) && !failed;
    }

    void showTitle() {
        const Document& document = workbench_.document();
        workbench_.window().setWindowTitle(document.displayName().replace("[*]", "[*][*]") +
                                           "[*] — Hullwright");
        workbench_.window().setWindowModified(document.isModified());
    }

    Workbench& workbench_;
    ShipFiles& files_;
    bool saveIsWaiting_ = false;
};

} // namespace

Feature filesFeature() {
    return {Workbench::install<FilesFeature>};
}

} // namespace hw
