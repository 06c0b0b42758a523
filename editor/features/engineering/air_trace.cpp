#include "editor/features/engineering/air_trace.h"

#include "core/analysis/components/components.h"
#include "core/model/bodies/layers.h"
#include "core/report/sentences.h"
#include "editor/features/engineering/sketches.h"

#include <QCoreApplication>

namespace hw {
namespace {

struct AirTraceText {
    Q_DECLARE_TR_FUNCTIONS(AirTraceText)
};

AirTrace traceOfRoom(const Ship& ship, const Component& room) {
    AirTrace trace{describeRoom({room.bounds, room.first, volumeM3Of(room.amount, ship)}), {}, room.bounds};
    trace.sketch.addOutline(room.bounds, {airColor, 1, 2, true});
    return trace;
}

AirTrace traceOfLeak(const std::optional<Leak>& leak, const Box& start) {
    if (!leak)
        return {AirTraceText::tr("There is no air here: blocks fill the space."), {}, start};
    return {describeLeak(*leak), sketchLeak(*leak), start.united(Box::of(leak->narrowest)), true};
}

} // namespace

AirTrace traceAirAt(const Ship& ship, const Cell& spot, Progress progress) {
    const Components air(mainGrid(ship).blocks, Medium::Air, progress);
    if (const auto component = air.componentAt(spot); component && *component != Components::outside)
        return traceOfRoom(ship, air.all()[*component]);
    return traceOfLeak(leakFrom(air, spot, progress), Box::of(spot));
}

AirTrace traceAirBeside(const Ship& ship, const Box& block, Progress progress) {
    const Components air(mainGrid(ship).blocks, Medium::Air, progress);
    if (const std::optional<std::uint32_t> room = roomBeside(air, block))
        return traceOfRoom(ship, air.all()[*room]);
    return traceOfLeak(leakBeside(air, block, progress), block);
}

} // namespace hw
