// Usage: one_block_bench SMALL_SHIP LARGE_SHIP... [--tenfold]
//
// Times picking, placing, deleting and undoing one block through the editor's document: model, history,
// compacted buffer and upload. The ships take turns, and each is set against the first. --tenfold adds ten
// copies of the last ship in one grid. It needs a display.

#include "core/operations/import_export.h"
#include "editor/document/document.h"
#include "render/gl/grid_buffers.h"
#include "tests/bench/drawing.h"
#include "tests/bench/measure.h"
#include "tests/support/one_step.h"
#include "tests/support/ships.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QOpenGLVersionFunctionsFactory>

using namespace hw;
using namespace hw::bench;

namespace {

enum Action { Pick, Place, Delete, Undo, All };
constexpr std::array actionNames{"pick", "place", "delete", "undo", "all four"};

class EditedShip {
public:
    EditedShip(Gl& gl, QString name, const Ship& ship)
        : name_(std::move(name)), document_(ship), buffers_(gl) {
        camera_.frame(ship.blocks.bounds());
        updateBuffers();
    }

    /// At the block under a random pixel.
    void editOnce() {
        std::optional<Hit> hit;
        double picking = 0;
        while (!hit) {
            const glm::dvec2 size = camera_.viewportSize();
            const Ray ray = camera_.rayAt({dice_.real(0, size.x), dice_.real(0, size.y)});
            picking = secondsOf([&] { hit = pick(document_.ship().blocks, ray); });
        }
        const double deleting = secondsOf([&] {
            editCell(EditMode::Erase, hit->cell, hit->block);
            mostUploaded_ = std::max(mostUploaded_, updateBuffers());
        });
        const double undoing = secondsOf([&] {
            document_.history().undo();
            updateBuffers();
        });
        const double placing = secondsOf([&] {
            editCell(EditMode::Add, hit->neighbor(), test::blockOf("armor"));
            updateBuffers();
        });
        const std::array taken{picking, placing, deleting, undoing, picking + placing + deleting + undoing};
        for (std::size_t action = 0; action < taken.size(); ++action)
            seconds_[action].push_back(taken[action]);
    }

    void reportAgainst(EditedShip& first) {
        const Octree& blocks = document_.ship().blocks;
        const auto count = static_cast<double>(blocks.blockCount());
        report(name_, count, "blocks");
        report("  model (target at 10M: at most 4)", static_cast<double>(blocks.memoryBytes()) / count,
               "bytes a block");
        report("  most uploaded for a deletion (target: at most 32)",
               static_cast<double>(mostUploaded_) / 1024, "KiB");
        for (const Action action : {Pick, Place, Delete, Undo, All}) {
            report(QString("  ") + actionNames[action], median(action) * 1e6, "us");
            if (this != &first)
                report("    against the first ship", median(action) / first.median(action), "x");
        }
    }

private:
    void editCell(EditMode mode, const Cell& cell, Block block) {
        Edit edit{mode, {}};
        edit.cells.set(cell, block);
        test::editInOneStep(document_, "Edit", {edit});
    }

    std::uint64_t updateBuffers() {
        buffers_.mesh().setBlocks(document_.ship().blocks, document_.ship().catalog);
        buffers_.mesh().finish(0);
        const std::uint64_t bytes = buffers_.upload();
        finishDrawing();
        return bytes;
    }

    double median(Action action) {
        std::sort(seconds_[action].begin(), seconds_[action].end());
        return seconds_[action][seconds_[action].size() / 2];
    }

    QString name_;
    Document document_;
    GridBuffers buffers_;
    Camera camera_;
    test::Dice dice_{1};
    std::array<std::vector<double>, actionNames.size()> seconds_;
    std::uint64_t mostUploaded_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    QStringList paths = QGuiApplication::arguments().mid(1);
    const bool addsTenfold = paths.removeAll("--tenfold") > 0;
    if (paths.isEmpty())
        qFatal("usage: one_block_bench SMALL_SHIP LARGE_SHIP... [--tenfold]");
    const GlRig rig(timedSize);
    Gl& gl = *QOpenGLVersionFunctionsFactory::get<Gl>();
    gl.initializeOpenGLFunctions();

    std::deque<EditedShip> ships;
    Ship ship;
    for (const QString& path : paths) {
        ship = readShip(path).ship;
        ships.emplace_back(gl, QFileInfo(path).fileName(), ship);
    }
    if (addsTenfold)
        ships.emplace_back(gl, "ten copies of the last ship", tenfold(ship));
    for (int round = 0; round < 301; ++round)
        for (EditedShip& edited : ships)
            edited.editOnce();
    for (EditedShip& edited : ships)
        edited.reportAgainst(ships.front());
}
