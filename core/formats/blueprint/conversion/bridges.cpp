#include "core/formats/blueprint/conversion/bridges.h"

#include "core/model/game/game_block.h"

#include <queue>

#include <unordered_set>

namespace hw::blueprint {
namespace {

/// A cell in which a cube would be part of a piece.
struct Pier {
    Cell cell;
    std::uint32_t set;
    Paint paint;
};

struct Span {
    int length;
    std::uint32_t from;
    std::uint32_t to;
};

int stepsBetween(const Cell& a, const Cell& b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.z - b.z);
}

/// The place of a cell on a Z-order curve. Each coordinate must be below 2^18, and not negative.
std::uint64_t zOrderOf(const Cell& cell) {
    std::uint64_t key = 0;
    for (int bit = 17; bit >= 0; --bit)
        key = key << 3 | (cell.x >> bit & 1) << 2 | (cell.y >> bit & 1) << 1 | (cell.z >> bit & 1);
    return key;
}

/// Short spans between the pieces, the shortest first. Cells that are near on one of a few shifted curves are
/// near in space, which finds them without a search through the empty cells between.
std::vector<Span> spansBetween(const std::vector<Pier>& piers) {
    std::vector<Span> spans;
    std::vector<std::pair<std::uint64_t, std::uint32_t>> order(piers.size());
    for (int curve = 0; curve < 5; ++curve) {
        for (std::uint32_t i = 0; i < piers.size(); ++i)
            order[i] = {zOrderOf(piers[i].cell - limits::minCoordinate + curve * limits::worldSide / 5), i};
        std::ranges::sort(order);
        for (std::size_t i = 0; i < order.size(); ++i) {
            for (std::size_t j = i + 1; j < std::min(i + 4, order.size()); ++j) {
                const Pier& from = piers[order[i].second];
                const Pier& to = piers[order[j].second];
                if (from.set != to.set)
                    spans.push_back({stepsBetween(from.cell, to.cell), order[i].second, order[j].second});
            }
        }
    }
    std::ranges::stable_sort(spans, {}, &Span::length);
    return spans;
}

class BridgeBuilder {
public:
    BridgeBuilder(GridDraft& draft, PieceSets& sets, const std::function<bool(const Cell&)>& mayReplace)
        : draft_(draft), sets_(sets), mayReplace_(mayReplace) {}

    std::uint64_t run(Progress progress) {
        const Octree blocks = draft_.blocks();
        if (!mayReplace_)
            blocks.forEach(Box::world(), [&](const Cell& cell, Block block) { keepLineClear(cell, block); });
        std::vector<Pier> piers;
        blocks.forEach(Box::world(), [&](const Cell& cell, Block block) { addPiers(cell, block, piers); });
        stepsLeft_ = 10'000 + 4 * static_cast<std::int64_t>(blocks.cellCount());
        for (const Span& span : spansBetween(piers)) {
            progress.throwIfCancelled();
            if (sets_.count() < 2 || span.length > stepsLeft_)
                break;
            if (sets_.areApart(piers[span.from].set, piers[span.to].set))
                build(piers[span.from], piers[span.to]);
        }
        return added_;
    }

private:
    void keepLineClear(const Cell& cell, Block block) {
        const Catalog& catalog = draft_.catalog();
        const BlockKind kind = catalog[block.type()].kind;
        if (kind != BlockKind::Thruster && kind != BlockKind::Gun)
            return;
        constexpr int lineOfFireCells = 32;
        const GameBlock* const game = catalog.gameBlock(block.type());
        const int length = kind == BlockKind::Gun ? lineOfFireCells : game ? game->thruster.flameCells : 0;
        for (int step = 1; step <= length; ++step)
            clear_.insert(cell + vectorOf(block.orientation().forward()) * step);
    }

    bool canHoldCube(const Cell& cell) {
        const Block block = draft_.at(cell);
        if (block)
            return draft_.isArmor(block) || (mayReplace_ && mayReplace_(cell));
        return Box::world().contains(cell) && !clear_.contains(cell);
    }

    void addPiers(const Cell& cell, Block block, std::vector<Pier>& piers) {
        const std::optional<std::uint32_t> set = sets_.setAt(cell);
        if (!set)
            return;
        if (canHoldCube(cell)) {
            const auto isExposed = [&](Direction side) {
                return !draft_.isArmor(draft_.at(cell + vectorOf(side)));
            };
            if (!sets_.isInLargest(cell) || std::ranges::any_of(allDirections, isExposed))
                piers.push_back({cell, *set, block.paint()});
            return;
        }
        for (const Direction side : allDirections)
            if (const Cell next = cell + vectorOf(side);
                canHoldCube(next) && draft_.joins(block, side, draft_.cubeLike(block)))
                piers.push_back({next, *set, block.paint()});
    }

    /// It heads straight for its goal, and gives up where that is walled in.
    std::vector<Cell> route(const Cell& from, const Cell& to) {
        using Step = std::tuple<int, int, int, int>;
        std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
        std::unordered_map<Cell, Cell, CellHash> cameFrom{{from, from}};
        open.emplace(0, from.x, from.y, from.z);
        for (int tries = 2 * stepsBetween(from, to) + 200; tries > 0 && !open.empty();
             --tries, --stepsLeft_) {
            Cell cell(std::get<1>(open.top()), std::get<2>(open.top()), std::get<3>(open.top()));
            open.pop();
            if (cell == to) {
                std::vector<Cell> cells{cell};
                while (cell != from)
                    cells.push_back(cell = cameFrom.at(cell));
                return cells;
            }
            for (const Direction side : allDirections)
                if (const Cell next = cell + vectorOf(side);
                    canHoldCube(next) && cameFrom.emplace(next, cell).second)
                    open.emplace(stepsBetween(next, to), next.x, next.y, next.z);
        }
        return {};
    }

    void build(const Pier& from, const Pier& to) {
        const std::vector<Cell> cells = route(from.cell, to.cell);
        for (const Cell& cell : cells) {
            const Block before = draft_.at(cell);
            const Block cube = before ? draft_.cubeLike(before) : draft_.cubeLike({}).withPaint(from.paint);
            added_ += cube == before ? 0 : 1;
            draft_.put(cell, cube);
            sets_.joinAround(cell, from.set, draft_);
        }
        if (!cells.empty())
            sets_.join(from.set, to.set);
    }

    GridDraft& draft_;
    PieceSets& sets_;
    const std::function<bool(const Cell&)>& mayReplace_;
    std::unordered_set<Cell, CellHash> clear_;
    std::int64_t stepsLeft_ = 0;
    std::uint64_t added_ = 0;
};

} // namespace

std::uint64_t bridgePieces(GridDraft& draft, PieceSets& sets,
                           const std::function<bool(const Cell&)>& mayReplace, Progress progress) {
    return sets.count() < 2 ? 0 : BridgeBuilder(draft, sets, mayReplace).run(progress);
}

} // namespace hw::blueprint
