#pragma once

#include "core/analysis/bill.h"
#include "core/analysis/clear_lines.h"
#include "core/analysis/figures.h"
#include "core/analysis/problem.h"
#include "core/model/bodies/layers.h"

namespace hw {

struct Component;
struct GameGrid;

struct CheckOptions {
    Load load = Load::Empty;
    std::optional<Stock> stock = {};
    /// Tracing a leak may take as long as all checks together.
    int leaksToTrace = 0;
    /// Judges any ship as Space Engineers would. A ship of the game always is: see `isGameShip`.
    bool byGameRules = false;
    /// For the game's rules alone. Nothing is space.
    std::optional<Planet> planet = {};
};

struct Room {
    Box bounds;
    /// One that holds some of its air.
    Cell cell{0};
    double volumeM3 = 0;
    /// Its place in `Survey::grids`.
    std::size_t grid = 0;
};

/// What is known of a ship before it is judged. The checks read this.
struct Survey : Bill {
    Ship ship;
    /// The main grid comes first. By our own rules, pieces and air are those of that one.
    std::vector<RigidGrid> grids;
    CheckOptions options;
    Figures figures;
    std::vector<ClearLine> clearLines;
    std::shared_ptr<const Components> pieces;
    /// For each, whether it holds on to the one with the most blocks.
    std::vector<bool> heldPieces;
    std::shared_ptr<const Components> air;
    /// By the game's rules, these take the place of those three, with one for each grid.
    std::vector<std::shared_ptr<const GameGrid>> gameGrids;
    std::vector<std::shared_ptr<const Components>> gameAir;
    /// The sealed ones, largest first.
    std::vector<Room> rooms;
    double sealedVolumeM3 = 0;

    const Grid& mainGrid() const { return grids.front().grid; }
    bool isByGameRules() const { return figures.game.has_value(); }
    const Components& piecesOf(std::size_t grid) const;
    /// The place of a problem of the whole ship.
    Cell centerCell() const;
};

struct Report : Survey {
    /// In the order of their kinds.
    std::vector<Problem> problems;
    /// The checks that lacked the figures to judge, and so found nothing. By the game's rules, they
    /// still judge what no mod's block can change.
    std::vector<ProblemKind> notJudged;

    std::size_t count(Severity severity) const;
    /// The blocks that a problem is about, in its grid, with any obstacle that is there too.
    Octree blocksOf(const Problem& problem) const;
};

Report checkShip(const Ship& ship, const CheckOptions& options = {}, Progress progress = {});

/// The blocks of the main grid that do not hold on to its largest piece.
Octree looseBlocksOf(const Ship& ship, Progress progress = {});

struct LooseBlocks {
    /// The body in whose RigidGrid they are.
    BodyId host = mainBody;
    Octree blocks;
};
/// Of each grid that has any. A ship of the game may have them in all of its grids.
std::vector<LooseBlocks> looseBlocksByGrid(const Ship& ship, Progress progress = {});

/// Of a component of air, by our rules or the game's.
Room roomOf(const Component& air, const Grid& grid, bool byGameRules);

} // namespace hw
