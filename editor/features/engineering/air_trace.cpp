#include "editor/features/engineering/air_trace.h"

#include "core/analysis/game/game_air.h"
#include "core/analysis/game/game_grid.h"
#include "core/analysis/game/game_ship.h"
#include "core/model/bodies/posed.h"
#include "core/report/sentences.h"
#include "editor/features/engineering/sketches.h"

#include <QCoreApplication>

namespace hw {
namespace {

struct AirTraceText {
    Q_DECLARE_TR_FUNCTIONS(AirTraceText)
};

/// The air of one rigid grid, by the rules that hold for its ship.
class GridAir {
public:
    GridAir(const Ship& ship, BodyId host, bool byGameRules, Progress progress)
        : rigid_(rigidGridOf(ship, host)), byGameRules_(byGameRules),
          air_(byGameRules ? gameAirOf(rigid_.grid, gridSizeFor(rigid_.grid.blockSizeM), progress)
                           : Components(rigid_.grid.blocks, Medium::Air, progress)),
          body_(rigid_.host == mainBody ? QString()
                                        : QString::fromStdString(ship.bodies()[rigid_.host].name)) {}

    const Components& air() const { return air_; }

    AirTrace ofRoom(std::uint32_t component) const {
        const Room room = roomOf(air_.all()[component], rigid_.grid, byGameRules_);
        AirTrace trace{describeRoom(room, body_), {}, room.bounds};
        trace.sketch.addOutline(room.bounds, {airColor, 1, 2, true});
        return finished(trace, byGameRules_ && ModReach(rigid_.grid).touches(room.bounds));
    }

    AirTrace ofLeak(const std::optional<Leak>& leak, const Box& start) const {
        if (!leak)
            return finished({AirTraceText::tr("There is no air here: blocks fill the space."), {}, start},
                            false);
        return finished(
            {describeLeak(*leak), sketchLeak(*leak), start.united(Box::of(leak->narrowest)), true},
            byGameRules_ && ModReach(rigid_.grid).touches(*leak));
    }

private:
    /// The main one, where that body has since gone.
    static RigidGrid rigidGridOf(const Ship& ship, BodyId host) {
        if (host != mainBody)
            for (RigidGrid& each : rigidGrids(ship))
                if (each.host == host)
                    return each;
        return {mainBody, mainGrid(ship), {}};
    }

    AirTrace finished(const AirTrace& inGrid, bool isNearMods) const {
        AirTrace trace{
            inGrid.message, {}, cellsAround(rigid_.placement(Bounds::of(inGrid.view))), inGrid.leaks};
        trace.sketch.add(inGrid.sketch, rigid_.placement);
        if (isNearMods)
            trace.message +=
                ' ' + AirTraceText::tr("A mod's block is near, so this cannot be judged for certain.");
        return trace;
    }

    RigidGrid rigid_;
    bool byGameRules_;
    Components air_;
    QString body_;
};

} // namespace

Cell AirSpot::inShip(const Ship& ship) const {
    const glm::dvec3 point = ship.bodies().node(body).placement(Box::of(cell).center());
    return cellsAround({point, point + 1e-5}).min;
}

AirTrace traceAirAt(const Ship& ship, AirSpot spot, Progress progress) {
    if (!ship.bodies().contains(spot.body))
        spot.body = mainBody;
    const bool isOfGame = isGameShip(ship);
    const GridAir grid(ship, isOfGame ? ship.bodies().node(spot.body).host : mainBody, isOfGame, progress);
    const Cell cell = isOfGame ? toRigidGrid(ship.bodies(), spot.body)(spot.cell) : spot.inShip(ship);
    if (const auto component = grid.air().componentAt(cell); component && *component != Components::outside)
        return grid.ofRoom(*component);
    return grid.ofLeak(leakFrom(grid.air(), cell, progress), Box::of(cell));
}

AirTrace traceAirBeside(const Ship& ship, BodyId host, const Box& block, Progress progress) {
    const GridAir grid(ship, host, isGameShip(ship), progress);
    if (const std::optional<std::uint32_t> room = roomBeside(grid.air(), block))
        return grid.ofRoom(*room);
    return grid.ofLeak(leakBeside(grid.air(), block, progress), block);
}

} // namespace hw
