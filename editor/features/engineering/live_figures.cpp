#include "editor/features/engineering/live_figures.h"

#include "editor/document/document.h"
#include "editor/document/jobs.h"

namespace hw {
namespace {

/// More than this would hold up a frame.
constexpr std::size_t bricksInAFrame = 512;

} // namespace

LiveFigures::LiveFigures(Document& document, Jobs& jobs)
    : document_(document), jobs_(jobs), ship_(document.ship().catalog) {
    timer_.setSingleShot(true);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &LiveFigures::update);
    connect(&document, &Document::changed, this, &LiveFigures::schedule);
    connect(&document, &Document::wasReset, this, &LiveFigures::schedule);
}

void LiveFigures::setActive(bool active) {
    active_ = active;
    update();
}

void LiveFigures::setLoad(Load load) {
    load_ = load;
    update();
}

void LiveFigures::schedule() {
    if (active_ && !timer_.isActive())
        timer_.start();
}

void LiveFigures::update() {
    if (!active_ || counting_)
        return;
    const Ship& shown = document_.ship();
    const std::vector<BrickChange> changes = ship_.blocks.changesTo(shown.blocks);
    if (changes.size() <= bricksInAFrame) {
        sums_.apply(changes);
        publish(shown);
        return;
    }
    const auto count = [sums = sums_, changes](Progress progress) mutable {
        sums.apply(changes, progress);
        return sums;
    };
    const auto take = [this, shown](BlockSums sums) {
        counting_ = false;
        sums_ = std::move(sums);
        publish(shown);
        schedule();
    };
    counting_ = true;
    jobs_.start(Jobs::Kind::Quiet, {}, this, count, take, [this](const QString&) { counting_ = false; });
}

void LiveFigures::publish(Ship ship) {
    ship_ = std::move(ship);
    figures_ = figuresOf(ship_, sums_, load_);
    emit updated();
}

std::optional<Figures> LiveFigures::figuresAfter(const std::vector<Edit>& edits) const {
    std::uint64_t bricks = 0;
    for (const Edit& edit : edits)
        bricks += edit.cells.brickCount();
    // Symmetry may make eight of each.
    if (bricks == 0 || 8 * bricks > bricksInAFrame ||
        !ship_.blocks.isSameTree(document_.committedShip().blocks))
        return std::nullopt;
    Ship after = document_.committedShip();
    try {
        after.blocks = applyEdits(after, edits, document_.rules());
    } catch (const LimitExceeded&) {
        // The click will say so.
        return std::nullopt;
    }
    BlockSums sums = sums_;
    sums.apply(ship_.blocks.changesTo(after.blocks));
    return sums == sums_ ? std::nullopt : std::optional(figuresOf(after, sums, load_));
}

} // namespace hw
