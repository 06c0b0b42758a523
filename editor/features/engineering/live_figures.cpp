#include "editor/features/engineering/live_figures.h"

#include "core/storage/failure.h"
#include "editor/document/document.h"
#include "editor/document/jobs.h"

namespace hw {
namespace {

/// More than this would hold up a frame.
constexpr std::size_t bricksInAFrame = 512;

/// About how many bricks must be counted to get from one to the other.
std::uint64_t bricksBetween(const Ship& before, const Ship& after) {
    // A layer that moves may cover other blocks.
    std::uint64_t bricks = before.sharedBodies() == after.sharedBodies() ? 0 : after.totals().bricks;
    for (const BodyId owner : before.ownersThatDiffer(after))
        bricks += before.ownedBlocks(owner).changesTo(after.ownedBlocks(owner)).size();
    return bricks;
}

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

void LiveFigures::setConditions(const FlightConditions& conditions) {
    conditions_ = conditions;
    update();
}

void LiveFigures::schedule() {
    if (active_ && !timer_.isActive())
        timer_.start();
}

void LiveFigures::update() {
    if (!active_ || counting_)
        return;
    try {
        catchUp();
    } catch (const std::exception&) {
        fail(describeFailure(std::current_exception()));
    }
}

void LiveFigures::catchUp() {
    const Ship& shown = document_.ship();
    if (bricksBetween(ship_, shown) <= bricksInAFrame) {
        sums_.update(shown);
        publish(shown);
        return;
    }
    const auto count = [sums = sums_, shown](Progress progress) mutable {
        sums.update(shown, progress);
        return sums;
    };
    const auto take = [this, shown](ShipSums sums) {
        counting_ = false;
        sums_ = std::move(sums);
        publish(shown);
        schedule();
    };
    const auto giveUp = [this, started = document_.revision()](const QString& cause) {
        counting_ = false;
        if (!cause.isEmpty())
            fail(cause);
        if (document_.revision() != started)
            schedule();
    };
    jobs_.start(Jobs::Kind::Quiet, {}, this, count, take, giveUp);
    counting_ = true;
}

void LiveFigures::publish(Ship ship, const QString& failure) {
    failure_ = failure;
    ship_ = std::move(ship);
    figures_ = flightFiguresOf(ship_, sums_, conditions_);
    emit updated();
}

void LiveFigures::fail(const QString& cause) {
    // The sums may have stopped halfway.
    Ship empty(document_.ship().catalog);
    sums_ = {};
    sums_.update(empty);
    publish(std::move(empty), cause);
}

std::optional<Figures> LiveFigures::figuresAfter(const std::vector<Edit>& edits) const {
    std::uint64_t bricks = 0;
    for (const Edit& edit : edits)
        bricks += edit.cells.brickCount();
    // Symmetry may make eight of each.
    if (bricks == 0 || 8 * bricks > bricksInAFrame ||
        !ship_.ownersThatDiffer(document_.committedShip()).empty() ||
        ship_.sharedBodies() != document_.committedShip().sharedBodies())
        return std::nullopt;
    Ship after = document_.committedShip();
    try {
        after.setBlocks(document_.activeBody(),
                        applyEdits(document_.committedGrid(), edits, document_.rules()));
    } catch (const LimitExceeded&) {
        // The click will say so.
        return std::nullopt;
    }
    ShipSums sums = sums_;
    sums.update(after);
    return sums.of(document_.activeBody()) == sums_.of(document_.activeBody())
               ? std::nullopt
               : std::optional(flightFiguresOf(after, sums, conditions_));
}

} // namespace hw
