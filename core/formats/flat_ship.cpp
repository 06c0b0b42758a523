#include "core/formats/flat_ship.h"

#include "core/model/bodies/layers.h"
#include "core/storage/failure.h"
#include "core/text/plain_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace hw {
namespace {

struct FlatShipText {
    Q_DECLARE_TR_FUNCTIONS(FlatShipText)
};

QString someOf(const QStringList& names) {
    constexpr int most = 8;
    return names.mid(0, most).join(", ") + (names.size() > most ? ", …" : "");
}

} // namespace

Ship flattened(const Ship& ship, QStringList& warnings, Progress progress) {
    Ship flat(mainGrid(ship, progress));
    flat.attachments = ship.attachments;
    QStringList merged;
    QStringList dropped;
    for (const Body& body : std::span(ship.bodies().all()).subspan(1))
        if (!ship.blocksOf(body.id).empty())
            (ship.bodies().node(body.id).host == mainBody ? merged : dropped)
                << "“" + excerptOf(body.name) + "”";
    if (!merged.empty())
        warnings << FlatShipText::tr(
                        "The format holds no bodies, so these layers were merged into one grid: %1.")
                        .arg(someOf(merged));
    if (!dropped.empty()) {
        const QString sentence =
            FlatShipText::tr(
                "The format holds one grid. These bodies have a joint or lie off its lattice, and "
                "were left out: %1.")
                .arg(someOf(dropped));
        if (flat.blocks.empty())
            throw FileError(sentence + " " + FlatShipText::tr("No blocks are left."));
        warnings << sentence;
    }
    if (std::ranges::any_of(ship.bodies().all(), [](const Body& body) { return !body.sockets.empty(); }))
        warnings << FlatShipText::tr("The format holds no sockets.");
    return flat;
}

QStringList warningsOnFinishes(const Ship& ship) {
    if (anyBlockOf(ship, [](Block block) { return block.finish() != Finish::Matte; }))
        return {
            FlatShipText::tr("The format holds no finishes. glTF, OBJ, MagicaVoxel and the block list do.")};
    return {};
}

QStringList warningsOnFittings(const BodyTree& bodies, bool keepsSockets) {
    QStringList warnings;
    if (std::ranges::any_of(bodies.all(), [](const Body& body) { return body.joint.has_value(); }))
        warnings << FlatShipText::tr(
            "The format holds no joints, so the bodies were written as they are posed.");
    if (!keepsSockets &&
        std::ranges::any_of(bodies.all(), [](const Body& body) { return !body.sockets.empty(); }))
        warnings << FlatShipText::tr("The format holds no sockets.");
    return warnings;
}

} // namespace hw
