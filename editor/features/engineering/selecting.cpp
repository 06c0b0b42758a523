#include "editor/features/engineering/selecting.h"

#include "core/model/bodies/layers.h"
#include "core/model/transform.h"
#include "editor/document/document.h"

#include <QCoreApplication>

namespace hw {

void selectInRigidGrid(Document& document, BodyId host, const Octree& cells) {
    const Ship& ship = document.committedShip();
    BodyId chosen = document.activeBody();
    Octree selected;
    for (const Body& body : ship.bodies().branch(host)) {
        if (ship.bodies().node(body.id).host != host)
            continue;
        const Motion motion = toRigidGrid(ship.bodies(), body.id);
        const Octree& blocks = ship.blocksOf(body.id);
        const Octree own =
            within(blocks, movedCells(within(cells, motion(blocks.bounds())), motion.inverse()));
        const bool isActive = body.id == document.activeBody() && !own.empty();
        if (isActive || own.cellCount() > selected.cellCount()) {
            chosen = body.id;
            selected = own;
        }
        if (isActive)
            break;
    }
    document.setActiveBody(chosen);
    document.setSelection(selected);
}

QString keptLoosePieceText() {
    return QCoreApplication::translate("LoosePieces",
                                       "Those blocks are locked, or linked copies share them, so they stay.");
}

} // namespace hw
