// Usage: [VENGI_VOXCONVERT=PROGRAM] editor_bench SHIP.vox [--tenfold]
//
// Times the real window: a whole process from its start to the ship's finished picture, against vengi's
// converter merely loading the ship; and then clicks, from the button to the frame that shows the result.
// --tenfold also weighs the editor with ten copies of the ship in one grid. It needs a display.

#include "app/window/editor_app.h"
#include "core/operations/import_export.h"
#include "editor/shell/ship_files.h"
#include "editor/viewport/viewport.h"
#include "tests/bench/drawing.h"
#include "tests/bench/measure.h"
#include "tests/support/paths.h"
#include "tests/window/editor_driver.h"

#include <QApplication>
#include <QElapsedTimer>

using namespace hw;
using namespace hw::bench;

namespace {

void waitForEvents(const std::function<bool()>& done) {
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void openUntilDrawn(const QString& path, int panes) {
    MainWindow window;
    window.resize(1366, 768);
    window.workbench().viewport().setPaneCount(panes);
    window.start(path);
    const Workbench& workbench = window.workbench();
    waitForEvents(
        [&] { return !workbench.document().ship().blocks.empty() && workbench.viewport().isAtRest(); });
    emit window.workbench().closing();
}

void timeClicks(const QString& path) {
    test::EditorDriver editor;
    QElapsedTimer sinceTick;
    qint64 longestPause = 0;
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout,
                     [&] { longestPause = std::max(longestPause, sinceTick.restart()); });
    ticks.start(1);
    sinceTick.start();
    editor.workbench().files().open(path);
    Viewport& viewport = editor.workbench().viewport();
    waitForEvents([&] { return !editor.blocks().empty() && viewport.isAtRest(); });
    report("longest pause of the window while it opens the ship", static_cast<double>(longestPause), "ms");
    ticks.stop();
    const Camera framed = viewport.camera();
    bool isDrawn = false;
    QObject::connect(&viewport, &Viewport::frameDrawn, &ticks, [&] { isDrawn = true; });
    const double frame = medianSecondsOf(49, [&] {
        Camera camera = viewport.camera();
        camera.orbit(12, 0);
        isDrawn = false;
        viewport.setCamera(camera, true);
        waitForEvents([&] { return isDrawn; });
    });
    report("  the window's frame while orbiting", frame * 1000, "ms");
    report("  the pause in frames (target at 10M: at most 3)",
           static_cast<double>(longestPause) / 1000 / frame, "x");
    viewport.setCamera(framed);

    Document::Revision drawn = editor.document().revision();
    QObject::connect(&viewport, &Viewport::frameDrawn, &ticks, [&] { drawn = editor.document().revision(); });
    const auto timeToFrame = [&](const QString& figure, const std::function<void(const QPointF&)>& act) {
        std::vector<double> seconds;
        for (int step = 0; step < 15; ++step) {
            const QPointF pixel = viewport.rect().center() + QPoint(3 * step, step);
            editor.moveTo(pixel);
            editor.settle();
            QCoreApplication::processEvents();
            const Document::Revision before = editor.document().revision();
            seconds.push_back(secondsOf([&] {
                act(pixel);
                if (editor.document().revision() == before)
                    qFatal("the middle of the view does not show the ship");
                waitForEvents([&] { return drawn == editor.document().revision(); });
            }));
        }
        std::sort(seconds.begin(), seconds.end());
        report(figure + ", to the frame: median", seconds[seconds.size() / 2] * 1000, "ms");
        report("  slowest of 15", seconds.back() * 1000, "ms");
    };
    timeToFrame("placing a block", [&](const QPointF& pixel) { editor.click(pixel); });
    timeToFrame("erasing a block", [&](const QPointF& pixel) { editor.click(pixel, Qt::ShiftModifier); });
    timeToFrame("undo", [&](const QPointF&) { editor.keys("Ctrl+Z"); });
}

void compareStarts(const QString& vox, const QString& ship, const QTemporaryDir& scratch, bool addsTenfold) {
    const QString self = QCoreApplication::applicationFilePath();
    const ProcessCost ours = costOf(self, {"--open", ship}, 5);
    report("from start to the finished picture", ours.seconds, "s");
    report("  peak memory", ours.peakMiB, "MiB");
    const ProcessCost four = costOf(self, {"--open", "--four", ship}, 5);
    report("with four views, against one: time", four.seconds / ours.seconds, "x");
    report("  peak memory (target: at most 1.3)", four.peakMiB / ours.peakMiB, "x");
    if (const std::optional<QString> vengi = vengiProgram()) {
        const QString theirFile = scratch.filePath("ship.vengi");
        costOf(*vengi, {"--input", vox, "--output", theirFile, "-f"}, 1);
        const ProcessCost theirs = costOf(*vengi, {"--input", theirFile, "--json"}, 5);
        report("vengi loads its own file", theirs.seconds, "s");
        report("sooner than that by (target at 10M: above 1)", theirs.seconds / ours.seconds, "x");
    }
    if (addsTenfold) {
        const QString large = scratch.filePath("tenfold.ship");
        costOf(self, {"--write-tenfold", ship, large}, 1);
        const ProcessCost cost = costOf(self, {"--open", large}, 1);
        report("ten copies: from start to the finished picture", cost.seconds, "s");
        report("  peak memory (target at 100M: under 2 GB)", cost.peakMiB, "MiB");
    }
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir scratch;
    // The ships that are opened here must not enter the user's recent files or recovery folder.
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, scratch.path().toLocal8Bit());
    prepareOpenGL();
    const QApplication application(argc, argv);
    prepareApplication();
    const QStringList words = QApplication::arguments().mid(1);
    if (words.isEmpty())
        qFatal("usage: editor_bench SHIP.vox [--tenfold]");
    if (words.first() == "--open") {
        openUntilDrawn(words.last(), words.contains("--four") ? 4 : 1);
    } else if (words.first() == "--write-tenfold") {
        writeShip(tenfold(readShip(words[1]).ship), words[2]);
    } else {
        const QString ship = scratch.filePath("ship.ship");
        costOf(test::programPath(), {"convert", words.first(), ship}, 1);
        compareStarts(words.first(), ship, scratch, words.contains("--tenfold"));
        timeClicks(ship);
    }
}
