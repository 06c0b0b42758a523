#include "core/storage/image_file.h"
#include "editor/document/document.h"
#include "editor/document/jobs.h"
#include "editor/features/display/ui/picture_dialog.h"
#include "editor/features/feature.h"
#include "editor/shell/file_chooser.h"
#include "editor/shell/messages.h"
#include "editor/shell/waiting.h"
#include "editor/shell/workbench.h"
#include "editor/viewport/corner_label.h"
#include "editor/viewport/viewport.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLabel>
#include <QSettings>

namespace hw {
namespace {

/// How the viewport draws, its statistics, and saving what it shows.
class DisplayFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(DisplayFeature)

public:
    explicit DisplayFeature(Workbench& workbench) : workbench_(workbench), viewport_(workbench.viewport()) {
        addOption("grid", tr("&Grid"), 30, &ViewOptions::grid);
        addOption("blockEdges", tr("Block &Edges"), 30, &ViewOptions::blockEdges);
        addOption("deviceModels", tr("Device &Models"), 30, &ViewOptions::deviceModels);
        addOption("shadows", tr("S&hadows"), 30, &ViewOptions::shadows);
        addOption("ambientOcclusion", tr("&Ambient Occlusion"), 30, &ViewOptions::ambientOcclusion);
        addOption("antiAliasing", tr("Anti-Al&iasing"), 30, &ViewOptions::antiAliasing);
        addRemembered("space", tr("S&pace Backdrop"), 30, false, [this](bool on) {
            ViewOptions options = viewport_.options();
            options.backdrop = on ? Backdrop::Space : Backdrop::Studio;
            viewport_.setOptions(options);
        });
        addStatistics();
        addOption("octreeCubes", tr("Octree &Cubes"), 90, &ViewOptions::octreeCubes);
        workbench.actions().add({"file.savePicture", tr("Save &Picture…"), Menu::File, 30, "F12", "picture",
                                 tr("Save the view as a PNG image of any size."),
                                 [this] { return viewport_.isValid(); }},
                                [this] { savePicture(); });
        connect(&viewport_, &QOpenGLWidget::resized, &workbench.actions(), &ActionRegistry::updateEnabled);
    }

private:
    void addRemembered(const QString& id, const QString& text, int group, bool atFirst,
                       const std::function<void(bool)>& set) {
        const bool on = QSettings().value("view/" + id, atFirst).toBool();
        set(on);
        workbench_.actions().addToggle(
            {.id = "view." + id, .text = text, .menu = Menu::View, .group = group, .whileBusy = true}, on,
            [id, set](bool now) {
                QSettings().setValue("view/" + id, now);
                set(now);
            });
    }

    void addOption(const QString& id, const QString& text, int group, bool ViewOptions::*option) {
        addRemembered(id, text, group, ViewOptions().*option, [this, option](bool on) {
            ViewOptions options = viewport_.options();
            options.*option = on;
            viewport_.setOptions(options);
        });
    }

    void addStatistics() {
        QLabel* const label = cornerLabel(viewport_, "frameStatistics", Qt::AlignRight);
        addRemembered("statistics", tr("Frame S&tatistics"), 90, false, [this, label](bool on) {
            label->setVisible(on);
            viewport_.setTimingFrames(on);
        });
        connect(&viewport_, &Viewport::frameDrawn, label, [label](const FrameStats& stats, double seconds) {
            if (label->isHidden())
                return;
            const QString text =
                tr("Frame: %L1 ms\nRecords drawn: %L2\nRegions drawn: %L3\nRegions culled: %L4\n"
                   "Objects drawn: %L5")
                    .arg(seconds * 1000, 0, 'f', 1)
                    .arg(stats.recordsDrawn)
                    .arg(stats.chunksDrawn)
                    .arg(stats.chunksCulled)
                    .arg(stats.objectsDrawn);
            label->setText(stats.raysCast == 0 ? text
                                               : text + '\n' + tr("Rays cast: %L1").arg(stats.raysCast));
        });
    }

    void savePicture() {
        PictureDialog dialog(&workbench_.window());
        if (dialog.exec() != QDialog::Accepted)
            return;
        const QString path = FileChooser{"pictures", tr("Save Picture"), {tr("PNG image (*.png)")}}.chooseNew(
            &workbench_.window(), workbench_.document().displayName());
        if (path.isEmpty())
            return;
        const QString name = QFileInfo(path).fileName();
        const QString title = tr("Saving %1").arg(name);
        Waiting waiting(workbench_.window());
        const QImage image =
            viewport_.picture(dialog.pictureSize(), dialog.isTransparent(),
                              [&](double fraction) { return waiting.report(title, fraction); });
        workbench_.jobs().start(
            Jobs::Kind::Writing, title, this,
            [image, path](Progress) {
                writePng(image, path);
                return true;
            },
            [this, name](bool) { workbench_.messages().status(tr("Saved %1").arg(name)); });
    }

    Workbench& workbench_;
    Viewport& viewport_;
};

} // namespace

Feature displayFeature() {
    return {Workbench::install<DisplayFeature>};
}

} // namespace hw
