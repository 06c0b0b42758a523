#include "editor/document/document.h"
#include "editor/features/feature.h"
#include "editor/features/loft/loft_tool.h"
#include "editor/shell/messages.h"
#include "editor/shell/workbench.h"

#include <QCoreApplication>

namespace hw {
namespace {

/// Tells the user when an edit has ended a loft.
class LoftFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(hw::LoftFeature)

public:
    explicit LoftFeature(Workbench& workbench) {
        connect(&workbench.document(), &Document::committed, this, [&workbench](const ShipChange& change) {
            const Ship& ship = workbench.document().committedShip();
            for (const ShipChange::OfBody& edited : change.blocks)
                if (change.before.lofts->contains(edited.body) && !ship.ownedBlocks(edited.body).empty() &&
                    !ship.loftOf(edited.body))
                    workbench.messages().status(
                        tr("“%1” is now plain blocks, and no longer a loft. To keep the loft, undo and draw "
                           "in a new body.")
                            .arg(QString::fromStdString(ship.bodies()[edited.body].name)));
        });
    }
};

} // namespace

Feature loftFeature() {
    return {Workbench::install<LoftFeature>, {loftTool()}};
}

} // namespace hw
